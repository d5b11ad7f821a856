import { classifyActions, classifyShell, getWrittenText } from '../classify/actions.ts'
import type { ExtraPrograms } from '../classify/analysis/analyzer.ts'
import { mapDshTool } from '../hosts/dsh/tool-map.ts'
import type { Classification } from '../types/classification.ts'

export { classifyActions, classifyShell, type ExtraPrograms, getWrittenText, mapDshTool }
export { isCredentialFile } from '../classify/credential-files.ts'
export type { Action } from '../types/action.ts'

/**
 * Classifies a call of one of dsh's built-in tools. Any other tool, and malformed `args`, are `unknown`.
 * `workspace` is an absolute path: its files are not treated as credentials merely because of that path.
 */
export function classifyCall(
  toolName: string,
  args: unknown,
  programs: ExtraPrograms = {},
  workspace?: string,
): Classification {
  return classifyActions(mapDshTool(toolName, args), { programs, workspace })
}

/** The text that a call of one of dsh's built-in tools may put into files. */
export function writtenText(toolName: string, args: unknown): string {
  return getWrittenText(mapDshTool(toolName, args))
}
