// Separate from definitions.ts, so that the shell extension can be bundled without the jobs.

export const TOOL_NAMES = ['asc', 'asc_plan', 'asc_apply', 'asc_job', 'asc_setup'] as const

export type ToolName = (typeof TOOL_NAMES)[number]

export function isAscTool(name: string): name is ToolName {
  return (TOOL_NAMES as readonly string[]).includes(name)
}
