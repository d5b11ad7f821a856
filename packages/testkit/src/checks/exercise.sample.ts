import { createAssertion, createNote, prefixCause } from '../model/assertion.ts'
import { diagnoseError, isDefect, isEngineError } from '../probe/diagnose.ts'
import { defineCheck } from './support/check.ts'
import { createSampleValue, SAMPLE_TEXT } from './support/json-schema.ts'

const CALL_TIMEOUT_MS = 2000

// Calls each tool and command that the scenario does not cover. The input is generated, so only a defect fails.
export default defineCheck(
  'exercise.sample',
  'smoke',
  async ({ baseline, host, sandbox, scenario, subject, added }, checkId) => {
    // Outside a sandbox, a call with generated input could do real harm.
    if (!sandbox.setup.isIsolated) return undefined
    const coveredNames = [
      ...scenario.exercise.map(({ tool, command }) => tool ?? command?.split(/\s/)[0]),
      ...scenario.turns.map(({ tool }) => tool),
    ]
    const expectedErrors = [SAMPLE_TEXT, ...subject.optionalPackages.map((name) => `'${name}'`)]
    const targets = [...added.tools, ...added.commands.map((name) => ({ name: `/${name}` }))]
    const assertions = []
    // One at a time: in code mode the host queues programs, and the time in the queue would count as a timeout.
    for (const target of targets.filter(({ name }) => !coveredNames.includes(name))) {
      const { name } = target
      const id = `${checkId}.${name}`
      const call =
        'parameters' in target
          ? host.probe.callTool(name, createSampleValue(target.parameters), CALL_TIMEOUT_MS)
          : host.probe.runCommand(name, CALL_TIMEOUT_MS)
      const { isError, text } = await host.waitFor(id, call, CALL_TIMEOUT_MS)
      const hasDefect = isError && isDefect(text) && !expectedErrors.some((part) => text.includes(part))
      const diagnostic =
        hasDefect && prefixCause(`The first call of ${name} fails.`, diagnoseError(text, 'call', baseline.services))
      assertions.push(
        !hasDefect && isError && isEngineError(text)
          ? createNote(id, `${name} throws on generated input: ${text}`)
          : createAssertion(id, `${name} shows no defect on generated input`, diagnostic),
      )
    }
    return assertions
  },
)
