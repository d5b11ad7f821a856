import { randomUUID } from 'node:crypto'
import { getHostAdapter } from '../host/versions/index.ts'
import { TIMED_OUT, withTimeout } from '../util/timeout.ts'
import {
  type Agent,
  type Context,
  type Execution,
  type ExecutionResult,
  FIBER_STATE,
  getRowId,
  type ProbeAdapter,
  listFibers,
  type SessionEvent,
  type ToolSchema,
} from './host-api.ts'
import { formatError } from './stack.ts'
import { getProbeAdapter } from './versions/index.ts'

export interface Inventory {
  tools: ToolSchema[]
  commands: string[]
  skills: string[]
  /** The requested services that exist. */
  services: string[]
  /** The components that threw while they were listed or started. */
  broken: { what: string; error: string }[]
}

export interface CallResult {
  isError: boolean
  text: string
  value?: unknown
  timedOut?: true
}

export interface TurnResult {
  /** An error that ended the turn and did not come from the model provider. */
  crash?: string | undefined
  providerError?: string | undefined
  result?: CallResult | undefined
}

const toCallResult = ({ isError = false, content = [], value }: ExecutionResult): CallResult => ({
  isError,
  text: content.map(({ text = '' }) => text).join(''),
  value,
})

async function callWithTimeout(timeoutMs: number, call: (signal: AbortSignal) => Promise<CallResult>) {
  const controller = new AbortController()
  const toErrorResult = (error: unknown): CallResult => ({ isError: true, text: `Error: ${formatError(error)}` })
  const result = await withTimeout(timeoutMs, call(controller.signal).catch(toErrorResult))
  if (result !== TIMED_OUT) return result
  controller.abort()
  return { isError: true, text: `No result within ${timeoutMs} ms.`, timedOut: true } as CallResult
}

async function createAgent(ctx: Context, adapter: ProbeAdapter, cwd: string): Promise<Agent> {
  const agents = ctx.get('agents')
  if (!agents) throw new Error('The host has no agents service.')
  const sessionId = `session-${randomUUID()}`
  if (await adapter.createWebSession(ctx, { sessionId, cwd })) return agents.get(sessionId)
  const { provider, model } = ctx.get('agentDefaultModel')?.currentSelection() ?? {}
  return (await agents.create({ sessionId, meta: { cwd }, agentOptions: { provider, model } })).agent
}

/** Runs a call as the model would: directly, or in code mode from a `run_code` program. */
async function executeCall(ctx: Context, version: string, execution: Execution): Promise<ExecutionResult> {
  const { callId, name, agent } = execution
  const tools = ctx.get('tools')
  if (!tools) throw new Error('The host has no tools service.')
  const execute = (call: Execution) => getHostAdapter(version).executeTool(tools, call)
  if (name === 'run_code' || !getProbeAdapter(version).isCodeMode(ctx, agent)) return execute(execution)
  let nestedResult: ExecutionResult | undefined
  const removeListener = ctx.on('tools/result', (nested: Execution, result: ExecutionResult) => {
    if (nested.rootCallId === callId && nested.name === name) nestedResult = result
  })
  const code = `await tools[${JSON.stringify(name)}](${JSON.stringify(execution.arguments)})`
  const program = { ...execution, name: 'run_code', arguments: { code, description: `Call ${name}` } }
  const programResult = await execute(program).finally(removeListener)
  return nestedResult ?? programResult
}

/** Returns the error with which the host would refuse to load `session` again, if any. */
async function findSessionLoadError(ctx: Context, adapter: ProbeAdapter, { session }: Agent) {
  try {
    await ctx.get('sessions')?.flush(session)
    await adapter.readStoredSession(ctx, session.id)
    return undefined
  } catch (error) {
    // Other errors may come from a plugin's own session store, which has no network here.
    return formatError(error).includes('unknown to this harness') ? formatError(error) : undefined
  }
}

/** Creates the methods that the worker calls on a booted host. They share one session. */
export function createInspector(ctx: Context, version: string) {
  const adapter = getProbeAdapter(version)
  const cwd = process.cwd()
  let agentPromise: Promise<Agent> | undefined
  const getAgent = () => (agentPromise ??= createAgent(ctx, adapter, cwd))
  const dispatchedTools: string[] = []
  const recordDispatch = ({ name }: Execution, next: () => unknown) => {
    dispatchedTools.push(name)
    return next()
  }
  ctx.on('tools/execute', recordDispatch, { prepend: true })

  return {
    getClientPath: (packageName: string) => ctx.get('clientModules')?.clientPath(packageName),
    listServices: () =>
      Object.getOwnPropertySymbols(ctx.reflect.store).flatMap((key) => ctx.reflect.store[key]?.name ?? []),
    listLoadingRows: () => listFibers(ctx, FIBER_STATE.loading).map(getRowId),
    /** Returns the tools whose calls have passed every hook, prompt and guard since this was last called. */
    takeDispatchedTools: () => dispatchedTools.splice(0),

    /** Whether the host has a usable backend for its own sandbox, which `bash` and `run_code` require. */
    async canConfine(): Promise<boolean> {
      const confine = async () => ctx.get('sandbox')?.confine(['true'], { mode: 'read-only', workspaceRoot: cwd })
      return (await Promise.allSettled([confine()]))[0].status === 'fulfilled'
    },

    async getInventory(services: string[]): Promise<Inventory> {
      const broken: Inventory['broken'] = []
      const tryRead = async <T>(what: string, read: () => T | Promise<T>) => {
        try {
          return await read()
        } catch (error) {
          return void broken.push({ what, error: formatError(error) })
        }
      }
      const scope = await tryRead('a new session', getAgent)
      const tools = (await tryRead('the list of tools', () => adapter.listTools(ctx, scope))) ?? []
      const skills = (await tryRead('the list of skills', () => ctx.get('skills')?.list({ cwd, scope }))) ?? []
      for (const { name } of skills)
        await tryRead(`the skill ${name}`, () => ctx.get('skills')?.get(name, { cwd, scope }))
      for (const fiber of listFibers(ctx, FIBER_STATE.failed))
        await tryRead(`a nested plugin of the row ${getRowId(fiber)}`, () => fiber.await())
      return {
        tools: tools.map(({ name, parameters }) => ({ name, parameters })),
        commands: ((scope && ctx.get('commands')?.list(scope)) ?? []).map(({ name }) => name),
        skills: skills.map(({ name }) => name),
        services: services.filter((name) => ctx.get(name) !== undefined),
        broken,
      }
    },

    callTool: (name: string, args: unknown, timeoutMs: number) =>
      callWithTimeout(timeoutMs, async (signal) => {
        const execution = { callId: randomUUID(), name, arguments: args, agent: await getAgent(), signal }
        return toCallResult(await executeCall(ctx, version, execution))
      }),

    runCommand: (line: string, timeoutMs: number) =>
      callWithTimeout(timeoutMs, async (signal) => {
        const { result } = (await ctx.get('commands')?.execute(await getAgent(), line, [], signal)) ?? {}
        return { isError: result?.kind !== 'success', text: result ? (result.text ?? '') : `Unknown command: ${line}` }
      }),

    /** Registers a no-op tool named `toolName`, and runs the turn in which the scripted model calls it. */
    async runTurn(prompt: string, toolName: string, timeoutMs: number): Promise<TurnResult> {
      const agent = await getAgent()
      const events: SessionEvent[] = []
      let result: CallResult | undefined
      const disposers = [
        ctx.get('tools')?.register({
          name: toolName,
          description: 'Does nothing.',
          parameters: { type: 'object', properties: {} },
          output: { schema: {}, render: () => [{ type: 'text', text: 'Nothing done.' }] },
          execute: () => ({}),
        }),
        // In code mode, the result of `run_code` is used when the nested call never started.
        ctx.on('tools/result', ({ name }: Execution, toolResult: ExecutionResult) => {
          if (name === toolName || name === 'run_code') result ??= toCallResult(toolResult)
        }),
        ctx.on('session/event', ({ id }: Agent['session'], event: SessionEvent) => {
          if (id === agent.session.id) events.push(event)
        }),
        ctx.on('approval/request', () => 'rejected', { prepend: true }),
      ]
      const content = [{ type: 'text', text: prompt }]
      agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } })
      if ((await withTimeout(timeoutMs, agent.whenIdle())) === TIMED_OUT) agent.cancel({ kind: 'user' })
      for (const dispose of disposers) dispose?.()
      const turnEnd = events.findLast(({ type }) => type === 'turn/end')
      const { error } = (turnEnd?.data.reason ?? {}) as { error?: { code: string; message: string } }
      if (error?.code !== 'UNKNOWN') return { result, crash: await findSessionLoadError(ctx, adapter, agent) }
      return {
        result,
        [events.some((event) => adapter.isProviderError(event)) ? 'providerError' : 'crash']: error.message,
      }
    },
  }
}
