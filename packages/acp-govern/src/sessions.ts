import { type CallEntry, type ClassifiedCall, formatCount, getRootSessionId, isToolWrapper } from '@dsh-reins/core/base'
import { type Agent, getDelegationChain, type HostContext } from '@dsh-reins/core/host'
import { type Notifier, printRedactedWarning, showNotice } from '@dsh-reins/core/notice'

const MAX_RECENT_ENTRIES = 20
const MAX_NOTICES = 20
const NOTICE_INTERVAL_MS = 5 * 60_000

/** What happened in a root session and its subagents. */
export class SessionStats {
  callCount = 0
  deniedCount = 0
  askedCount = 0
  shadowNoticeCount = 0
  /** Calls that only shadow mode allowed. */
  shadowedCount = 0
  redactedCount = 0
  readonly recentEntries: CallEntry[] = []
  /** The text of each recent notice, and the time from which it may be displayed again. */
  readonly notices = new Map<string, number>()
}

export function formatStats(stats: SessionStats): string {
  const { callCount, deniedCount, askedCount, shadowNoticeCount, shadowedCount, redactedCount } = stats
  const parts = [
    callCount && `${formatCount(callCount, 'tool call')} governed`,
    deniedCount && `${deniedCount} denied`,
    askedCount && `${askedCount} held for approval`,
    shadowNoticeCount && formatCount(shadowNoticeCount, 'shadow notice'),
    shadowedCount && `${shadowedCount} let through by shadow mode`,
    redactedCount && `${redactedCount} redacted`,
  ]
  return parts.filter(Boolean).join(' · ')
}

/** Whether a rule in shadow mode would have stopped the call. */
export function hasShadowedRuling({ verdict }: CallEntry): boolean {
  return verdict.rulings.some(({ shadow, effect }) => shadow && effect !== 'allow')
}

/** Keeps each root session's statistics, displays its notices, and prints its summary when it ends. */
export class Sessions {
  readonly #ctx: HostContext
  readonly #consoleBase: string | undefined
  readonly #stats = new Map<string | undefined, SessionStats>()

  constructor(ctx: HostContext, consoleBase: string | undefined) {
    this.#ctx = ctx
    this.#consoleBase = consoleBase
    ctx.on('agent/disposed', ({ agent }) => this.#endSession(agent.session.header.id))
    ctx.effect(() => () => {
      for (const sessionId of this.#stats.keys()) this.#endSession(sessionId)
    })
  }

  getRootId(agent: Agent): string {
    return getDelegationChain(this.#ctx, agent).sessionIds[0] ?? agent.session.header.id
  }

  getStats(sessionId: string | undefined): SessionStats {
    const stats = this.#stats.get(sessionId) ?? new SessionStats()
    this.#stats.set(sessionId, stats)
    return stats
  }

  countCall(call: ClassifiedCall, entry: CallEntry): void {
    // In code mode, each call would otherwise count twice.
    if (isToolWrapper(call) && entry.verdict.effect === 'allow') return
    const stats = this.getStats(getRootSessionId(call))
    stats.callCount++
    if (entry.outcome === 'denied') stats.deniedCount++
    else if (entry.verdict.effect === 'ask') stats.askedCount++
    else if (hasShadowedRuling(entry)) stats.shadowedCount++
    if (entry.redacted) stats.redactedCount++
    if (stats.recentEntries.push(entry) > MAX_RECENT_ENTRIES) stats.recentEntries.shift()
  }

  readonly notify: Notifier = (call, notice) => {
    const sessionId = getRootSessionId(call)
    const stats = this.getStats(sessionId)
    const { notices } = stats
    if (notice.isShadow) stats.shadowNoticeCount++
    if (performance.now() < (notices.get(notice.text) ?? 0)) return false
    notices.set(notice.text, notice.once ? Infinity : performance.now() + NOTICE_INTERVAL_MS)
    if (notices.size > MAX_NOTICES) notices.delete(notices.keys().next().value ?? '')
    const root = sessionId !== undefined && call.tier === 'interactive' && this.#ctx.get('agents')?.get(sessionId)
    if (root) showNotice(root, 'acp', notice)
    return true
  }

  /** The page or the command that lists a session's calls. */
  getReviewLink(sessionId: string): string {
    return this.#consoleBase
      ? `${this.#consoleBase}/sessions/${encodeURIComponent(sessionId)}`
      : `reins audit list --session ${sessionId}`
  }

  #endSession(sessionId: string | undefined): void {
    const stats = this.#stats.get(sessionId)
    this.#stats.delete(sessionId)
    if (sessionId === undefined || !stats?.callCount) return
    const link = this.getReviewLink(sessionId)
    printRedactedWarning(`[ACP] Session receipt: ${formatStats(stats)} — review this session: ${link}`)
  }
}
