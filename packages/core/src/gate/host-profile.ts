import type { Action } from '../types/action.ts'
import type { ToolCall } from '../types/tool-call.ts'

/** What the gate needs to know about one kind of host. Every member is pure. */
export interface HostProfile {
  readonly name: string
  mapTool(tool: string, args: unknown): Action[]
  /** The files whose contents a result quotes, when the result names them more exactly than the arguments do. */
  listQuotedFiles?(tool: string, value: unknown): string[] | undefined
  /** Removes the partial word or line at each point where the host truncated `value`. Returns `value` if there is none. */
  expandTruncation?(tool: string, value: unknown): unknown
}

type RequiredField = 'tool' | 'arguments' | 'workspace'

export type ToolCallFields = Pick<ToolCall, RequiredField> & Partial<Omit<ToolCall, RequiredField | 'host' | 'actions'>>

/** Creates a call of one of the host's tools. By default it is a root session's call, made from the workspace, unattended. */
export function createToolCall(hostProfile: HostProfile, fields: ToolCallFields): ToolCall {
  return {
    id: '',
    delegationChain: [],
    tier: 'background',
    cwd: fields.workspace,
    ...fields,
    host: hostProfile.name,
    actions: hostProfile.mapTool(fields.tool, fields.arguments),
  }
}
