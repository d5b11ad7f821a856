import type { ChildProcess } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { type ExitWatcher, runAfterExit } from '@dsh-reins/core/base'
import { execa } from 'execa'

const MAX_OUTPUT_CHARS = 8_000_000
const PIPE_DRAIN_MS = 200

export type Env = Record<string, string | undefined>

export interface ProcessOutput {
  stdout: string
  stderr: string
}

export interface ProcessResult extends ProcessOutput {
  exitCode: number | null
  signal: NodeJS.Signals | null
}

export interface SpawnOptions {
  cwd?: string | undefined
  /** The complete environment. The default is `process.env`. */
  env?: Env | undefined
  /** Aborting kills the process group immediately. */
  signal?: AbortSignal | undefined
  /** Opens a writable pipe on this file descriptor: stdin, or a duplex descriptor 3. */
  duplex?: 0 | 3
  onOutput?: ((output: ProcessOutput) => void) | undefined
}

export interface ManagedProcess {
  pid: number | undefined
  pipes: ChildProcess['stdio']
  output: ProcessOutput
  /** Never rejects: a program that cannot be spawned has exit code 127. */
  exited: Promise<ProcessResult>
  /** Sends SIGTERM to the process, and SIGKILL to its group after `graceMs`. */
  stop(graceMs?: number): Promise<ProcessResult>
}

/** Sends `signal` to `pid`, and returns whether that process exists. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

export const isProcessAlive = (pid: number): boolean => sendSignal(pid, 0)

const KILL_GROUPS_SCRIPT = '[ "$last" ] || exit; kill -s TERM -- $last; sleep 2; kill -s KILL -- $last'
const processGroups = new Set<number>()
let reaper: ExitWatcher | undefined

/** The pid of the shell that kills the child processes if this process exits first. */
export const getReaperPid = (): number | undefined => reaper?.pid

/** Unlike execa's `cleanup` option, this also works when the parent receives SIGKILL. */
function killOnParentExit(child: ChildProcess): void {
  if (child.pid === undefined) return
  const group = -child.pid
  const updateReaper = () => (reaper ??= runAfterExit(KILL_GROUPS_SCRIPT)).sendLine([...processGroups].join(' '))
  processGroups.add(group)
  updateReaper()
  child.on('exit', () => {
    processGroups.delete(group)
    updateReaper()
  })
}

/** Keeps the tail of each stream. execa's `maxBuffer` would keep the head and close the stream. */
function captureOutput(child: ChildProcess, onOutput: SpawnOptions['onOutput']): ProcessOutput {
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text
      if (output[stream].length > MAX_OUTPUT_CHARS) output[stream] = output[stream].slice(-MAX_OUTPUT_CHARS / 2)
      onOutput?.(output)
    })
  }
  // A detached grandchild can hold the pipes open indefinitely. The immediate runs after pending reads.
  const closePipes = () => setImmediate(() => child.stdio.forEach((pipe) => pipe?.destroy()))
  child.on('exit', () => setTimeout(closePipes, PIPE_DRAIN_MS).unref())
  return output
}

/** Starts a program in its own process group, which does not outlive this process. */
export function startProcess([program = '', ...args]: readonly string[], options: SpawnOptions = {}): ManagedProcess {
  const { cwd = process.cwd(), env = process.env, signal, onOutput, duplex } = options
  const subprocess = execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    stdio: [duplex === 0 ? 'pipe' : 'ignore', 'pipe', 'pipe', duplex === 3 ? 'pipe' : 'ignore'],
    buffer: false,
    reject: false,
    detached: true,
    killDescendants: true,
    killSignal: 'SIGKILL',
    ...(signal && { cancelSignal: signal }),
  })
  const child = subprocess.nodeChildProcess
  killOnParentExit(child)
  const output = captureOutput(child, onOutput)
  const exited = subprocess.then(({ shortMessage = '' }): ProcessResult => {
    if (child.pid === undefined) return { stdout: '', stderr: shortMessage, exitCode: 127, signal: null }
    return { ...output, exitCode: child.exitCode, signal: child.signalCode }
  })
  const stop = (graceMs = 8000) => {
    // A second SIGTERM would make dsh skip its teardown.
    if (child.killed || !child.kill('SIGTERM')) return exited
    const timer = setTimeout(() => subprocess.kill(), graceMs)
    return exited.finally(() => clearTimeout(timer))
  }
  return { pid: child.pid, pipes: child.stdio, output, exited, stop }
}

/** Runs a program and returns its stdout. On a non-zero exit code, throws `message` followed by its output. */
export async function runOrThrow(message: string, argv: readonly string[], options?: SpawnOptions): Promise<string> {
  const { stdout, stderr, exitCode } = await startProcess(argv, options).exited
  options?.signal?.throwIfAborted()
  if (exitCode !== 0) throw new Error(`${message}\n${`${stdout}\n${stderr}`.trim().slice(-4000)}`)
  return stdout
}

/** The pids of the processes whose environment contains `entry` (`NAME=value`). Empty on systems without /proc. */
export function findProcessesByEnv(entry: string): number[] {
  if (process.platform !== 'linux') return []
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && pid !== process.pid && readProcFile(pid, 'environ').split('\0').includes(entry))
}

/** Returns an empty string when the process has exited or belongs to another user. */
export function readProcFile(pid: number | 'self', file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}
