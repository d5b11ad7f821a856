import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const CALL_COUNT = 20

export interface TurnCost {
  wallMs: number
  cpuMs: number
  memoryMb?: number
}

/** 20 files a directory, three levels deep. */
export function getSourcePath(index: number): string {
  return `packages/package-${Math.floor(index / 1000)}/module-${Math.floor(index / 20) % 50}/file-${index}.ts`
}

/** What each unproved call does: it changes a tracked file and an untracked one. */
export function changeFiles(workspace: string, callIndex: number): void {
  for (const path of [getSourcePath(callIndex * 41), `note-${callIndex}.md`])
    appendFileSync(join(workspace, path), `// ${Date.now()}\n`)
}

/** The CPU time of this process and, on Linux, of the children that it has waited for. */
function getCpuMs(): number {
  const { user, system } = process.cpuUsage()
  const childTicks = existsSync('/proc/self/stat')
    ? readFileSync('/proc/self/stat', 'utf8').split(' ').slice(15, 17)
    : []
  return (user + system) / 1000 + childTicks.reduce((total, ticks) => total + Number(ticks) * 10, 0)
}

/** Adds the time that `task` takes to `cost`. */
export async function measureCall(cost: TurnCost, task: () => unknown): Promise<void> {
  const [startCpuMs, startMs] = [getCpuMs(), performance.now()]
  await task()
  cost.wallMs += performance.now() - startMs
  cost.cpuMs += getCpuMs() - startCpuMs
}
