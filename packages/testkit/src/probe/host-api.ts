// The parts of the host's API that the probe uses. `versions/` has the parts that differ between versions.

export const FIBER_STATE = { loading: 1, active: 2, failed: 3, unloading: 5 } as const

export interface Fiber {
  name: string
  state: number
  entry?: { options: { id?: string; name: string } }
  await(): Promise<unknown>
}

export interface LogMessage {
  type: string
  args: unknown[]
  fiber?: WeakRef<Fiber>
}

export interface ToolSchema {
  name: string
  parameters: unknown
}

export interface SessionEvent {
  type: string
  data: Record<string, unknown>
}

export interface Agent {
  session: { id: string }
  followup(message: object): void
  whenIdle(): Promise<void>
  cancel(cause: object): void
}

export interface Execution {
  callId: string
  rootCallId?: string
  name: string
  arguments: unknown
  agent: Agent
  signal: AbortSignal
}

export interface ExecutionResult {
  isError?: boolean
  content?: { text?: string }[]
  value?: unknown
}

interface Services {
  tools: { register(tool: object): () => void; execute(input: object): Promise<unknown> }
  agents: { get(id: string): Agent; create(options: object): Promise<{ agent: Agent }> }
  agentDefaultModel: { currentSelection(): { provider: string; model: string } }
  commands: {
    list(agent: Agent): { name: string }[]
    execute(
      agent: Agent,
      line: string,
      attachments: [],
      signal: AbortSignal,
    ): Promise<{ result: { kind: string; text?: string } } | undefined>
  }
  skills: { list(options: object): Promise<{ name: string }[]>; get(name: string, options: object): Promise<unknown> }
  clientModules: { clientPath(id: string): string | undefined }
  sandbox: { confine(argv: string[], policy: object): unknown }
  sessions: { flush(session: Agent['session']): Promise<void> }
}

export interface Context {
  get<K extends keyof Services>(name: K): Services[K] | undefined
  get(name: string): unknown
  on(event: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }): () => void
  reflect: { store: Record<symbol, { name: string }> }
  registry: { values(): Iterable<{ fibers: Iterable<Fiber> }> }
  logger: { buffer: LogMessage[]; exporters: Map<number, { levels: object; export(message: LogMessage): void }> }
}

/** The version differences that only the probe depends on. The others are in `host/versions/`. */
export interface ProbeAdapter {
  /** Lists the tools that `agent` can call, directly or from a `run_code` program. */
  listTools(ctx: Context, agent: Agent | undefined): readonly ToolSchema[]
  isCodeMode(ctx: Context, agent: Agent): boolean
  /** Creates a session as the web app does, with its agent preset. Resolves to false in other profiles. */
  createWebSession(ctx: Context, request: { sessionId: string; cwd: string }): Promise<boolean>
  /** Reads a session back from storage. Rejects if the host refuses the log. */
  readStoredSession(ctx: Context, sessionId: string): Promise<unknown>
  /** Whether `event` records a failure of the model provider. */
  isProviderError(event: SessionEvent): boolean
  /** The name of the web app's button that opens the menu with Settings. Absent if Settings is itself a button. */
  settingsMenuButton?: string
}

export const getRowId = (fiber: Fiber | undefined): string => fiber?.entry?.options.id ?? fiber?.name ?? 'unknown'

export const listFibers = (ctx: Context, state: number): Fiber[] =>
  [...ctx.registry.values()].flatMap(({ fibers }) => [...fibers]).filter((fiber) => fiber.state === state)
