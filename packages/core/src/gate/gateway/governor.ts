import { type ClientOptions, GatewayClient } from '../../protocol/client/client.ts'
import { describeFailure, type GatewayFailure } from '../../protocol/client/failure.ts'
import { createToolUseRequest, getSubagentLabels } from '../../protocol/client/requests.ts'
import { GATEWAY_SOURCE as source } from '../../protocol/constants.ts'
import type { ToolUseReply } from '../../protocol/replies.ts'
import type { CallEntry } from '../../types/audit-entry.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { ToolResult } from '../../types/tool-result.ts'
import type { Ruling } from '../../types/verdict.ts'
import type { FilterContext, JudgeContext } from '../extension.ts'
import { announceNotice, type Notifier } from '../notifier.ts'
import { createGatewayRequiredRuling, FAILURE_FOR_MODEL, NOTE_FOR_MODEL, reportUngovernedCall } from './messages.ts'
import { OutputScan } from './output-scan.ts'

export interface GatewayOptions extends ClientOptions {
  requireGateway: boolean
  /** Replaces the tier that the host observed. */
  configuredTier?: string | undefined
  notify: Notifier
}

/** Kept from evaluation to recording: the gateway's reply, or the failure because of which a person was asked. */
interface GatewayCallState {
  reply?: ToolUseReply
  failure?: GatewayFailure
}

function getCallState(call: ClassifiedCall): GatewayCallState {
  return (call.extensionState[source] ??= {}) as GatewayCallState
}

function toRuling({ decision, reason }: ToolUseReply): Ruling {
  if (decision === 'allow') return { effect: 'allow', source, reason: reason ?? '' }
  if (decision === 'deny')
    return { effect: 'deny', source, reason: `[ACP] Denied by policy: ${reason ?? 'no reason was given'}` }
  const hasPrefix = reason?.startsWith('[ACP]') || reason?.startsWith('ACP (Agentic Control Plane) asks: ')
  return {
    effect: 'ask',
    source,
    reason: hasPrefix && reason ? reason : `[ACP] Approval required: ${reason ?? 'no reason was given'}`,
  }
}

/** Sends calls and their output to the gateway, and decides what its failures mean. */
export class GatewayGovernor {
  readonly client: GatewayClient
  readonly #options: GatewayOptions

  constructor(options: GatewayOptions) {
    this.client = new GatewayClient(options)
    this.#options = options
  }

  /** A call that local policy denies is still sent, so that the team's record has the attempt. */
  async judge(call: ClassifiedCall, context: JudgeContext): Promise<Ruling[]> {
    const request = createToolUseRequest(call, this.#getTier(call), context.getPromptUnavailableReason())
    if (this.client.resultReporter) request.agent_names = getSubagentLabels(call)
    const response = await this.client.postToolUse(request, context.signal)
    if (response.kind === 'cancelled')
      return [{ effect: 'deny', source, rule: 'cancelled', reason: 'The call was cancelled.' }]
    if (response.kind !== 'reply') return context.verdict.effect === 'deny' ? [] : [this.#judgeFailure(call, response)]

    const { reply } = response
    if (reply.warning?.trim())
      announceNotice(this.#options.notify, call, { text: reply.warning, forModel: NOTE_FOR_MODEL })
    getCallState(call).reply = reply
    return [toRuling(reply)]
  }

  /** Sends a result that is already redacted, and applies the gateway's reply. Only a call that it decided is sent. */
  async filterResult(call: ClassifiedCall, result: ToolResult, { signal }: FilterContext): Promise<ToolResult> {
    const { notify, requireGateway } = this.#options
    const { reply, failure } = getCallState(call)
    const tier = this.#getTier(call)
    if (failure)
      reportUngovernedCall(notify, call, { tier, failure, consequence: `${call.tool} ran on your approval alone` })
    if (!reply) return result
    const scan = new OutputScan({ client: this.client, notify, call, tier, result })
    if (reply.output_check !== false)
      return scan.enforce(tier === 'interactive' && !requireGateway ? 'show' : 'withhold', signal)
    scan.sendInBackground()
    return result
  }

  /** Tells a self-hosted gateway who approved a call and how it ended. Other plugins' notes stay on this machine. */
  reportResult(call: ClassifiedCall, entry: CallEntry): void {
    this.client.resultReporter?.enqueue({
      entry: { ...entry, notes: {} },
      decision_id: getCallState(call).reply?.id,
      agent_name: getSubagentLabels(call)?.at(-1),
    })
  }

  #getTier(call: ClassifiedCall): string {
    return this.#options.configuredTier ?? call.tier
  }

  #judgeFailure(call: ClassifiedCall, failure: GatewayFailure): Ruling {
    const { notify, requireGateway } = this.#options
    const tier = this.#getTier(call)
    const cause = describeFailure(failure)
    if (requireGateway) return createGatewayRequiredRuling(cause)
    const createRuling = (effect: Ruling['effect'], reason: string) => ({ effect, source, rule: failure.kind, reason })
    if (tier === 'interactive' && (failure.kind === 'outage' || call.classification.kind === 'read')) {
      reportUngovernedCall(notify, call, {
        tier,
        failure,
        consequence: `${call.tool} proceeded under local policy only`,
      })
      return createRuling('allow', `[ACP] ⚠ UNGOVERNED: ${cause}, so only local policy was applied.`)
    }
    announceNotice(notify, call, { text: `[ACP] ⚠ ${cause}.`, forModel: FAILURE_FOR_MODEL, once: failure.isPermanent })
    if (tier === 'interactive') {
      getCallState(call).failure = failure
      return createRuling('ask', `[ACP] Approval required: ${cause}, so team policy has not seen this call.`)
    }
    return createRuling(
      'deny',
      `[ACP] ${cause}. An unattended run (tier ${tier}) stays blocked while team policy cannot be consulted. Try again once the gateway answers.`,
    )
  }
}
