// Runs one task of the undo benchmark in a new process, so that loading, compiling and memory are counted. Prints JSON.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { localScene } from '@dsh-reins/core/policy'
import { classifyCall } from '@dsh-reins/core/shell'
import { getMedian, roundFigure } from './measure.ts'
import { CALL_COUNT, changeFiles, getSourcePath, measureCall, type TurnCost } from './undo-workload.ts'

const [task, workspace = '', storeDirectory = '', clockOffsetMs] = process.argv.slice(2)

/** Runs `effect` as a call, and adds to `cost` what undo does before and after it. */
async function runCall(cost: TurnCost, toolName: string, args: object, effect: () => void): Promise<void> {
  const classification = classifyCall(toolName, args)
  const call = {
    key: crypto.randomUUID(),
    callId: 'call',
    sessionId: 'bench',
    summary: toolName,
    classification,
    pathContext: localScene(workspace),
  }
  const loadUndo = () =>
    import('@dsh-reins/core/undo').then((undo) => ({ undo, store: new undo.UndoStore(storeDirectory) }))
  await measureCall(cost, async () => {
    const { undo, store } = await loadUndo()
    // As under the gate: one plan for the verdict, and one just before the call runs.
    await undo.planBackup(store, call)
    await undo.beginBackup(store, call, await undo.planBackup(store, call))
  })
  effect()
  await measureCall(cost, () => loadUndo().then(({ undo, store }) => undo.finishBackup(store, call.key)))
}

async function runTurn(pauseMs: number): Promise<TurnCost> {
  // The clock is advanced instead of waiting. The turn starts long after the previous one, so its checkpoint is stale.
  const getRealTime = Date.now
  let offsetMs = Number(clockOffsetMs)
  Date.now = () => getRealTime() + offsetMs
  classifyCall('bash', { command: 'npm test' })
  const initialKb = process.resourceUsage().maxRSS
  const cost = { wallMs: 0, cpuMs: 0 }
  for (let index = 0; index < CALL_COUNT; index++, offsetMs += pauseMs)
    await runCall(cost, 'bash', { command: 'npm test' }, () => changeFiles(workspace, index))
  return { ...cost, memoryMb: (process.resourceUsage().maxRSS - initialKb) / 1024 }
}

async function measureNamedCalls(): Promise<object> {
  const overwriteCosts: TurnCost[] = []
  for (let index = 0; index < 200; index++) {
    const [cost, path] = [{ wallMs: 0, cpuMs: 0 }, getSourcePath(index % 20)]
    const content = `export const revision = ${Date.now() + index}\n`.repeat(40)
    await runCall(cost, 'write', { file_path: path, content }, () => writeFileSync(join(workspace, path), content))
    overwriteCosts.push(cost)
  }
  const [directory, data] = [join(workspace, 'data'), Buffer.alloc(50_000, 1)]
  mkdirSync(directory)
  for (let index = 0; index < 10_000; index++) writeFileSync(join(directory, `${index}.bin`), data)
  const deletionCost = { wallMs: 0, cpuMs: 0 }
  await runCall(deletionCost, 'bash', { command: 'rm -r data' }, () => rmSync(directory, { recursive: true }))
  const toRow = (costs: TurnCost[]) => ({
    'added wall ms': roundFigure(getMedian(costs.map(({ wallMs }) => wallMs))),
    'added CPU ms': roundFigure(getMedian(costs.map(({ cpuMs }) => cpuMs))),
  })
  return {
    'Overwrite one small file (goal 2 ms)': toRow(overwriteCosts),
    'Delete 10,000 untracked files, 500 MB': toRow([deletionCost]),
  }
}

console.log(JSON.stringify(await (task === 'named' ? measureNamedCalls() : runTurn(task === 'paced-turn' ? 5000 : 0))))
