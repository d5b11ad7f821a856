import { lacks } from '@dsh-reins/testkit'
import { expect, it, vi } from 'vitest'
import { createTeam } from './support/gateway.ts'
import { startPostgres } from './support/postgres.ts'

const LIMIT = 150
const POLICY = `limits: [{ id: limitedCounts, calls: ${LIMIT}, per: hour, match: { command: make } }]`

it.skipIf(lacks('postgres'))(
  'loses no reply, exceeds no limit and mixes no tenants while a replica and the database crash',
  async () => {
    await using postgres = await startPostgres()
    await using team = createTeam({ policy: POLICY, databaseUrl: postgres.url })
    const tenants = ['acme', 'globex']
    const keys = await Promise.all(tenants.map((tenant) => team.createKey('ada', '--tenant', tenant, '--admin')))
    const replicas = await Promise.all([team.startReplica(), team.startReplica()])

    const replies = []
    let sentCount = 0
    let phase = 0
    // Each phase sends more rate-limited calls, so that the limit is reached only after both failures, with both replicas running.
    const phaseBudgets = [60, 110, 110, 400]
    const limitedCounts = [0, 0]
    const workers = Array.from({ length: 24 }, async (_, worker) => {
      const tenant = worker % 2
      while (phase < phaseBudgets.length && sentCount < 200_000) {
        const isLimited =
          ++sentCount % 3 === 0 && limitedCounts[tenant] < phaseBudgets[phase] && phase !== 2 && ++limitedCounts[tenant]
        const command = `${isLimited ? 'make' : 'echo'} ${tenants[tenant]}`
        const startPhase = phase
        const reply = await replicas[(worker >> 1) % 2].requestDecision(keys[tenant], command).catch(() => undefined)
        if (reply) replies.push({ ...reply, tenant, isLimited, startPhase })
      }
    })
    const waitUntil = (condition) => vi.waitFor(() => expect(condition()).toBe(true), 60_000)
    const waitForReplies = (count, predicate) => {
      const startIndex = replies.length
      return waitUntil(() => replies.slice(startIndex).filter(predicate).length >= count)
    }

    try {
      await waitForReplies(300, ({ id }) => id)
      phase = 1
      await replicas[0].stop('SIGKILL')
      await waitForReplies(100, ({ id }) => id)
      replicas[0] = await team.startReplica()
      await postgres.crashServer()
      phase = 2
      await waitForReplies(100, ({ startPhase }) => startPhase === 2)
      expect((await fetch(`${replicas[1].url}/health`)).status).toBe(503)
      const duringOutage = replies.filter(({ startPhase }) => startPhase === 2)
      expect(new Set(duringOutage.map(({ decision }) => decision))).toEqual(new Set(['deny']))
      await postgres.startServer()
      await waitForReplies(100, ({ id }) => id)
      phase = 3
      await waitUntil(() => limitedCounts.every((count) => count === phaseBudgets[3]))
    } finally {
      phase = phaseBudgets.length
      await Promise.all(workers)
    }

    for (const [tenant, name] of tenants.entries()) {
      const records = await replicas[tenant].readRecords(keys[tenant])
      const recordedEffects = new Map(records.map(({ id, verdict }) => [id, verdict.effect]))
      const tenantReplies = replies.filter((reply) => reply.tenant === tenant)
      const unrecorded = tenantReplies.filter(({ id, decision }) => recordedEffects.get(id) !== decision)
      expect(
        unrecorded.filter(({ decision, reason }) => decision !== 'deny' || !reason.includes('cannot record')),
      ).toEqual([])
      expect(records.filter((record) => record.tenant !== name || !record.summary.endsWith(name))).toEqual([])
      expect(
        records.filter(({ summary, verdict }) => summary.startsWith('make') && verdict.effect === 'allow'),
      ).toHaveLength(LIMIT)
      expect(
        tenantReplies.filter(({ isLimited, decision }) => isLimited && decision === 'allow').length,
      ).toBeLessThanOrEqual(LIMIT)
    }
  },
)
