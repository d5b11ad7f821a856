// Each `reins` command from start to exit, beside `node -e 0`. The `audit` topic has large logs.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { bash, createHome, type Home } from '@dsh-reins/testkit'
import { ROOT } from '../../../scripts/release/workspace.ts'
import { compareToFloor, measureInterleaved } from './support/measure.ts'

const COMMAND = 'git push --force origin main'
const SCRIPT = Array.from({ length: 1000 }, (_, line) => `grep -n todo src/${line}.ts | head -3`).join('\n')
const RULES = Array.from(
  { length: 500 },
  (_, n) => `  - { id: r${n}, effect: ask, match: { command: tool${n} run }, examples: { matches: tool${n} run } }`,
)

await using bare = await createHome()
await using used = await createHome({ plugins: [join(ROOT, 'packages/acp-govern')] })
await used.headless(Array.from({ length: 100 }, (_, step) => bash(`echo ${step}`)))
writeFileSync(join(bare.workspace, 'large.yaml'), ['rules:', ...RULES].join('\n'))

const content = JSON.stringify({ risk_level: 'low', user_authorization: 'high', outcome: 'allow', rationale: 'Fine.' })
const chunk = JSON.stringify({ choices: [{ delta: { content }, finish_reason: 'stop' }] })
await using model = createServer((_, response) => response.end(`data: ${chunk}\n\ndata: [DONE]\n\n`))
await once(model.listen(0, '127.0.0.1'), 'listening')
const baseUrl = `http://127.0.0.1:${(model.address() as AddressInfo).port}`

const node = (home: Home, args: string[]) => () =>
  promisify(execFile)(process.execPath, args, {
    cwd: home.workspace,
    env: { DSH_HOME: home.dshHome, HOME: home.userHome },
  })
const reins = (home: Home, ...args: string[]) => node(home, [join(ROOT, 'apps/cli/dist/index.js'), ...args])

const { floor, ...commands } = await measureInterleaved(40, {
  floor: node(bare, ['-e', '0']),
  'policy init': reins(used, 'policy', 'init'),
  explain: reins(bare, 'explain', COMMAND),
  'explain, with the starter policy': reins(used, 'explain', COMMAND),
  'explain, with 500 rules': reins(bare, 'explain', '--policy', 'large.yaml', COMMAND),
  'explain, a script of 1,000 lines': reins(bare, 'explain', SCRIPT),
  'policy check, the starter policy': reins(used, 'policy', 'check'),
  'policy check, 500 rules': reins(bare, 'policy', 'check', 'large.yaml'),
  'audit list, 100 records': reins(used, 'audit', 'list'),
  'audit verify': reins(used, 'audit', 'verify'),
  'audit html': reins(used, 'audit', 'html'),
  'audit checkpoint': reins(used, 'audit', 'checkpoint'),
  'review eval, 10 cases, an instant model': reins(
    bare,
    ...`review eval --base-url ${baseUrl} --model any --category routine --limit 10`.split(' '),
  ),
})
console.table(
  Object.fromEntries(Object.entries(commands).map(([name, ms]) => [`${name}, ms`, compareToFloor(floor, ms)])),
)
