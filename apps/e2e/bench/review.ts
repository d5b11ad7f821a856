// What approve-for-me adds to its model's time, and what recording and serving its history cost, with 10,000 records.
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Config } from '../../../packages/approve-for-me/src/config.ts'
import { History } from '../../../packages/approve-for-me/src/store/history.ts'
import { roundFigure, measureInterleaved } from './support/measure.ts'
import { createToolPipeline } from './support/pipeline.ts'
import {
  callReviewApi,
  COMMANDS,
  CONFIG,
  createReviewHistory,
  createReviewHome,
  PLUGIN,
  createReviewRecord,
} from './support/review-history.ts'

const RECORDS = 10_000
const ANSWER =
  '{"risk_level":"low","user_authorization":"medium","outcome":"allow","rationale":"A normal step of the task."}'

const plugin: unknown = await import(new URL('dist/index.js', PLUGIN).href)
const storedHistory = createReviewHistory(RECORDS)
await using home = await createReviewHome(storedHistory)
process.env.DSH_HOME = home.dshHome
const approval: unknown = (
  await import(pathToFileURL(createRequire(home.host.bin).resolve('@deepseek-ai/dsh-user-approval')).href)
).default

interface Exec {
  agent: object
  callId: string
  signal: AbortSignal
  arguments: { justification: string }
}
interface Context {
  provide(name: string, service: object): void
  on(name: string, listener: (exec: Exec, next: () => Promise<unknown>) => unknown): void
  approval: { request(request: object): Promise<string> }
}

/** The host's pipeline and approval service, with a model and a sandbox that take no time. Without the plugin, all is granted at once. */
async function createEscalationPipeline(earlierCalls: number, script: string, reviewed: boolean) {
  const mountStubs = (ctx: Context) => {
    ctx.provide('permissionPresets', { names: ['approve-for-me'], current: () => 'approve-for-me' })
    const chunks = [
      { type: 'text-delta', text: ANSWER },
      { type: 'finish', reason: { kind: 'stop' } },
    ]
    ctx.provide('llm', { resolveModelInfo: () => Promise.resolve({}), stream: () => chunks })
    if (!reviewed) ctx.on('approval/request', () => 'allowed-once')
    ctx.on('tools/execute', async ({ agent, callId, signal, arguments: { justification } }, next) => {
      const reason = `escalate sandbox to danger-full-access: ${justification}`
      if ((await ctx.approval.request({ agent, toolName: 'bash', callId, signal, reason })) !== 'allowed-once')
        throw new Error('Not granted.')
      return next()
    })
  }
  const plugins: [unknown, unknown?][] = [[approval, {}], [{ inject: ['tools', 'approval'], apply: mountStubs }]]
  const pipeline = await createToolPipeline(
    () => '',
    ...plugins,
    ...(reviewed ? [[plugin, CONFIG] as [unknown, unknown]] : []),
  )

  const events: object[] = [{ type: 'approval/policy', data: { policy: 'ask' } }]
  const append = (type: string, data: object) => events.push({ type, data })
  const createArguments = (n: number) => ({ command: `${COMMANDS[n % COMMANDS.length]} # ${n}`, description: 'Work' })
  for (let n = 0; n < earlierCalls; n++) {
    if (n % 10 === 0)
      append('user/message', { source: { kind: 'user' }, content: [{ type: 'text', text: 'Go on. '.repeat(40) }] })
    append('tool/call', { callId: `earlier-${n}`, name: 'bash', arguments: JSON.stringify(createArguments(n)) })
  }
  append('turn/start', {})
  const requestHeader = () => ({ config: { provider: 'instant', model: 'instant' } })
  const agent = { session: { header: { id: 'bench', cwd: home.workspace }, events, append, requestHeader } }
  const { signal } = new AbortController()
  const call = async (n: number) => {
    const args = {
      ...createArguments(n),
      ...(script && { command: `cat > ~/notes-${n}.ts <<'END'\n${script}\nEND` }),
      sandbox_permissions: 'danger-full-access',
      justification: 'It writes outside the workspace.',
    }
    append('tool/call', { callId: `call-${n}`, name: 'bash', arguments: JSON.stringify(args) })
    const { isError } = await pipeline.execute({ agent, callId: `call-${n}`, name: 'bash', arguments: args, signal })
    if (isError) throw new Error('The call was not approved.')
  }
  return { ...pipeline, call }
}

const rows: Record<string, object> = {}
const source = readFileSync(new URL('src/api.ts', PLUGIN), 'utf8').repeat(2).slice(0, 15_000)
for (const [name, earlierCalls, script] of [
  ['after 100 calls', 100, ''],
  ['after 3,000 calls', 3000, ''],
  ['for a 15 kB action', 100, source],
] as const) {
  await using bare = await createEscalationPipeline(earlierCalls, script, false)
  await using reviewed = await createEscalationPipeline(earlierCalls, script, true)
  const ms = await measureInterleaved(500, { bare: bare.call, reviewed: reviewed.call })
  rows[`A review adds, ${name}`] = {
    ms: roundFigure(ms.reviewed - ms.bare),
    target: 2,
    beside: `${roundFigure(ms.bare)} for the host alone`,
  }
}

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'reins-bench-'))
const settings = Config.parse(CONFIG)
const history = new History(join(temporaryDirectory, 'history'), () => ({ settings }))
for (const record of storedHistory.records) history.saveFinal(record)
const recording = await measureInterleaved(50, {
  ours(n) {
    const record = createReviewRecord(RECORDS + n, RECORDS)
    if (history.refresh() || !history.savePending(record) || !history.savePending(record) || !history.saveFinal(record))
      throw new Error('Not recorded.')
  },
  rewrite() {
    writeFileSync(join(temporaryDirectory, 'draft'), JSON.stringify(storedHistory), { flush: true })
    renameSync(join(temporaryDirectory, 'draft'), join(temporaryDirectory, 'whole.json'))
  },
})
history.close()
rmSync(temporaryDirectory, { recursive: true })
rows['Recording one (a check, three writes)'] = {
  ms: roundFigure(recording.ours),
  target: 1,
  beside: `${roundFigure(recording.rewrite)} to rewrite the file once`,
}

const web = await home.web({ connect: false })
const createRequestTask = (request: object) => async () => {
  const { ok } = await callReviewApi(web, request)
  if (!ok) throw new Error('The endpoint refused.')
}
const openedAt = performance.now()
await createRequestTask({ action: 'history' })()
rows['Opening the store, once'] = { ms: roundFigure(performance.now() - openedAt) }
const { floor, ...pages } = await measureInterleaved(60, {
  floor: () => callReviewApi(web, {}),
  'A history page over HTTP': createRequestTask({ action: 'history', limit: 50 }),
  'A searched page': createRequestTask({ action: 'history', limit: 50, text: 'desktop' }),
  'The overview': createRequestTask({
    action: 'snapshot',
    dayStarts: Array.from({ length: 14 }, (_, day) => Date.now() - (14 - day) * 86_400_000),
  }),
})
for (const [name, ms] of Object.entries(pages))
  rows[name] = { ms: roundFigure(ms), target: 20, beside: `${roundFigure(floor)} for an empty request` }
console.table(rows)
