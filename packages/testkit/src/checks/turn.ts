import type { Prompt } from '../host/prompts.ts'
import { call, type ToolResult } from '../host/script.ts'
import type { Web } from '../host/web.ts'
import { createAssertion, createFailure } from '../model/assertion.ts'
import type { Scenario } from '../model/scenario.ts'
import { defineCheck } from './support/check.ts'
import { diagnoseResult, formatValue } from './support/expectations.ts'

type Turn = Scenario['turns'][number]

const UNKNOWN_TOOL = /^Error: (?:unknown tool|There is no tool named)|\btools\b.* is not a function/
const fix = 'Correct the plugin, or the turn in the scenario.'

export default defineCheck('turn', 'exercised', async ({ host, scenario, plugin, getWeb }, checkId) => {
  if (scenario.turns.length === 0) return undefined
  const web = await getWeb()
  await host.waitFor(`${checkId}.connect`, web.connect())
  const assertions = []
  for (const [index, turn] of scenario.turns.entries()) {
    const { tool, expect } = turn
    const id = `${checkId}.${tool}.${index + 1}`
    await host.waitFor(id, host.probe.takeDispatchedTools())
    const {
      results: [result],
      prompts,
      end,
    } = await host.waitFor(id, runTurn(web, turn))
    if (!result || (result.isError && UNKNOWN_TOOL.test(result.text))) {
      const error = result?.text ?? `The turn ended: ${end}`
      assertions.push(createFailure(id, { cause: `The call of ${tool} never reached a tool.`, error, fix }))
      continue
    }
    const wasDispatched = (await host.waitFor(id, host.probe.takeDispatchedTools())).includes(tool)
    const actual = prompts.length > 0 ? 'asked' : wasDispatched ? 'allowed' : 'denied'
    const error = result.isError ? result.text : undefined
    const diagnostic =
      actual === expect.decision
        ? diagnoseTurn(turn, prompts, result, plugin.version)
        : { cause: `The call of ${tool} was ${actual}, not ${expect.decision}.`, error, fix }
    assertions.push(
      createAssertion(id, `The call of ${tool} was ${actual}`, diagnostic, { expected: expect.decision, actual }),
    )
  }
  await web.disconnect()
  return assertions
})

async function runTurn(web: Web, { tool, arguments: args, permission, approve, answer }: Turn) {
  try {
    const session = await web.session(permission === undefined ? {} : { permission })
    return await session.run([call(tool, args)], {
      approve,
      answer: ({ options }) => answer ?? ((approve && options?.[0]?.label) || false),
    })
  } catch (error) {
    if (!String(error).includes('Cannot choose the preset')) throw error
    return { results: [], prompts: [], end: String(error) }
  }
}

const getPromptLines = (prompt: Prompt) =>
  prompt.kind === 'approval' ? prompt.reason : prompt.questions.flatMap(({ question, detail }) => [question, detail])

function diagnoseTurn({ tool, approve, answer, expect }: Turn, prompts: Prompt[], result: ToolResult, version: string) {
  const promptText = prompts.flatMap(getPromptLines).join('\n')
  if (expect.prompt !== undefined && !promptText.includes(expect.prompt))
    return {
      cause: `The prompt for ${tool} is ${formatValue(promptText)}, without ${formatValue(expect.prompt)}.`,
      fix,
    }
  const isAllowed = expect.decision === 'allowed' || (expect.decision === 'asked' && approve)
  // With a custom answer, the plugin decides whether the call runs.
  const error = expect.error ?? (answer === undefined ? !isAllowed : undefined)
  return diagnoseResult(tool, { ...expect, error }, result, version)
}
