import { execa } from 'execa'
import { type ProcessResult, MAX_STDOUT_BYTES } from './process-result.ts'
import { KILL_GRACE_MS, type Watchdog } from './watchdog.ts'

const MAX_STDERR_CHARS = 64 * 1024

export interface ProcessOptions {
  cwd: string
  env: Record<string, string>
  timeoutMs: number
  signal: AbortSignal
  onStart?: ((pid: number) => void) | undefined
  /** Called for each chunk on stdout or stderr. */
  onOutput?: (() => void) | undefined
  /** Called with the tail of stderr after each chunk. */
  onStderr?: ((tail: string) => void) | undefined
}

/** Runs a program without a shell or inherited variables. It is stopped with SIGINT, on which asc cleans up. */
export async function runProcess(
  file: string,
  argv: readonly string[],
  options: ProcessOptions,
  watchdog: Watchdog,
): Promise<ProcessResult> {
  const child = execa(file, argv, {
    cwd: options.cwd,
    env: options.env,
    extendEnv: false,
    stdin: 'ignore',
    buffer: false,
    reject: false,
    timeout: options.timeoutMs,
    cancelSignal: options.signal,
    killSignal: 'SIGINT',
    killDescendants: true,
    forceKillAfterDelay: KILL_GRACE_MS,
  })
  const unwatch = child.pid === undefined ? undefined : watchdog.watchProcessGroup(child.pid)
  if (child.pid !== undefined) options.onStart?.(child.pid)
  const chunks: Buffer[] = []
  let stdoutBytes = 0
  let stderr = ''
  child.stdout.on('data', (chunk: Buffer) => {
    options.onOutput?.()
    stdoutBytes += chunk.length
    if (stdoutBytes <= MAX_STDOUT_BYTES) chunks.push(chunk)
    else child.kill()
  })
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    options.onOutput?.()
    stderr += text
    // Drop whole lines, because redaction cannot recognize a partial secret.
    if (stderr.length > MAX_STDERR_CHARS) stderr = stderr.slice(-MAX_STDERR_CHARS).replace(/^.*\n?/, '')
    options.onStderr?.(stderr)
  })
  const result = await child
  unwatch?.()
  const overflowed = stdoutBytes > MAX_STDOUT_BYTES
  return {
    exitCode: result.exitCode ?? null,
    stdout: overflowed ? '' : Buffer.concat(chunks).toString(),
    stderr,
    exceededTimeoutMs: result.timedOut ? options.timeoutMs : undefined,
    aborted: result.isCanceled,
    overflowed,
    spawnError: result.exitCode === undefined && !result.signal ? (result.code ?? result.originalMessage) : undefined,
  }
}
