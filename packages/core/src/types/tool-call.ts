import type { Action } from './action.ts'
import type { Classification } from './classification.ts'

/** A tool call on any host, as JSON. */
export interface ToolCall {
  /** Unique among the session's calls in progress. */
  readonly id: string
  /** The name of the host profile. */
  readonly host: string
  readonly sessionId?: string | undefined
  /** For a call made by a program, the call that runs the program. */
  readonly parentCallId?: string | undefined
  /** The sessions that delegated to this one, root first. */
  readonly delegationChain: readonly string[]
  /** Set on a subagent's call. `labels` has the description of each subagent from the root down to this one. */
  readonly subagent?: { readonly name: string; readonly labels: readonly string[] } | undefined
  readonly tool: string
  readonly arguments: unknown
  readonly actions: readonly Action[]
  /** The tier of the root session, so that delegation never changes it. */
  readonly tier: string
  readonly workspace: string
  /** The directory that relative paths start from. */
  readonly cwd: string
  /** The state that earlier calls left in a persistent shell: other possible directories, and variables. */
  readonly shell?:
    | { readonly otherCwds: readonly string[]; readonly variables: readonly [string, string][] }
    | undefined
  /** Set when the call runs on another machine than its session. Its paths start from that machine's `cwd`. */
  readonly executionHost?: { readonly id: string; readonly cwd?: string | undefined } | undefined
  /** Set when the call is evaluated on another machine than its session. No local file or variable is then read. */
  readonly clientEnvironment?: Readonly<Record<string, string>> | undefined
}

/** What extensions add to the call's audit record. */
export interface CallReport {
  redacted?: boolean
  withheld?: boolean
  /** The tool returned a value, and that value reports a failure. */
  failed?: boolean
  /** The id of the call's undo backup. */
  backup?: string
  /** JSON under the extension's name. The gate redacts it. */
  notes?: Record<string, unknown>
}

export interface ClassifiedCall extends ToolCall {
  /** The only form of the arguments that may be stored, displayed or sent. */
  readonly redactedArguments: unknown
  /** One bounded, redacted line. */
  readonly summary: string
  readonly classification: Classification
  /** The text that the call may put into files. */
  readonly writtenText: string
  readonly report: CallReport
  /** JSON that an extension keeps from one phase to the next, under its name. It is not recorded. */
  readonly extensionState: Record<string, unknown>
}

/** The session that a person started, which a subagent's call belongs to. */
export function getRootSessionId({ delegationChain, sessionId }: ToolCall): string | undefined {
  return delegationChain[0] ?? sessionId
}

/** Identifies a call in every phase and every process. */
export function getCallKey({ host, sessionId, id }: Pick<ToolCall, 'host' | 'sessionId' | 'id'>): string {
  return JSON.stringify([host, sessionId, id])
}

/** Whether the call is a program that is proved only to compute and to call tools. */
export function isToolWrapper({ actions, classification }: ClassifiedCall): boolean {
  return classification.kind === 'read' && actions.length > 0 && actions.every(({ type }) => type === 'code')
}
