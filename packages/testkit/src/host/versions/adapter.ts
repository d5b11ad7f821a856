import type { Prompt, PromptResponse } from '../prompts.ts'
import type { Call, Content } from '../script.ts'
import type { Transport } from '../transport.ts'

/** An entry of a `cordis.patch.yml` that changes an existing row. */
export interface Patch {
  id: string
  config?: unknown
  disabled?: boolean
}

/** An entry of the host's session log. */
export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: Record<string, unknown>
}

interface EventRange {
  maxMessages: number
  beforeSeq?: number | undefined
}

interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

/** A call of the host's `tools` service that no model made. */
export interface DirectCall {
  callId: string
  name: string
  arguments: unknown
  signal: AbortSignal
  agent?: unknown
}

export interface DirectResult {
  content: { type: string; text?: string }[]
  value?: unknown
  isError: boolean
}

export interface HostListener {
  /** Called again with the same `id` for a prompt that is still open after a reconnect. */
  onPrompt(id: string, prompt: Prompt, respond: (response: PromptResponse) => Promise<void>): void
  /** `outcome` is `undefined` when the host does not report it. */
  onPromptClosed(id: string, outcome: string | undefined | Promise<string | undefined>): void
  onTurnEnd(sessionId: string): void
}

export interface Subscription {
  readonly isOpen: boolean
  close(): Promise<void>
}

/** The operations of the web app's protocol that the library uses. */
export interface WebApi {
  /** Opens the event streams, as a page does when it loads. The host then counts a person as present. */
  subscribe(listener: HostListener): Promise<Subscription>
  /** Returns the session id. */
  createSession(cwd: string, agentPreset: string | undefined): Promise<string>
  listSessions(): Promise<{ sessionId: string; running: boolean }[]>
  sendPrompt(sessionId: string, text: string): Promise<unknown>
  cancelTurn(sessionId: string): Promise<unknown>
  /** Returns `undefined` when no command matches `line`. */
  executeCommand(sessionId: string, line: string): Promise<{ result: CommandResult } | undefined>
  /** Returns the newest events in `range`, oldest first. */
  readEvents(sessionId: string, range: EventRange): Promise<{ events: SessionEvent[]; hasMore: boolean }>
}

/** Everything that differs between dsh versions. */
export interface HostAdapter {
  /** The initial content of `$DSH_HOME/settings.yaml`. `undefined` for a host that keeps settings in row config. */
  defaultSettings: Record<string, unknown> | undefined
  /** The patches that skip the first-run notice and select the tool mode. `undefined` keeps the host's default mode. */
  getPatches(profile: string, codeMode: boolean | undefined): Patch[]
  /** The agent preset of the web profile that offers tools through `run_code`. */
  codeModePreset: string
  /** Returns a `run_code` program that outputs the value of `expression`, which may contain `await`. */
  formatProgram(expression: string): string
  /** Returns the call to send for `scriptedCall`, followed by any calls that this version needs for the same effect. */
  expandCall(scriptedCall: Call): Call[]
  /** Whether `stderr` reports a row that failed to load in a host that booted nevertheless. */
  hasInactiveRows(stderr: string): boolean
  /** The type of the session event that logs the result of a call inside a program. */
  nestedResultEventType: string
  /** Parses the data of a `tool/result` session event. */
  parseToolResult(data: SessionEvent['data']): { toolCallId: string; content: Content; isError?: boolean }
  /** The packages under `@deepseek-ai/` that make up the tool pipeline, in load order. */
  toolPackages: readonly string[]
  /** The services that `toolPackages` inject, but do not use without a session. */
  toolServiceStubs?: Record<string, object>
  executeTool(tools: { execute(input: object): Promise<unknown> }, toolCall: DirectCall): Promise<DirectResult>
  /** The CSS selector of the web app's message input, once it accepts text. */
  composerSelector: string
  createWebApi(transport: Transport): WebApi
}
