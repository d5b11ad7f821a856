import { appendFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { runChecks } from '../checks/index.ts'
import { getCachePath } from '../host/cache.ts'
import type { Layout } from '../host/layout.ts'
import { getPnpmEnv } from '../host/pnpm.ts'
import { type Env, startProcess } from '../host/process.ts'
import { getHostAdapter } from '../host/versions/index.ts'
import { prefixCause } from '../model/assertion.ts'
import type { PackageInfo, Plan } from '../model/plan.ts'
import { catchStageFailure, StageFailure, type StageResult } from '../model/stage.ts'
import { createInstallFailure } from '../source/install-error.ts'
import { Profile } from '../source/profile.ts'
import type { TestEnvironment } from './environment.ts'
import type { Evidence } from './evidence.ts'

// Overrides the author's pnpm settings, so that install scripts are refused as they are for a new user.
const STOCK_SCRIPT_POLICY = {
  pnpm_config_dangerously_allow_all_builds: 'false',
  pnpm_config_strict_dep_builds: 'true',
  pnpm_config_ignore_scripts: 'false',
}

/** Selects pnpm's store. The runner cannot read the shared one, so a plan that installs there gets a private store. */
export function getStoreEnv({ root }: Layout, { previous, loadOrder, subject, scenario }: Plan): Env {
  const installsInRunner = previous !== undefined || loadOrder.length > 1 || scenario.plugin.allowBuilds.length > 0
  if (subject.hasDependencies && !installsInRunner) return { pnpm_config_store_dir: getCachePath('store') }
  return { pnpm_config_store_dir: join(root, 'store'), pnpm_config_cache_dir: join(root, 'store-index') }
}

async function allowInstallScripts({ directory }: Profile, names: string[], packages: PackageInfo[]): Promise<void> {
  // pnpm identifies a tarball by its path, not by its name.
  const tarballKeys = packages
    .filter(({ name }) => names.includes(name))
    .map(({ name, tarball }) => `${name}@file:${relative(directory, tarball)}`)
  const allowBuilds = Object.fromEntries([...names, ...tarballKeys].map((key) => [key, true]))
  await appendFile(join(directory, 'pnpm-workspace.yaml'), `allowBuilds: ${JSON.stringify(allowBuilds)}\n`)
}

/** Installs the plugin and its companions. This needs the registry, so it runs outside the runner, with no scripts. */
export async function installPlugin(
  { host, runner, signal }: TestEnvironment,
  layout: Layout,
  plan: Plan,
  companions: PackageInfo[],
  evidence: Evidence,
): Promise<StageResult> {
  const { scenario, profile, previous, subject } = plan
  const { allowBuilds, files } = scenario.plugin
  const addPackage = async (logName: string, { tarball }: PackageInfo, dshHome = layout.dshHome) => {
    const argv = [process.execPath, host.bin, 'plugin', '--profile', profile, 'add', tarball, ...runner.installFlags]
    const env = {
      ...getPnpmEnv(),
      ...STOCK_SCRIPT_POLICY,
      ...getStoreEnv(layout, plan),
      DSH_HOME: dshHome,
      DSH_TELEMETRY_DISABLED: '1',
      ...(allowBuilds.length > 0 && { pnpm_config_ignore_scripts: 'true' }),
    }
    const timeout = AbortSignal.timeout(scenario.timeouts.installMs)
    const exit = await startProcess(argv, { cwd: layout.root, env, signal: AbortSignal.any([signal, timeout]) }).exited
    signal.throwIfAborted()
    evidence.saveLogs(logName, exit)
    if (exit.exitCode === 0) return
    if (!timeout.aborted) throw createInstallFailure('install.command', exit)
    throw new StageFailure('infrastructure', 'install.command', {
      cause: `The install took more than ${scenario.timeouts.installMs} ms, in which no plugin code ran.`,
      fix: 'Check the network, or raise timeouts.installMs.',
    })
  }

  for (const [index, companion] of companions.entries()) {
    await addPackage(`install-companion-${index + 1}`, companion).catch((error: unknown) => {
      const prefix = `The companion ${companion.name} cannot be installed.`
      throw new StageFailure(
        'infrastructure',
        'companions.install',
        prefixCause(prefix, catchStageFailure(error).diagnostic),
      )
    })
  }
  const plugin = previous ?? subject
  await addPackage('install-plugin', plugin)
  // Fills the store, so that the update can run offline.
  if (previous) await addPackage('install-update', subject, join(layout.root, 'prefetch'))

  const installation = new Profile(layout.dshHome, profile)
  const assertions = await runChecks('installed', { ...plan, plugin, installation })
  if (allowBuilds.length > 0) await allowInstallScripts(installation, allowBuilds, [plugin, subject, ...companions])
  const { defaultSettings } = getHostAdapter(host.version)
  if (defaultSettings) await writeFile(join(layout.dshHome, 'settings.yaml'), JSON.stringify(defaultSettings))
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(layout.root, path)), { recursive: true })
    await writeFile(join(layout.root, path), text)
  }
  const { name, version } = plugin
  const command = ['dsh', 'plugin', '--profile', profile, 'add', `${name}-${version}.tgz`]
  return { summary: `Installed ${name}@${version} into the ${profile} profile`, assertions, command, exitCode: 0 }
}
