import { GATEWAY_SOURCE, mergeRulings, type Verdict } from '@dsh-reins/core/base'
import type {
  ToolOutputReply,
  ToolOutputRequest,
  ToolResultsReply,
  ToolResultsRequest,
  ToolUseReply,
  ToolUseRequest,
} from '@dsh-reins/core/protocol'
import { redact } from '@dsh-reins/core/redact'
import { createDecisionRecord, createOutputRecord, createResultRecord } from './create-record.ts'
import { PERIOD_MS } from './policy/schema.ts'
import type { TeamPolicy } from './policy/team.ts'
import type { Key } from './store/keys.ts'
import type { RecordWriter } from './store/record-writer.ts'
import { toToolCall } from './tool-call.ts'

export interface Caller {
  key: Key
  /** The tenant in the request's URL, if it starts with `/tenants/:tenant`. */
  urlTenant: string | undefined
}

/** Adds a denial to `verdict` if the URL names a tenant other than the key's. */
function checkUrlTenant({ key, urlTenant }: Caller, verdict: Verdict): Verdict {
  if (urlTenant === undefined || urlTenant.toLowerCase() === key.tenant) return verdict
  const reason = `This key is for tenant ${key.tenant}, not the one in the gateway's address. Change the key or the address.`
  return mergeRulings([{ effect: 'deny', source: GATEWAY_SOURCE, rule: 'wrong-tenant', reason }, ...verdict.rulings])
}

function formatShadowNotice({ rulings }: Verdict): string | undefined {
  const { effect, reason } = mergeRulings(
    rulings.filter(({ shadow }) => shadow).map((ruling) => ({ ...ruling, shadow: false })),
  )
  return effect === 'allow' ? undefined : `Shadow mode: the team's policy would ${effect}. ${reason}`
}

/** Implements the three `/govern` endpoints. Each method resolves only after its record is committed. */
export class GovernanceService {
  readonly #recordWriter: RecordWriter
  readonly #getTeamPolicy: () => TeamPolicy

  constructor(recordWriter: RecordWriter, getTeamPolicy: () => TeamPolicy) {
    this.#recordWriter = recordWriter
    this.#getTeamPolicy = getTeamPolicy
  }

  async decideToolUse(caller: Caller, request: ToolUseRequest): Promise<ToolUseReply> {
    const { key } = caller
    const policy = this.#getTeamPolicy().getUserPolicy(key)
    const { call, limits, checksOutput, ...evaluation } = await policy.evaluateToolUse(toToolCall(request), key)
    const record = createDecisionRecord(key, request, call, checkUrlTenant(caller, evaluation.verdict))

    await this.#recordWriter.writeRecord({
      record,
      rateLimits: (record.outcome ? [] : limits).map(({ id, calls, per }) => {
        return { id, calls, per, windowId: `${key.tenant} ${key.user} ${id}`, windowMs: PERIOD_MS[per] }
      }),
      onLimitExceeded({ id, calls, per }, retryDelayMs) {
        const explanation = `${key.user} has reached the rate limit of ${calls} per ${per}. Try again in ${Math.ceil(retryDelayMs / 1000)} s.`
        record.verdict = mergeRulings([...record.verdict.rulings, policy.createDenial(id, explanation)])
        if (record.verdict.effect === 'deny') record.outcome = 'denied'
      },
    })
    const { id, verdict } = record
    const warning = verdict.rulings.length > 0 ? formatShadowNotice(verdict) : undefined
    return { decision: verdict.effect, reason: verdict.reason || undefined, warning, id, output_check: checksOutput }
  }

  async checkToolOutput(caller: Caller, request: ToolOutputRequest): Promise<ToolOutputReply> {
    const { key } = caller
    const output = request.tool_output
    const evaluation = await this.#getTeamPolicy().getUserPolicy(key).evaluateToolOutput(toToolCall(request), output)
    const verdict = checkUrlTenant(caller, evaluation.verdict)
    const redactedOutput = verdict.effect === 'deny' ? output : redact(output)
    const redacted = redactedOutput !== output
    await this.#recordWriter.writeRecord({ record: createOutputRecord(key, evaluation.call, verdict, redacted) })
    if (verdict.effect === 'deny') return { action: 'block', reason: verdict.reason }
    const notice = formatShadowNotice(verdict)
    return redacted ? { action: 'redact', tool_output: redactedOutput, notice } : { action: 'pass', notice }
  }

  async recordToolResults({ key }: Caller, { results }: ToolResultsRequest): Promise<ToolResultsReply> {
    const records = results.filter((result) => result !== null).map((result) => createResultRecord(key, result))
    await Promise.all(records.map((record) => this.#recordWriter.writeRecord({ record })))
    return { recorded: records.length }
  }
}
