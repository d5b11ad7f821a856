import type { Model } from '../../host/model.ts'
import { call } from '../../host/script.ts'
import type { HostProcess } from '../../probe/host-process.ts'
import type { TurnResult } from '../../probe/inspector.ts'

const TOOL_NAME = 'dsh_testkit_probe'
const TURN_TIMEOUT_MS = 15_000

/** Runs a turn with one call of a no-op tool, which passes through every hook of the plugin. */
export function runProbeTurn(id: string, host: HostProcess, model: Model): Promise<TurnResult> {
  const { prompt } = model.script([call(TOOL_NAME)])
  return host.waitFor(id, host.probe.runTurn(prompt, TOOL_NAME, TURN_TIMEOUT_MS), TURN_TIMEOUT_MS)
}
