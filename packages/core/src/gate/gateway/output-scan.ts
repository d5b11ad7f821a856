import type { GatewayClient } from '../../protocol/client/client.ts'
import { createGatewayError, describeFailure, type GatewayFailure } from '../../protocol/client/failure.ts'
import { createToolOutputRequests } from '../../protocol/client/requests.ts'
import type { ToolOutputReply } from '../../protocol/replies.ts'
import type { ToolOutputRequest } from '../../protocol/requests.ts'
import { redact } from '../../redact/redact.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import { createErrorResult, createTextBlocks, type ToolResult } from '../../types/tool-result.ts'
import { announceNotice, type Notifier } from '../notifier.ts'
import { NOTE_FOR_MODEL, reportUngovernedCall } from './messages.ts'

const OUTPUT_TOO_LARGE = createGatewayError('the output is over 10 MB')

/** What happens to output that the gateway did not scan. */
type UnscannedPolicy = 'show' | 'withhold'

interface ScanInput {
  client: GatewayClient
  notify: Notifier
  call: ClassifiedCall
  tier: string
  result: ToolResult
}

function isPass({ action }: ToolOutputReply): boolean {
  return action !== 'block' && action !== 'redact'
}

function areShadowNoticesEnabled(): boolean {
  return !/^(?:off|0|false)$/i.test(process.env.ACP_SHADOW?.trim() ?? '')
}

/** A calling program receives a result's value and not its text, so it gets the rewritten text as the value or as an error. */
function replaceText(call: ClassifiedCall, result: ToolResult, text: string): ToolResult {
  if (result.isError) return createErrorResult(text, text)
  if (typeof result.value === 'string') return { ...result, value: text, content: createTextBlocks(text) }
  if (call.parentCallId === undefined) return { ...result, content: createTextBlocks(text) }
  call.report.withheld = true
  return createErrorResult(
    `[ACP] The call ran, but the gateway rewrote its output, so only the text is available:\n${text}`,
  )
}

/** The gateway's scan of one call's output. */
export class OutputScan {
  readonly #input: ScanInput
  readonly #requests: ToolOutputRequest[] | undefined

  constructor(input: ScanInput) {
    this.#input = input
    this.#requests = createToolOutputRequests(input.call, input.tier, input.result.content)
  }

  /** Waits for the gateway's reply to each part, and returns what the agent may receive. */
  async enforce(unscannedPolicy: UnscannedPolicy, signal: AbortSignal): Promise<ToolResult> {
    if (!this.#requests) return this.#handleFailure(OUTPUT_TOO_LARGE, unscannedPolicy)
    for (const request of this.#requests) {
      const response = await this.#input.client.postToolOutput(request, signal)
      if (response.kind === 'cancelled') return createErrorResult('The call was cancelled.')
      if (response.kind !== 'reply') return this.#handleFailure(response, unscannedPolicy)
      this.#relayNotice(response.reply)
      if (!isPass(response.reply)) return this.#applyReply(response.reply, request.capabilities !== undefined)
    }
    return this.#input.result
  }

  /** Sends the output without waiting, to a gateway that has said that it will not act on it. */
  sendInBackground(): void {
    if (!this.#requests) this.#handleFailure(OUTPUT_TOO_LARGE, 'show')
    for (const request of this.#requests ?? []) void this.#sendPart(request)
  }

  async #sendPart(request: ToolOutputRequest): Promise<void> {
    const response = await this.#input.client.postToolOutput(request)
    if (response.kind === 'reply') this.#relayNotice(response.reply)
    else if (response.kind !== 'cancelled') this.#handleFailure(response, 'show')
  }

  #relayNotice(reply: ToolOutputReply): void {
    const isShadow = isPass(reply) && (reply.pii === undefined || reply.pii === null)
    if (!reply.notice?.trim() || (isShadow && !areShadowNoticesEnabled())) return
    announceNotice(this.#input.notify, this.#input.call, { text: reply.notice, forModel: NOTE_FOR_MODEL, isShadow })
  }

  #applyReply(reply: ToolOutputReply, isRewritable: boolean): ToolResult {
    const { call, notify, result } = this.#input
    if (reply.action === 'block') {
      const text = redact(`[ACP] Blocked: ${reply.reason ?? 'no reason was given'}`)
      return this.#withholdOutput(text, text)
    }
    if (!isRewritable) {
      const text = `[ACP] ⚠ The gateway found something to redact in the output of ${call.tool}, which could not be rewritten.`
      announceNotice(notify, call, { text, forModel: NOTE_FOR_MODEL })
      return this.#withholdOutput(
        `${text} The call ran, but its output is withheld. Ask for less of it at a time, as text.`,
      )
    }
    const text = reply.modified_tool_response ?? reply.modified_output ?? reply.tool_output
    if (text === undefined)
      return this.#handleFailure(createGatewayError('it asked for a rewrite and sent no text'), 'withhold')
    call.report.redacted = true
    return replaceText(call, result, text)
  }

  #handleFailure(failure: GatewayFailure, unscannedPolicy: UnscannedPolicy): ToolResult {
    const { call, notify, tier, result } = this.#input
    const handling = unscannedPolicy === 'show' ? 'redacted locally but not scanned' : 'withheld'
    reportUngovernedCall(notify, call, { tier, failure, consequence: `the output of ${call.tool} was ${handling}` })
    if (unscannedPolicy === 'show') return result
    return this.#withholdOutput(
      `[ACP] The call ran, so do not repeat it, but its output is withheld because it could not be scanned. ${describeFailure(failure)}.`,
    )
  }

  #withholdOutput(message: string, displayText?: string): ToolResult {
    this.#input.call.report.withheld = true
    return createErrorResult(message, displayText)
  }
}
