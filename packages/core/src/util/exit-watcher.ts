// A process that receives SIGKILL runs no handlers, so cleanup that must always happen is delegated to a detached
// shell.
import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'

export interface ExitWatcher extends Disposable {
  pid: number | undefined
  /** Sets `$last` for the script. */
  sendLine(line: string): void
  /** Runs the script now, and waits for the shell to exit. */
  finish(): Promise<void>
}

/** Starts a shell that runs `script` when this process exits for any reason. Disposing the watcher cancels it. */
export function runAfterExit(script: string, ...args: string[]): ExitWatcher {
  const watcherScript = `while read -r line; do last=$line; done; ${script}`
  const shell = spawn('/bin/sh', ['-c', watcherScript, 'sh', ...args], {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const closed = new Promise((resolve) => shell.on('close', resolve))
  // Ignore spawn and pipe errors: the caller's normal cleanup does not depend on the watcher.
  for (const emitter of [shell, shell.stdin]) emitter.on('error', () => {})
  shell.unref()
  ;(shell.stdin as Socket).unref()
  return {
    pid: shell.pid,
    sendLine: (line) => void shell.stdin.write(`${line}\n`),
    async finish() {
      shell.ref()
      shell.stdin.end()
      await closed
    },
    [Symbol.dispose]: () => void shell.kill('SIGKILL'),
  }
}
