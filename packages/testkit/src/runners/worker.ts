import { realpathSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { getCachePath } from '../host/cache.ts'
import { type Env, type ProcessResult, startProcess } from '../host/process.ts'
import type { Baseline, Plan } from '../model/plan.ts'
import type { Assertion } from '../model/report.ts'
import type { StageListener } from '../model/request.ts'
import { distPath, packageRoot, requireHere } from '../package.ts'
import type { HostSetup } from '../probe/host-process.ts'
import { ChannelClosedError, openChannel, type Remote } from '../util/channel.ts'
import type { Mounts, Runner } from './runner.ts'

export interface WorkerSetup extends HostSetup {
  /** Added to `env` for `dsh plugin`. */
  pnpmEnv: Env
  /** Whether the worker has its own process and network namespaces. */
  isIsolated: boolean
}

/** The methods of the first process in a runner. */
export interface Worker {
  runProgram(argv: string[], options: { cwd: string; env: Env }): Promise<ProcessResult>
  recordBaseline(setup: WorkerSetup, profile: string): Promise<Baseline>
  runInstallScripts(setup: WorkerSetup, profile: string): Promise<ProcessResult>
  /** Runs the stages from `assemble` to `recover`, and returns assertions for the `cleanup` stage. */
  runLifecycle(setup: WorkerSetup, plan: Plan): Promise<Assertion[]>
}

export interface WorkerEvents extends StageListener {
  saveText(path: string, text: string): void
  saveImage(path: string, base64: string): void
}

export type WorkerHandle = Remote<Worker> & AsyncDisposable

/** Starts a worker in `runner`. Disposing of the handle, or aborting `signal`, kills every process in it. */
export async function startWorker(
  runner: Runner,
  { root, readOnly }: Omit<Mounts, 'tmpfs'>,
  events: Partial<WorkerEvents>,
  signal: AbortSignal,
): Promise<WorkerHandle> {
  const playwright = dirname(realpathSync(requireHere.resolve('playwright-core/package.json')))
  const toolHome = join(root, 'tool-home')
  // dsh 0.1 links all its packages here. On a disk, creating and deleting the links takes a tenth of a run.
  const hostLinks = join(root, 'dsh-home/profiles/node_modules')
  await Promise.all([toolHome, hostLinks].map((directory) => mkdir(directory, { recursive: true })))
  // Mounted as /etc/passwd, so that os.userInfo() also returns the private home.
  const passwd = `tester:x:${process.getuid?.()}:${process.getgid?.()}::${join(root, 'user-home')}:/bin/sh\n`
  await writeFile(join(root, 'passwd'), passwd)
  const mounts = {
    root,
    readOnly: [distPath(), join(packageRoot, 'package.json'), playwright, ...readOnly],
    tmpfs: [getCachePath('store'), hostLinks],
  }
  const workerEnv = { HOME: toolHome, PATH: runner.path, NODE_PATH: dirname(playwright) }
  const { argv, env, cleanUp } = runner.buildCommand(distPath('worker.js'), mounts, workerEnv)
  const child = startProcess(argv, { cwd: root, env, signal, duplex: 0 })
  const worker = openChannel<Worker>(child.pipes[1] as Readable, child.pipes[0] as Writable, events)
  const explainError = async (error: unknown): Promise<never> => {
    signal.throwIfAborted()
    if (!(error instanceof ChannelClosedError)) throw error
    const exit = await child.stop(1000)
    const status = exit.signal ?? `code ${exit.exitCode}`
    throw new Error(`The ${runner.name} runner exited with ${status}. ${exit.stderr.trim().slice(-2000)}`)
  }
  return {
    runProgram: (...args) => worker.runProgram(...args).catch(explainError),
    recordBaseline: (...args) => worker.recordBaseline(...args).catch(explainError),
    runInstallScripts: (...args) => worker.runInstallScripts(...args).catch(explainError),
    runLifecycle: (...args) => worker.runLifecycle(...args).catch(explainError),
    async [Symbol.asyncDispose]() {
      await child.stop(0)
      await cleanUp?.()
    },
  }
}
