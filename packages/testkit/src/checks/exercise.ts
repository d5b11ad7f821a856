import { createAssertion } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'
import { diagnoseResult } from './support/expectations.ts'

export default defineCheck('exercise', 'exercised', async ({ host, scenario, plugin }, checkId) => {
  const { bootMs } = scenario.timeouts
  const assertions = []
  for (const [index, { tool, arguments: args, command = '', expect }] of scenario.exercise.entries()) {
    const name = tool ?? command.split(/\s/)[0] ?? ''
    const id = `${checkId}.${name}.${index + 1}`
    const call = tool ? host.probe.callTool(tool, args, bootMs) : host.probe.runCommand(command, bootMs)
    const result = await host.waitFor(id, call)
    const diagnostic = diagnoseResult(name, { ...expect, error: expect.error ?? false }, result, plugin.version)
    assertions.push(createAssertion(id, `${name} returns the expected result`, diagnostic, { actual: result.text }))
  }
  return assertions
})
