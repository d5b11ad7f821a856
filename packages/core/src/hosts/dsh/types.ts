// The parts of dsh that Reins touches, as structural types, so that nothing is imported from the host.
import type { ContentBlock, ToolResult } from '../../types/tool-result.ts'

interface SessionHeader {
  readonly id: string
  readonly createdAt?: number
  readonly cwd?: string
  readonly parentSession?: string
  readonly origin?: string
  readonly agentPreset?: string
}

export interface SessionEvent {
  readonly type: string
  readonly data: unknown
}

export interface Session {
  readonly header: SessionHeader
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  requestHeader?(): { readonly config: { readonly provider: string; readonly model: string } } | undefined
}

/** What the model reads as a user's message. The host and plugins send them too, as `source` tells. */
export interface Message {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly ContentBlock[]
  readonly source: { readonly kind: string; readonly form?: string; readonly summary?: string }
}

type StepDecision = { readonly kind: 'reject' } | { readonly kind: 'enter'; readonly messages: readonly Message[] }

export interface Agent {
  readonly session: Session
  /** Queues a message for the model's next step. */
  inject(message: Message): void
  /** Queues a message, and writes it to the session log. `inject` and its siblings call this. */
  send?: (this: Agent, message: Message, ...options: unknown[]) => void
}

/** One tool call. The same object passes through every stage of the host's pipeline. */
export interface Execution {
  readonly name: string
  readonly arguments: unknown
  readonly callId: string
  readonly rootCallId?: string
  /** Set on a call made by a program in code mode. */
  readonly parent?: unknown
  readonly agent?: Agent
  readonly signal: AbortSignal
  readonly definition?: ToolDefinition
  /** The execution host that the call runs on, if it is not this machine. */
  readonly host?: { readonly id: string; readonly cwd?: string }
}

/** Later hosts have more kinds than allow, ask and deny. None of those runs the call. */
export interface PreDecision {
  readonly kind: string
  readonly reason?: string
}

type PostDecision =
  | { readonly kind: 'accept'; readonly content?: readonly ContentBlock[]; readonly value?: unknown }
  | { readonly kind: 'block'; readonly feedback: readonly ContentBlock[] }

export interface ApprovalRequest {
  readonly agent: Agent
  readonly toolName: string
  readonly callId?: string
  readonly reason?: string
  readonly signal?: AbortSignal
}

export type ApprovalOutcome = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'

export interface ToolDefinition {
  readonly parameters: object
  readonly output: { render(args: unknown, value: unknown): readonly ContentBlock[] }
}

/** A tool as the host's registry takes it. The host does not validate the arguments of such a tool. */
interface HostTool<Value = unknown> {
  name: string
  description: string
  parameters: object
  output: { schema: object; render(args: unknown, value: Value): readonly ContentBlock[] }
  /** The result must be JSON: a property that is `undefined` fails the call. */
  execute(args: unknown, exec: Execution): Promise<Value>
  /** Whether this call may run beside others. Without it, calls run one at a time. */
  isConcurrencySafe?(args: unknown): boolean
  timeoutMs?: number
}

interface Question {
  id: string
  question: string
  /** Rendered as Markdown. */
  detail: string
  options: { label: string }[]
}

interface SlashCommand {
  name: string
  description: string
  /** Makes the web app's composer accept arguments after the name. */
  input?: { hint: string }
  handler(invocation: { agent: Agent; rawInput: string; signal: AbortSignal }): Promise<{
    kind: 'success' | 'error'
    text: string
  }>
}

export interface Skill {
  name: string
  description: string
  provider: string
  source: string
  rank: number
  locator: unknown
  invocation: { modelInvocable: boolean; userInvocable: boolean }
}

interface SkillProvider {
  name: string
  list(): Promise<Skill[]>
  get(candidate: Skill): Promise<(Skill & { content: string }) | undefined>
}

/** A row of the host's configuration, or a patch to one. */
export interface LoaderRow {
  readonly id?: string
  readonly name?: string
  readonly config?: unknown
  readonly disabled?: unknown
  readonly insert?: readonly LoaderRow[]
}

/** A listener as Cordis stores it. */
export interface EventHook<Listener> {
  readonly ctx: { readonly fiber: { readonly entry?: { readonly options: LoaderRow } } }
  readonly callback: Listener
}

export interface HostServices {
  tools: {
    register<Value>(tool: HostTool<Value>): unknown
    get(name: string, agent?: Agent): ToolDefinition | undefined
    execute(batch: object): Promise<unknown>
    guard(guard: (exec: Execution) => string | undefined): unknown
  }
  agents: { get(id: string): Agent | undefined; list(): readonly Agent[] }
  loader: { await(): Promise<unknown>; entries(): Iterable<{ readonly options: LoaderRow }> }
  profileContext: {
    readonly runtimeVersion?: string
    readonly home: string
    readonly patchPath: string
    readonly overlays?: readonly LoaderRow[]
    readonly overlayPaths?: readonly string[]
  }
  appExit: (exitCode: number) => void
  acpAppStartup: object
  approval: {
    readonly config: { readonly policy?: string }
    overrideOf(session: Session): string | undefined
    request(request: ApprovalRequest): Promise<ApprovalOutcome>
  }
  userQuestions: {
    readonly provider?: unknown
    ask(request: {
      agent: Agent
      signal: AbortSignal
      questions: Question[]
    }): Promise<{ answers: { id: string; selected: string[] }[] }>
  }
  skills: { registerProvider(create: () => SkillProvider): unknown }
  commands: { register(command: SlashCommand): unknown }
  webServer: { readonly upgradedSockets?: ReadonlySet<unknown> }
  apiProxy: {
    readonly events?: {
      mux?(request: object, signal: AbortSignal): AsyncIterable<{ payload: Record<string, unknown> }>
    }
  }
  typertGateway: {
    hasLiveClient?(): boolean
    readonly pendingRemoteEvents?: ReadonlyMap<
      string,
      { readonly source: { readonly request: object; resolve: (answer: { value?: unknown }) => void } }
    >
  }
  permissionPresets: { readonly names: readonly string[]; current(of: Session | readonly SessionEvent[]): string }
  connection: {
    readonly fetch?: { register(route: object): () => unknown }
    readonly rpc: {
      handle(channel: string, handler: (method: string, body: unknown) => Promise<object>, options: object): unknown
    }
  }
  workingDirectory: { get(session: Session): string | undefined }
}

export interface HostEvents {
  'tools/pre-execute'(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision>
  'tools/execute'(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult>
  'tools/post-execute'(exec: Execution, result: ToolResult, next: () => Promise<PostDecision>): Promise<PostDecision>
  'tools/result'(exec: Execution, result: ToolResult): void
  'approval/request'(request: ApprovalRequest, next: () => Promise<ApprovalOutcome>): Promise<ApprovalOutcome>
  'agent/pre-step'(step: { agent: Agent }, next: () => Promise<StepDecision>): Promise<StepDecision>
  /** On 0.2, a listener that returns a value keeps the later ones from running. */
  'agent/created'(event: { agent: Agent }): undefined
  'user-questions/request'(): unknown
  'agent/disposed'(event: { agent: Agent }): void
}

/** A plugin's Cordis context. `Events` and `Services` let a plugin name what only it uses. */
export interface HostContext<Events = unknown, Services = unknown> {
  readonly tools: HostServices['tools']
  readonly fiber: object
  readonly events?: { readonly _hooks?: { [Name in keyof HostEvents]?: readonly EventHook<HostEvents[Name]>[] } }
  get<Name extends keyof (HostServices & Services)>(name: Name): (HostServices & Services)[Name] | undefined
  on<Name extends keyof (HostEvents & Events)>(
    name: Name,
    listener: (HostEvents & Events)[Name],
    options?: { prepend: boolean },
  ): () => unknown
  emit(name: keyof Events, ...args: unknown[]): void
  effect(setup: () => () => unknown): unknown
  inject<Name extends keyof (HostServices & Services)>(
    names: Name[],
    apply: (child: HostContext<Events, Services> & Pick<HostServices & Services, Name>) => void,
  ): unknown
}
