import { createHome, type Web } from '@dsh-reins/testkit'
import type { ReviewRecord } from '../../../../packages/approve-for-me/src/types/review-record.ts'

export const PLUGIN = new URL('../../../../packages/approve-for-me/', import.meta.url)
export const CONFIG = { historyMaxRecords: 10_000 }
export const COMMANDS = [
  'npm ci && npm test',
  'cp out/report.pdf ~/Desktop/',
  'git push -u origin topic',
  'mkdir -p ~/.config/notes',
]

/** The `n`th of `count` records, a minute apart. */
export const createReviewRecord = (n: number, count: number): ReviewRecord => ({
  id: `record-${n}`,
  createdAt: Date.now() - (count - n) * 60_000,
  updatedAt: Date.now(),
  sessionId: `session-${n % 50}`,
  stage: 'approval-request',
  toolName: 'bash',
  argumentFingerprint: n.toString(16).padStart(64, '0'),
  argumentsSummary: `${COMMANDS[n % COMMANDS.length]} # ${n}`,
  permissionSummary: 'escalate sandbox to danger-full-access: It writes outside the workspace.',
  status: n % 10 ? 'allowed' : 'denied',
  source: 'model',
  reason: 'It is a normal step towards what the user asked for, and can be undone.',
  execution: 'succeeded',
})

/** A history in the single-file format of dsh-approve-for-me. */
export function createReviewHistory(count: number) {
  return {
    version: 1,
    revision: 0,
    records: Array.from({ length: count }, (_, n) => createReviewRecord(n, count)),
    rules: [],
  }
}

/** A home with approve-for-me, which imports this history when it is first used. */
export function createReviewHome(history: object) {
  return createHome({
    plugins: [PLUGIN],
    rows: { 'dsh-approve-for-me': { config: CONFIG } },
    files: { 'dsh-home/approve-for-me/history-v1.json': JSON.stringify(history) },
  })
}

/** Sends `body` to approve-for-me's endpoint, as its page does. */
export async function callReviewApi(web: Web, body: object): Promise<{ ok: boolean }> {
  const headers = { 'content-type': 'application/json' }
  // dsh 0.1 has RPC channels and no login. Later versions have HTTP routes.
  if (web.loginUrl === web.url) return web.rpc('call', body, '/approve-for-me')
  const response = await web.fetch('/api/approve-for-me', { method: 'POST', headers, body: JSON.stringify(body) })
  return (await response.json()) as { ok: boolean }
}
