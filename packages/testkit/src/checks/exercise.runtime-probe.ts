import { createAssertion, createNote, prefixCause } from '../model/assertion.ts'
import { diagnoseError, isEngineError } from '../probe/diagnose.ts'
import { defineCheck } from './support/check.ts'
import { runProbeTurn } from './support/probe-turn.ts'

export default defineCheck('exercise.runtime-probe', 'smoke', async ({ baseline, host, sandbox }, id) => {
  const { crash, providerError, result } = await runProbeTurn(id, host, sandbox.model)
  // Only engine errors count: a provider may lack a key, and a policy may deny the call.
  const error = crash ?? [providerError, result?.isError ? result.text : ''].find((text) => text && isEngineError(text))
  if (error === undefined && !result)
    return createNote(id, 'An ordinary turn ended before its tool call, so the tool hooks were not tested.')
  const diagnostic =
    error !== undefined &&
    prefixCause('An ordinary agent turn fails with the plugin loaded.', diagnoseError(error, 'call', baseline.services))
  return createAssertion(id, 'An ordinary turn with a tool call runs', diagnostic)
})
