// The public API. Only this file has published types, because the others depend on zod and the host.
export { type AscClassification, classifyAsc } from './catalogue/classify.ts'
export type { JobResult, ToolResult } from './tools/result/types.ts'
