import { startProcess } from '../host/process.ts'
import { locate } from '../host/programs.ts'
import type { RunnerName } from '../model/constants.ts'
import type { GateOptions } from '../model/request.ts'
import { Refusal } from '../model/stage.ts'
import { createBubblewrapRunner } from './bubblewrap.ts'
import { createDockerRunner } from './docker.ts'
import { createLocalRunner } from './local.ts'
import type { Runner } from './runner.ts'

/** Creating the runner is a separate step, because Docker may have to pull an image. */
export interface RunnerFactory {
  name: RunnerName
  create(signal: AbortSignal): Runner | Promise<Runner>
}

const NO_BUBBLEWRAP = 'bubblewrap is not installed, or may not create namespaces'
const DOCKER_TIMEOUT_MS = 20_000
const COMMAND_NOT_FOUND = 127

/** Selects the requested runner, or else bubblewrap, or else Docker. */
export async function selectRunner({ runner, dockerImage }: GateOptions, signal?: AbortSignal): Promise<RunnerFactory> {
  if (runner === 'local') return { name: runner, create: createLocalRunner }
  const isDockerRequested = runner === 'docker' || (runner === undefined && dockerImage !== undefined)
  const bwrap = isDockerRequested ? undefined : locate('bubblewrap')
  if (bwrap) return { name: 'bubblewrap', create: () => createBubblewrapRunner(bwrap) }
  if (runner === 'bubblewrap') throw new Refusal(`Cannot use --runner bubblewrap: ${NO_BUBBLEWRAP}.`, 'unsupported')

  const signals = [AbortSignal.timeout(DOCKER_TIMEOUT_MS), signal ?? []].flat()
  const { exitCode } = await startProcess(['docker', 'version'], { signal: AbortSignal.any(signals) }).exited
  signal?.throwIfAborted()
  // If Docker was requested, a stopped daemon is an infrastructure error, which `create` reports.
  if (exitCode === 0 || (isDockerRequested && exitCode !== COMMAND_NOT_FOUND))
    return { name: 'docker', create: (runSignal) => createDockerRunner(dockerImage, runSignal) }
  const dockerError = exitCode === COMMAND_NOT_FOUND ? 'Docker is not installed' : "Docker's daemon does not respond"
  throw new Refusal(
    `There is no sandbox to run the plugin in: ${isDockerRequested ? '' : `${NO_BUBBLEWRAP}; `}${dockerError}. Set one up, or pass --runner local --unsafe-local to run the plugin's code with your user's permissions.`,
    'unsupported',
  )
}
