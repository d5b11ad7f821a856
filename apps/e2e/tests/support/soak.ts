// Sends calls through the host's own tool pipeline and the built plugins, and prints the live heap after each fifth of them.
// Arguments: the number of calls and of sessions. Needs --expose-gc and a DSH_HOME.
import { setTimeout } from 'node:timers/promises'
import * as acp from '@dsh-reins/acp-govern'
import { createToolPipeline } from '../../bench/support/pipeline.ts'
import { SECRET } from './home.ts'

const [callCount, sessionCount] = process.argv.slice(2).map(Number)
let callIndex = 0
await using pipeline = await createToolPipeline(
  () => `line ${callIndex} ${callIndex % 9 ? '' : SECRET}\n`.repeat(20),
  [acp, { token: '' }],
)
const commands = [
  () => `cat f${callIndex}.txt`,
  () => `touch d${callIndex}/f`,
  () => `tool${callIndex} --x`,
  () => `git push -f origin b${callIndex}`,
]

const heaps = []
for (let session = 1; session <= sessionCount; session++) {
  const agent = { session: { header: { id: `session-${session}`, cwd: `${process.env.DSH_HOME}/w${session % 50}` } } }
  const { signal } = new AbortController()
  for (let remaining = callCount / sessionCount; remaining > 0; remaining--, callIndex++) {
    await pipeline.execute({
      callId: `call-${callIndex}`,
      name: 'bash',
      arguments: { command: commands[callIndex % 4]() },
      agent,
      signal,
    })
  }
  pipeline.ctx.emit('agent/disposed', { agent })
  if (session % (sessionCount / 5) > 0) continue
  await setTimeout(10)
  gc()
  heaps.push(process.memoryUsage().heapUsed)
}
console.log(JSON.stringify(heaps))
