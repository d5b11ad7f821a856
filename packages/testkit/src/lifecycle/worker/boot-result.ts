import { createAssertion, prefixCause } from '../../model/assertion.ts'
import type { Plan } from '../../model/plan.ts'
import type { Assertion } from '../../model/report.ts'
import type { StageFailure, StageResult } from '../../model/stage.ts'

const ID = 'boot.outcome'

export function evaluateBootSuccess(
  assertions: Assertion[],
  { scenario, profile }: Plan,
  command: string[],
): StageResult {
  const expected = scenario.expect.boot
  const diagnostic = expected === 'failure' && {
    cause: 'The host booted, but the scenario expects it to fail.',
    fix: 'Remove expect.boot from the scenario.',
  }
  const outcome = createAssertion(ID, 'The host boots', diagnostic, { expected, actual: 'success' })
  return { summary: `Booted the ${profile} profile`, kind: 'assertion', command, assertions: [outcome, ...assertions] }
}

export function evaluateBootFailure({ diagnostic, result }: StageFailure, plan: Plan): StageResult {
  const { cause, error } = diagnostic
  const { boot: expected, bootError } = plan.scenario.expect
  const values = { expected, actual: 'failure' }
  if (expected === 'success')
    return {
      ...result,
      assertions: [createAssertion(ID, '', { ...diagnostic, cause: addVersions(cause, plan) }, values)],
    }
  const isOtherError = bootError !== undefined && !error?.includes(bootError)
  const mismatch = isOtherError && prefixCause(`The boot fails, but not with "${bootError}".`, diagnostic)
  return {
    ...result,
    summary: `The boot fails, as expected: ${error ?? cause}`,
    kind: 'assertion',
    assertions: [createAssertion(ID, 'The boot fails', mismatch, values)],
  }
}

/** Adds the plugin version that failed, or the host range that the plugin declares if this host lacks something. */
function addVersions(cause: string, { previous, subject }: Plan): string {
  if (previous) return `Version ${previous.version}, the one to update from, does not boot. ${cause}`
  const isHostLacking = /this (?:version of the )?host|nothing in this profile/.test(cause)
  return isHostLacking && subject.hostRange ? `${cause} The plugin requires dsh ${subject.hostRange}.` : cause
}
