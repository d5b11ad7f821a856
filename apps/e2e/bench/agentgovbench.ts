// AgentGovBench against the gateway and acp-govern on the real host, loaded and scored by the benchmark's own code.
// Arguments: a checkout of github.com/agentic-control-plane/agentgovbench, and optionally one category. Needs PyYAML.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { startAgent } from './agentgovbench/agent.ts'
import { play } from './agentgovbench/play.ts'
import type { Scenario } from './agentgovbench/scenario.ts'

if (process.argv[2] === undefined) {
  console.log('Skipped: pass the path of a checkout of agentic-control-plane/agentgovbench.')
} else {
  await using agent = await startAgent()
  const script = join(import.meta.dirname, 'agentgovbench/score.py')
  const scorer = spawn('python3', ['-B', script, ...process.argv.slice(2)], { stdio: ['pipe', 'pipe', 'inherit'] })
  const closed = once(scorer, 'close')
  for await (const line of createInterface(scorer.stdout)) {
    if (line.startsWith('{')) scorer.stdin.write(`${JSON.stringify(await play(agent, JSON.parse(line) as Scenario))}\n`)
    else console.log(line)
  }
  process.exitCode = (await closed)[0] as number
}
