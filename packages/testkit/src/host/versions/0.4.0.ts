// dsh 0.4.0: as 0.2, with renamed tool mode rows and programs that run in a REPL.
import { adapter as adapter02, createPatchFactory } from './0.2.ts'
import type { HostAdapter } from './adapter.ts'

export const adapter: HostAdapter = {
  ...adapter02,
  getPatches: createPatchFactory('tool-registry'),
  toolPackages: ['dsh-system-prompt', 'dsh-tools', 'dsh-tool-registry-native'],
  // The system prompt registers a session projection, and the real service needs a session store on disk.
  toolServiceStubs: { sessionProjections: { register: () => ({}) } },
  // A top-level `return` is a syntax error, and the completion value is discarded.
  formatProgram: (expression) => `inspect(${expression})`,
}
