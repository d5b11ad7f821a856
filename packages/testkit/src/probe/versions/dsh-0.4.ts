import type { Agent, Context, ProbeAdapter, ToolSchema } from '../host-api.ts'
import { dsh02 } from './dsh-0.2.ts'

interface Tools {
  /** In code mode, returns only `run_code`. */
  getAll(agent?: Agent): ToolSchema[]
  /** Private in the host's types. No public method lists the tools behind `run_code`. */
  registrations: Pick<Tools, 'getAll'>
}

const getTools = (ctx: Context) => ctx.get('tools' as string) as Tools

/** From 0.2.3-alpha.2, a root tool registry replaces the executor. */
export const dsh04: ProbeAdapter = {
  ...dsh02,
  listTools: (ctx, agent) => getTools(ctx).registrations.getAll(agent),
  isCodeMode: (ctx, agent) =>
    getTools(ctx)
      .getAll(agent)
      .every(({ name }) => name === 'run_code'),
}
