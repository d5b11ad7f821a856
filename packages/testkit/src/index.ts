export type { AppPage } from './host/browser.ts'
export { isWrapperCallId } from './host/code-mode.ts'
export { createHome, type HeadlessRun, type Home, type HomeOptions, type RowPatch } from './host/home.ts'
export type { Host } from './host/install.ts'
export type { Model, Route, Script, Task } from './host/model.ts'
export { pack } from './host/pack.ts'
export { lacks, locate, type Program } from './host/programs.ts'
export type { ApprovalPrompt, Person, Prompt, Question, QuestionPrompt } from './host/prompts.ts'
export { type HostOptions, resolveHost, selectHost } from './host/resolve.ts'
export {
  bash,
  type Call,
  call,
  type Message,
  type ModelRequest,
  type Reply,
  runCode,
  type Step,
  type ToolResult,
} from './host/script.ts'
export type { Session, Turn, TurnOptions } from './host/session.ts'
export { createToolContext, type ToolContext } from './host/tool-context.ts'
export type { SessionEvent } from './host/versions/adapter.ts'
export { SUPPORTED_VERSIONS } from './host/versions/index.ts'
export type { SessionOptions, SessionPage, Web } from './host/web.ts'
