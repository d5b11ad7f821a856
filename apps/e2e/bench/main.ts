// `bench` runs every benchmark in this directory; `bench <topic> [args]` runs one. Each gets a process of its own.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import '../../../scripts/default-host.ts'

const topics = readdirSync(import.meta.dirname).flatMap((file) => /^(?!main\.)(.+)\.ts$/.exec(file)?.[1] ?? [])
const [chosen, ...args] = process.argv.slice(2)

if (chosen !== undefined && !topics.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${topics.join(', ')}.`)
  process.exit(2)
}
for (const topic of chosen === undefined ? topics : [chosen]) {
  console.log(`\n## ${topic}\n`)
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${topic}.ts`), ...args], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
