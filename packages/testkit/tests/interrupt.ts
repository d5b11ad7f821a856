import { randomUUID } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { vi } from 'vitest'
import { findProcessesByEnv, readProcFile } from '../src/host/process.ts'
import { createDirectory, createPlugin, startCli } from './support.ts'

export const POLL_OPTIONS = { timeout: 60_000, interval: 100 }

/** Each signal, with the expected exit code. */
export const SIGNALS = [
  ['SIGINT', 130],
  ['SIGKILL', null],
]

const findProcesses = (text) =>
  readdirSync('/proc').filter((pid) => readProcFile(Number(pid), 'cmdline').includes(text))

/** Creates a plugin that starts a detached process and then blocks. `getOptions` decides where that code runs. */
export function createHangingPlugin(getOptions = (code) => ({ apply: code })) {
  const marker = `detached-${randomUUID()}`
  const code = `spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)', '${marker}'], { detached: true })
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`
  return { source: createPlugin(getOptions(code)), isBlocked: () => findProcesses(marker).length > 0, marker }
}

/** Sends `signal` to a run once it is blocked, and returns the processes and files that remain. */
export async function interruptRun(signal, { source, isBlocked, marker }, { args = [], env = {} } = {}) {
  const [temporaryDirectory, cwd] = [createDirectory(), createDirectory()]
  const run = startCli([source, ...args], { cwd, env: { ...env, TMPDIR: temporaryDirectory } })
  await vi.waitUntil(isBlocked, POLL_OPTIONS)
  process.kill(run.pid, signal)
  const { exitCode } = await run.exited
  const listFiles = () => [...readdirSync(temporaryDirectory), ...readdirSync(cwd)]
  const filesAtExit = listFiles()
  const listProcesses = () => [
    ...findProcesses(marker ?? temporaryDirectory),
    ...findProcesses(temporaryDirectory),
    ...findProcessesByEnv(`TMPDIR=${temporaryDirectory}`),
  ]
  // Ignore the timeout: the caller asserts on the processes that remain after `POLL_OPTIONS.timeout`.
  await vi.waitUntil(() => listProcesses().length === 0, POLL_OPTIONS).catch(() => {})
  return { exitCode, remaining: [...listProcesses(), ...(signal === 'SIGKILL' ? listFiles() : filesAtExit)] }
}
