import type { Classification } from '@dsh-reins/core/base'
import type { GateExtension } from '@dsh-reins/core/host'
import type { Config } from '../config.ts'
import { isAscTool } from '../tools/names.ts'
import { isAscInvocation } from './binary-name.ts'
import { SOURCE } from './ruling.ts'

/** Creates the extension that judges asc commands inside shell calls. It needs no host, and loads the catalogue on first use. */
export function createAscShellExtension(config: Config): GateExtension {
  const invokesAsc = (tool: string, { commands }: Classification) =>
    !isAscTool(tool) && commands.some((command) => isAscInvocation(command, config))
  return {
    name: SOURCE,
    classify: (call, classification) =>
      invokesAsc(call.tool, classification)
        ? import('./shell.ts').then(({ classifyShellCall }) => classifyShellCall(call, config))
        : undefined,
    judge: ({ tool, classification }) =>
      invokesAsc(tool, classification)
        ? import('./shell.ts').then(({ evaluateShellCall }) => evaluateShellCall(classification, config))
        : [],
  }
}
