import { readFileSync, statSync } from 'node:fs'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { computeSha256, getErrorMessage } from '@dsh-reins/core/base'
import { getOrCreateCacheEntry, evictCacheEntry } from '../host/cache.ts'
import type { Host } from '../host/install.ts'
import { resolveHost } from '../host/resolve.ts'
import { getIsolatedEnv, type Layout, createLayout } from '../host/layout.ts'
import { PNPM_SETTINGS } from '../host/pnpm.ts'
import { runOrThrow } from '../host/process.ts'
import { BASELINE_TIMEOUT_MS } from '../model/constants.ts'
import type { Baseline } from '../model/plan.ts'
import type { HostTarget } from '../model/request.ts'
import type { Scenario } from '../model/scenario.ts'
import { StageFailure } from '../model/stage.ts'
import { distPath } from '../package.ts'
import type { Runner } from '../runners/runner.ts'
import { startWorker, type WorkerSetup } from '../runners/worker.ts'

/** A host, and the runner that it is tested in. */
export interface TestEnvironment {
  host: Host
  runner: Runner
  codeMode: boolean | undefined
  temporaryDirectory: string
  signal: AbortSignal
}

export async function createEnvironment(
  { version, directory }: HostTarget,
  base: Omit<TestEnvironment, 'host'>,
): Promise<TestEnvironment> {
  const { runner, signal } = base
  // The local runner cannot make the host read-only, so it gets a separate copy.
  const options = { signal, flags: runner.installFlags, variant: runner.name === 'local' ? 'unsandboxed' : undefined }
  const create = async () => ({ ...base, host: await resolveHost({ ...options, dsh: version, dshPath: directory }) })
  try {
    const environment = await create()
    const isModified = runner.name === 'local' && !directory && (await findModifiedHostFile(environment))
    return isModified ? await create() : environment
  } catch (error) {
    signal.throwIfAborted()
    throw new StageFailure('dsh', 'dsh.install', {
      cause: `dsh ${version} cannot be installed. The plugin is not at fault.`,
      error: getErrorMessage(error).replace(/^.*\n(?:Progress:.*\n)*/, ''),
      fix: 'A first run needs the registry and a writable cache. To use a dsh that is already installed, pass --dsh-path.',
    })
  }
}

/** Finds a file of the host that has changed, and if there is one, evicts the host from the cache. */
export async function findModifiedHostFile({ host, temporaryDirectory }: TestEnvironment) {
  const isCached = host.source === 'cache'
  const [directory, reference] = isCached ? ['node_modules', 'installed'] : ['.', join(temporaryDirectory, 'started')]
  const argv = ['find', directory, '-cnewer', reference, '-print', '-quit']
  const path = (await runOrThrow(`Cannot search ${host.root} for changes.`, argv, { cwd: host.root })).trim()
  if (path && isCached) await evictCacheEntry(host.root)
  return path || undefined
}

export function createWorkerSetup(
  environment: TestEnvironment,
  layout: Layout,
  timeouts: Scenario['timeouts'],
): WorkerSetup {
  const { host, runner, codeMode } = environment
  const isIsolated = runner.name !== 'local'
  return {
    host,
    layout,
    isIsolated,
    codeMode,
    timeouts,
    env: { ...getIsolatedEnv(layout), PATH: runner.path, ...(!isIsolated && { TMPDIR: join(layout.root, 'tmp') }) },
    pnpmEnv: { ...PNPM_SETTINGS, HOME: join(layout.root, 'tool-home'), pnpm_config_offline: 'true' },
  }
}

/** Boots the host without a plugin. Throws a `StageFailure` if it does not work. */
export async function bootBaseline(environment: TestEnvironment, profile: string): Promise<Baseline> {
  const { host, runner, temporaryDirectory, signal } = environment
  const layout = await createLayout(await mkdtemp(join(temporaryDirectory, 'b')))
  await using worker = await startWorker(runner, { root: layout.root, readOnly: [host.root] }, {}, signal)
  const ms = BASELINE_TIMEOUT_MS
  const timeouts = { installMs: ms, bootMs: ms, cleanupMs: ms, overallMs: ms, watchMs: 0 }
  try {
    return await worker.recordBaseline(createWorkerSetup(environment, layout, timeouts), profile)
  } catch (error) {
    signal.throwIfAborted()
    throw new StageFailure('dsh', 'dsh.control-boot', {
      cause: `dsh ${host.version} does not boot in the ${runner.name} runner even with no plugin. The plugin is not at fault.`,
      error: getErrorMessage(error),
      fix: `Try another version or runner. If this host used to work, ${host.source === 'cache' ? 'delete' : 'rebuild'} ${host.root}.`,
    })
  }
}

/** Returns the result of `bootBaseline`, cached until the host, the runner or the testkit changes. */
export async function loadBaseline(environment: TestEnvironment, profile: string): Promise<Baseline> {
  const { host, runner, codeMode, signal } = environment
  // Chunk names contain a content hash, so these two entries identify the whole build.
  const build = ['worker.js', 'probe.js'].map((entry) => readFileSync(distPath(entry), 'utf8'))
  const inputs = [host, statSync(host.bin).mtimeMs, runner.name, runner.identity, profile, codeMode, build]
  const record = async (directory: string) =>
    writeFile(join(directory, 'baseline.json'), JSON.stringify(await bootBaseline(environment, profile)))
  const directory = await getOrCreateCacheEntry(
    'baselines',
    computeSha256(JSON.stringify(inputs)).slice(0, 24),
    record,
    signal,
  )
  return JSON.parse(readFileSync(join(directory, 'baseline.json'), 'utf8')) as Baseline
}
