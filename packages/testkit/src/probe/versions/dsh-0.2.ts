import type { Agent, Context, ProbeAdapter, ToolSchema } from '../host-api.ts'

interface Tools {
  schemas(agent?: Agent): ToolSchema[]
  /** Private in the host's types. No public method tells which executor an agent has. */
  selectExecutor(agent: Agent): { describe(tools: []): { schemas: ToolSchema[] } }
}

interface SessionPersistence {
  open(id: string, access: 'read'): Promise<{ read(): Promise<unknown> } & AsyncDisposable>
}

const getTools = (ctx: Context) => ctx.get('tools' as string) as Tools

export const dsh02: ProbeAdapter = {
  listTools: (ctx, agent) => getTools(ctx).schemas(agent),
  isCodeMode: (ctx, agent) => getTools(ctx).selectExecutor(agent).describe([]).schemas[0]?.name === 'run_code',
  async createWebSession(ctx, request) {
    const controller = ctx.get('sessionController') as { create(request: object): Promise<unknown> } | undefined
    await controller?.create(request)
    return controller !== undefined
  },
  async readStoredSession(ctx, sessionId) {
    await using handle = await (ctx.get('sessionPersistence') as SessionPersistence).open(sessionId, 'read')
    return await handle.read()
  },
  // A model request that fails is logged as an attempt instead of a message.
  isProviderError: ({ type }) => type === 'assistant/attempt',
  settingsMenuButton: 'Account menu',
}
