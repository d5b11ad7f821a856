// The first process in a runner. It receives calls on stdin, and exits when stdin closes.
import { Model } from '../../host/model.ts'
import { startProcess } from '../../host/process.ts'
import { getHostAdapter } from '../../host/versions/index.ts'
import { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import type { Worker, WorkerEvents, WorkerSetup } from '../../runners/worker.ts'
import { openChannel } from '../../util/channel.ts'
import { recordBaseline } from './baseline.ts'
import { Lifecycle } from './lifecycle.ts'

let sandbox: WorkerSandbox | undefined
const getSandbox = async (setup: WorkerSetup): Promise<WorkerSandbox> =>
  (sandbox ??= new WorkerSandbox(setup, await Model.start(getHostAdapter(setup.host.version)), events))

const worker: Worker = {
  runProgram: (argv, options) => startProcess(argv, options).exited,
  recordBaseline: async (setup, profile) => recordBaseline(await getSandbox(setup), profile),
  runInstallScripts: async (setup, profile) =>
    (await getSandbox(setup)).runPluginCommand('install-build', profile, 'rebuild'),
  runLifecycle: async (setup, plan) => new Lifecycle(await getSandbox(setup), plan).run(),
}
const events: WorkerEvents = openChannel<WorkerEvents>(process.stdin, process.stdout, worker)

function exit(): never {
  // The local runner has no pid namespace that would kill detached processes.
  if (sandbox?.setup.isIsolated === false) sandbox.killProcesses()
  process.exit()
}
process.stdin.on('end', exit)
process.on('SIGTERM', exit)
