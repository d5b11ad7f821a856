import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { call, type Call, type ToolResult } from './script.ts'
import type { HostAdapter } from './versions/adapter.ts'

const RUN_CODE = 'run_code'
const WRAPPER_ID_PREFIX = 'call_wrapper_'
const AUXILIARY_ID_PREFIX = 'call_auxiliary_'
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/

/** The result of a tool call that a program made. */
export interface NestedResult {
  parentCallId: string
  callId: string
  text: string
  isError: boolean
}

/**
 * Whether `callId` belongs to a call that the scripted model added around a scripted one: the `run_code` call that
 * wraps it, or the `wait_agent` call that follows a foreground `subagent` call.
 */
export const isWrapperCallId = (callId: string): boolean =>
  callId.startsWith(AUXILIARY_ID_PREFIX) || new RegExp(`^${WRAPPER_ID_PREFIX}[\\da-f]+$`).test(callId)

/** Converts scripted calls to the calls that the host accepts, and their results back. */
export class CallTranslator {
  readonly #adapter: HostAdapter
  readonly #scriptedCalls = new Map<string, Call>()

  constructor(adapter: HostAdapter) {
    this.#adapter = adapter
  }

  /** Returns the calls to send. If `offeredTools` has `run_code` but not a call's tool, it is wrapped in a program. */
  encodeCall(scriptedCall: Call, offeredTools: readonly string[]): (Call & { callId: string })[] {
    return this.#adapter.expandCall(scriptedCall).map((hostCall, index) => {
      const isWrapped = !offeredTools.includes(hostCall.tool) && offeredTools.includes(RUN_CODE)
      const prefix = index > 0 ? AUXILIARY_ID_PREFIX : isWrapped ? WRAPPER_ID_PREFIX : 'call_'
      const callId = prefix + randomBytes(6).toString('hex')
      this.#scriptedCalls.set(callId, scriptedCall)
      return { callId, ...(isWrapped ? this.#wrapCall(hostCall) : this.#convertFunctionBody(hostCall)) }
    })
  }

  /**
   * Returns one result for each scripted call. A wrapper's result is replaced by that of its nested call, unless the
   * nested call was never dispatched, or the program failed although the nested call succeeded.
   */
  decodeResults(results: readonly ToolResult[], readNestedResults: () => NestedResult[]): ToolResult[] {
    const hasWrapper = results.some(({ callId }) => callId.startsWith(WRAPPER_ID_PREFIX))
    const nestedResults = new Map((hasWrapper ? readNestedResults() : []).map((item) => [item.parentCallId, item]))
    return results
      .filter(({ callId }) => !callId.startsWith(AUXILIARY_ID_PREFIX))
      .map((result) => {
        const { tool, arguments: args } = this.#scriptedCalls.get(result.callId) ?? result
        const nested = result.callId.startsWith(WRAPPER_ID_PREFIX) ? nestedResults.get(result.callId) : undefined
        const { text, isError } = nested && (nested.isError || !result.isError) ? nested : result
        return { callId: nested?.callId ?? result.callId, ...call(tool, args), text, isError }
      })
  }

  #wrapCall({ tool, arguments: args }: Call): Call {
    const member = IDENTIFIER.test(tool) ? `.${tool}` : `[${JSON.stringify(tool)}]`
    const code = this.#adapter.formatProgram(`await tools${member}(${JSON.stringify(args)})`)
    return call(RUN_CODE, { code, description: `Call ${tool}` })
  }

  #convertFunctionBody({ tool, arguments: args, isFunctionBody }: Call): Call {
    if (!isFunctionBody) return call(tool, args)
    return call(tool, {
      ...args,
      code: this.#adapter.formatProgram(`await (async () => {\n${String(args.code)}\n})()`),
    })
  }
}

/**
 * The source of a host plugin that appends the result of each wrapped call to `path`. A program receives only the
 * call's JSON value, so the model request does not contain the text that a direct call would return.
 */
export const formatRecorderPlugin = (path: string): string => `import { appendFileSync } from 'node:fs'
export function apply(ctx) {
  ctx.on('tools/result', ({ callId, rootCallId, parent }, { content, isError }) => {
    if (!parent || !rootCallId.startsWith('${WRAPPER_ID_PREFIX}')) return
    const text = content.map((block) => block.text ?? '').join('')
    appendFileSync(${JSON.stringify(path)}, JSON.stringify({ parentCallId: rootCallId, callId, text, isError }) + '\\n')
  })
}
`

/** Reads the file that the recorder plugin writes. An unterminated last line is still being written. */
export function readRecordedResults(path: string | undefined): NestedResult[] {
  const lines = path && existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line) as NestedResult)
}
