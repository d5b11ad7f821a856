import type { Agent, Context, ProbeAdapter, ToolSchema } from '../host-api.ts'

interface Tools {
  schemas(agent?: Agent): ToolSchema[]
}

interface ApiProxy {
  sessions: { create(request: object): Promise<{ result: { ok: boolean; error?: { message: string } } }> }
}

const getTools = (ctx: Context) => ctx.get('tools' as string) as Tools

export const dsh01: ProbeAdapter = {
  listTools: (ctx, agent) => getTools(ctx).schemas(agent),
  isCodeMode: (ctx, agent) => dsh01.listTools(ctx, agent).some(({ name }) => name === 'run_code'),
  async createWebSession(ctx, payload) {
    const api = ctx.get('apiProxy') as ApiProxy | undefined
    const response = await api?.sessions.create({ rpcId: crypto.randomUUID(), payload })
    if (response?.result.ok === false) throw new Error(response.result.error?.message)
    return api !== undefined
  },
  readStoredSession: (ctx, sessionId) =>
    (ctx.get('sessionPersistence') as { readFrom(id: string, seq: number): Promise<unknown> }).readFrom(sessionId, 0),
  isProviderError: ({ data }) => (data.chunk as { reason?: { kind: string } } | undefined)?.reason?.kind === 'error',
}
