import type { Action } from '../../types/action.ts'
import { createWordSet, splitWords } from '../../util/lazy.ts'
import { TOOL_CATALOG } from './tools/catalog.ts'
import { isRecord, MALFORMED_ARGUMENTS, mapEffect } from './tools/mappers.ts'

const MAPPERS = new Map(
  Object.entries(TOOL_CATALOG).flatMap(([names, entry]) =>
    splitWords(names).map((name) => [name, typeof entry === 'string' ? mapEffect(entry) : entry] as const),
  ),
)

const mapUnknownTool = mapEffect("unknown: is not one of the host's own tools")

/** Whether a tool takes `sandbox_permissions`, with which it asks to run outside the session's sandbox. */
export const canEscalateSandbox = createWordSet('bash pwsh write edit apply_patch run_code cua_run_code')

/** Under the `prefix` style, each execution host has a copy of `bash` and the file tools, named like `build_bash`. */
export function removeHostPrefix(tool: string, hostId: string | undefined): string {
  if (hostId === undefined || MAPPERS.has(tool)) return tool
  const prefix = hostId.replaceAll(/[^\w-]/gu, '_')
  const unprefixedTool = tool.slice(prefix.length).replace(/^[^a-z\d]+/i, '')
  return tool.startsWith(prefix) && MAPPERS.has(unprefixedTool) ? unprefixedTool : tool
}

/** The actions of a dsh tool call. An unknown `tool`, or malformed `args`, yields an `unknown` effect. */
export function mapDshTool(tool: string, args: unknown): Action[] {
  const mapper = MAPPERS.get(tool) ?? mapUnknownTool
  if (isRecord(args)) return mapper(args, tool)
  return [{ type: 'other', label: tool, effect: MALFORMED_ARGUMENTS }, ...mapper({}, tool)]
}
