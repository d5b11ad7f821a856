// `bench undo [fileCount] [directory]`: undo beside a warm shadow-git snapshot before each call, in a generated repository.
// With a directory, the repository is kept there for the next run.
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getMedian, printColumns, roundFigure } from './support/measure.ts'
import { CALL_COUNT, changeFiles, getSourcePath, measureCall, type TurnCost } from './support/undo-workload.ts'

const ROUND_COUNT = 3
const [countArgument = '50000', keptDirectory] = process.argv.slice(2)
const fileCount = Number(countArgument)
if (keptDirectory) mkdirSync(keptDirectory, { recursive: true })
const root = realpathSync(keptDirectory ?? mkdtempSync(join(tmpdir(), 'reins-undo-')))
const [workspace, shadowDirectory, storeDirectory, home] = ['project', 'shadow.git', 'store', 'home'].map((name) =>
  join(root, name),
) as [string, string, string, string]
const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' }

function runGit(args: string[], extraEnv = {}): void {
  execFileSync('git', args, { cwd: workspace, env: { ...env, ...extraEnv }, stdio: ['ignore', 'ignore', 'inherit'] })
}

function takeShadowSnapshot(): void {
  for (const args of [['add', '-A'], ['write-tree']])
    runGit(args, { GIT_DIR: shadowDirectory, GIT_WORK_TREE: workspace })
}

function createRepository(): void {
  for (const directory of [workspace, home]) mkdirSync(directory)
  runGit(['init', '-q', '-b', 'main'])
  for (let start = 0; start < fileCount; start += 50_000) {
    const entries = Array.from({ length: Math.min(50_000, fileCount - start) }, (_, offset) => {
      const text = `export const value${start + offset} = ${start + offset}\n`.repeat(40)
      return `M 644 inline ${getSourcePath(start + offset)}\ndata ${text.length}\n${text}\n`
    })
    const parent = start > 0 ? 'from refs/heads/main^0\n' : ''
    const input = `commit refs/heads/main\ncommitter Test <test@example.com> 0 +0000\ndata 0\n${parent}${entries.join('')}`
    execFileSync('git', ['fast-import', '--quiet'], { cwd: workspace, env, input })
  }
  runGit(['reset', '-q', '--hard'])
  writeFileSync(join(workspace, '.gitignore'), '.env\n')
  writeFileSync(join(workspace, '.env'), 'PORT=3000\n')
  for (let index = 0; index < 25; index++) {
    appendFileSync(join(workspace, getSourcePath(index * 37)), '// uncommitted\n')
    writeFileSync(join(workspace, `note-${index}.md`), `Note ${index}\n`)
  }
  runGit(['init', '-q', '--bare', '-b', 'main', shadowDirectory])
  takeShadowSnapshot()
  runGit(['status', '--short'])
}

async function runShadowTurn(): Promise<TurnCost> {
  const cost = { wallMs: 0, cpuMs: 0 }
  for (let index = 0; index < CALL_COUNT; index++) {
    await measureCall(cost, takeShadowSnapshot)
    changeFiles(workspace, index)
  }
  return cost
}

function runUndoWorker<Result>(task: string, clockOffsetMs = 0): Result {
  const args = [
    join(import.meta.dirname, 'support/undo-worker.ts'),
    task,
    workspace,
    storeDirectory,
    String(clockOffsetMs),
  ]
  return JSON.parse(execFileSync(process.execPath, args, { env, encoding: 'utf8' })) as Result
}

function measureDiskMb(directory: string): number {
  return Number.parseInt(execFileSync('du', ['-sk', directory], { encoding: 'utf8' })) / 1024
}

try {
  if (!existsSync(workspace)) createRepository()
  const turns: Record<string, TurnCost[]> = {}
  const addTurn = (name: string, cost: TurnCost) => (turns[name] ??= []).push(cost)
  for (let index = 0; index < (fileCount > 100_000 ? 1 : ROUND_COUNT); index++) {
    rmSync(storeDirectory, { recursive: true, force: true })
    addTurn('shadow git', await runShadowTurn())
    addTurn('undo, first turn ever', runUndoWorker('turn'))
    addTurn('undo', runUndoWorker('turn', 600_000))
    addTurn('undo, 5 s between calls', runUndoWorker('paced-turn', 1_200_000))
  }
  const getMedianCost = (name: string, key: keyof TurnCost) =>
    getMedian((turns[name] ?? []).map((cost) => cost[key] ?? Number.NaN))
  const columns = Object.keys(turns).map((name) => {
    const isUndo = name !== 'shadow git'
    const cells = {
      'wall ms': getMedianCost(name, 'wallMs'),
      'CPU ms': getMedianCost(name, 'cpuMs'),
      'share of wall time (goal 0.25)': getMedianCost(name, 'wallMs') / getMedianCost('shadow git', 'wallMs'),
      'share of CPU time': getMedianCost(name, 'cpuMs') / getMedianCost('shadow git', 'cpuMs'),
      'added peak memory, MB (goal 50)': isUndo ? getMedianCost(name, 'memoryMb') : '',
    }
    return [name, cells] as const
  })
  console.log(`A turn of ${CALL_COUNT} unproved calls in a repository of ${fileCount} files`)
  printColumns(Object.fromEntries(columns))
  const [undoMb, shadowMb] = [measureDiskMb(storeDirectory), measureDiskMb(shadowDirectory)]
  console.log(
    `Disk after three turns: ${roundFigure(undoMb)} MB against ${roundFigure(shadowMb)} MB, a share of ${roundFigure(undoMb / shadowMb)} (goal 0.05)`,
  )
  console.table(runUndoWorker('named'))
} finally {
  if (!keptDirectory) rmSync(root, { recursive: true, force: true })
}
