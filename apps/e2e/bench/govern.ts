// What acp-govern adds to one tool call in the real host's pipeline, locally and with a gateway.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as acp from '@dsh-reins/acp-govern'
import { createHome } from '@dsh-reins/testkit'
import { ROOT } from '../../../scripts/release/workspace.ts'
import { roundFigure, measureInterleaved } from './support/measure.ts'
import { createToolPipeline } from './support/pipeline.ts'

const SOURCE = readFileSync(join(ROOT, 'node_modules/@types/node/fs.d.ts'), 'utf8')
const COMMANDS = [
  'git status --short && git diff --stat',
  'grep -rn "TODO" src | head -40',
  'npm test 2>&1 | tail -30',
  'sed -n 1,80p src/index.ts',
  'mkdir -p out && cp src/*.ts out/',
  'python3 -m pytest tests/test_api.py -x -q',
  'find . -name "*.md" | xargs wc -l',
  'rm -rf dist && npm run build',
]
const POLICY = JSON.stringify({
  rules: Array.from({ length: 50 }, (_, id) => ({
    id: `rule-${id}`,
    effect: 'deny',
    match: id % 2 ? { command: `tool${id} deploy` } : { path: `secrets-${id}/**`, access: 'write' },
  })),
})

await using home = await createHome({
  files: { 'workspace/src/index.ts': '', 'workspace/.git/HEAD': '' },
})
process.env.DSH_HOME = home.dshHome
process.chdir(home.workspace)

let outputChars = 0
let offset = 0
const output = () => SOURCE.slice((offset = (offset + 997) % 100_000), offset + outputChars)
const createCall = (turn: number) => ({ command: COMMANDS[turn % COMMANDS.length], description: 'Work' })

const server = fork(join(import.meta.dirname, 'support/allowing-gateway.ts'))
const governBase = `http://127.0.0.1:${String((await once(server, 'message'))[0])}`
await using bare = await createToolPipeline(output)
await using local = await createToolPipeline(output, [acp, { token: '' }])
await using remote = await createToolPipeline(output, [acp, { token: 'gsk_benchmark', governBase }])

async function twoFetches(turn: number): Promise<void> {
  const call = {
    tool_name: 'bash',
    tool_input: createCall(turn),
    call_id: `call-${turn}`,
    cwd: home.workspace,
    agent_tier: 'background',
  }
  const headers = { authorization: 'Bearer gsk_benchmark', 'content-type': 'application/json' }
  for (const [path, body] of [
    ['tool-use', call],
    ['tool-output', { ...call, tool_output: output() }],
  ] as const) {
    await (await fetch(`${governBase}/govern/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json()
  }
}

const calls: Record<string, object> = {}
for (const [name, chars, policy] of [
  ['2 kB of output', 2048, undefined],
  ['20 kB', 20_480, undefined],
  ['2 kB, 50 more rules', 2048, POLICY],
] as const) {
  outputChars = chars
  if (policy) await home.write('dsh-home/reins/policy.yaml', policy)
  const near = await measureInterleaved(5000, {
    bare: (turn) => bare.call('bash', createCall(turn)),
    local: (turn) => local.call('bash', createCall(turn)),
  })
  const far = await measureInterleaved(1500, { gateway: (turn) => remote.call('bash', createCall(turn)), twoFetches })
  calls[name] = {
    'bare call, ms': roundFigure(near.bare),
    'added locally, ms': roundFigure(near.local - near.bare),
    'added with a gateway, ms': roundFigure(far.gateway - near.bare),
    'two fetches, ms': roundFigure(far.twoFetches),
    'gateway / fetches': roundFigure((far.gateway - near.bare) / far.twoFetches),
  }
}
server.disconnect()
console.table(calls)
