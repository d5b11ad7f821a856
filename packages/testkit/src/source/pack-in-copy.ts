import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { parseDocument } from 'yaml'
import { getCachePath } from '../host/cache.ts'
import { PNPM_SETTINGS } from '../host/pnpm.ts'
import { REPORTS_DIRECTORY } from '../util/paths.ts'
import { createInstallFailure } from './install-error.ts'
import { StageFailure } from '../model/stage.ts'
import { startWorker } from '../runners/worker.ts'
import { type PackContext, createPackFailure, runPnpm } from './pack-context.ts'
import type { Project } from './project.ts'

const EXCLUDED_NAMES = new Set(['node_modules', '.git', REPORTS_DIRECTORY, '.turbo', '.pnpm-store'])

// Scripts call one another through whichever package manager the author uses.
const SHIMS = { npm: 'pnpm', yarn: 'pnpm', npx: 'pnpm exec' }

// Overrides the project settings that could make pnpm write outside the copy.
const CONFINEMENT_FLAGS = Object.entries({
  'modules-dir': 'node_modules',
  'virtual-store-dir': 'node_modules/.pnpm',
  'enable-global-virtual-store': false,
  'package-import-method': 'clone-or-copy',
}).map(([key, value]) => `--config.${key}=${value}`)

/** Copies the workspace, restores its dependencies, and runs its pack scripts in the sandbox. */
export async function packInCopy(
  project: Project,
  scripts: string[],
  tarball: string,
  context: PackContext,
): Promise<void> {
  const copy = join(context.temporaryDirectory, 'copy')
  const filter = (path: string) =>
    path === project.root || !(EXCLUDED_NAMES.has(basename(path)) || context.temporaryDirectory.startsWith(`${path}/`))
  await cp(project.root, copy, { recursive: true, verbatimSymlinks: true, filter })
  await restoreDependencies(project, copy, context)
  if (project.hasHooks) await dropConfigDependencies(join(copy, 'pnpm-workspace.yaml'))
  await packInRunner(join(copy, relative(project.root, project.directory)), scripts, tarball, context)
}

/** pnpm verifies `configDependencies` with the registry before every command, which fails in the sandbox. */
async function dropConfigDependencies(path: string): Promise<void> {
  if (!existsSync(path)) return
  const settings = parseDocument(await readFile(path, 'utf8'))
  if (!settings.has('configDependencies')) return
  settings.delete('configDependencies')
  // `path` may be a symbolic link to a file outside the copy.
  await rm(path)
  await writeFile(path, String(settings))
}

async function restoreDependencies(
  { workspaces, lockfile, root, directory, manifest, hasHooks }: Project,
  copy: string,
  context: PackContext,
): Promise<void> {
  const hasDependencies = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0
  if (root === directory && !hasDependencies && !hasHooks) return
  const isPnpm = lockfile === 'pnpm-lock.yaml' || existsSync(join(copy, 'pnpm-workspace.yaml'))
  if (!isPnpm) {
    // As npm and yarn do: one flat node_modules, with the workspace's packages linked into it.
    const settings = {
      packages: workspaces ?? [],
      linkWorkspacePackages: true,
      preferWorkspacePackages: true,
      nodeLinker: 'hoisted',
    }
    await writeFile(join(copy, 'pnpm-workspace.yaml'), JSON.stringify(settings), { flag: 'wx' })
  }
  const caches = [`--config.store-dir=${getCachePath('store')}`, `--config.cache-dir=${getCachePath('store-index')}`]
  const install = [
    'install',
    lockfile ? '--frozen-lockfile' : '--no-frozen-lockfile',
    '--prefer-offline',
    // The author has already accepted what the lockfile names.
    ...(lockfile ? ['--config.minimum-release-age=0'] : []),
    ...context.runner.installFlags,
  ]
  for (const args of lockfile && lockfile !== 'pnpm-lock.yaml' ? [['import'], install] : [install]) {
    const exit = await runPnpm(context, `restore-${args[0]}`, [...args, ...CONFINEMENT_FLAGS, ...caches], copy)
    if (exit.exitCode === 0) continue
    const failure = createInstallFailure('subject.pack.dependencies', exit, {
      cause: `The dependencies that the pack scripts need cannot be restored from ${lockfile ?? 'package.json'}.`,
      fix: 'Bring the lockfile up to date, or pack the plugin yourself and test the tarball.',
    })
    if (!lockfile || !/NO_MATCHING_VERSION|\b40[134]\b/.test(failure.diagnostic.error ?? '')) throw failure
    throw new StageFailure('infrastructure', 'subject.pack.dependencies', {
      cause: `The registry does not serve a package that ${lockfile} names, so the plugin cannot be built here.`,
      error: failure.diagnostic.error,
      fix: 'Check the registry and your access to it, or pack the plugin yourself and test the tarball.',
    })
  }
}

async function packInRunner(cwd: string, scripts: string[], tarball: string, context: PackContext): Promise<void> {
  const { temporaryDirectory, runner, signal } = context
  const shims = join(temporaryDirectory, 'bin')
  await mkdir(shims)
  for (const [name, command] of Object.entries(SHIMS)) {
    await writeFile(join(shims, name), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 })
  }
  await using worker = await startWorker(runner, { root: temporaryDirectory, readOnly: [] }, {}, signal)
  const env = {
    ...PNPM_SETTINGS,
    PATH: `${runner.path}:${shims}`,
    HOME: join(temporaryDirectory, 'tool-home'),
    CI: 'true',
    pnpm_config_fetch_retries: '0',
    pnpm_config_verify_deps_before_run: 'false',
  }
  const commands = [
    ...(scripts.includes('prepublishOnly') ? [['run', 'prepublishOnly']] : []),
    ['pack', '--out', tarball],
  ]
  for (const args of commands) {
    const exit = await worker.runProgram(['pnpm', ...args], { cwd, env })
    context.saveLogs(`pack-${args[0]}`, exit)
    // `prepublishOnly` may run tests that need the network. If its build step failed, the boot fails.
    if (exit.exitCode === 0 || args.includes('prepublishOnly')) continue
    throw new StageFailure('subject', 'subject.pack', {
      cause: `Packing fails in a clean copy, where it runs ${scripts.join(', ') || 'no script'} with no network.`,
      error: `${exit.stdout}\n${exit.stderr}`
        .trim()
        .split('\n')
        .filter((line) => line.trim() && !line.includes('npm error'))
        .slice(-20)
        .join('\n'),
      fix: 'Make the scripts work from the lockfile alone, or pack the plugin yourself and test the tarball.',
    })
  }
  const [packedFile] = await readdir(join(temporaryDirectory, 'out'), { withFileTypes: true })
  if (!packedFile?.isFile()) throw createPackFailure('The pack scripts left no tarball.')
}
