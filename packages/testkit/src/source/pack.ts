import { existsSync } from 'node:fs'
import { copyFile, mkdir, realpath } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import { getErrorMessage } from '@dsh-reins/core/base'
import { isInside } from '../util/paths.ts'
import { createInstallFailure } from './install-error.ts'
import { getHeadCommit, fetchCommit } from './git.ts'
import { listEntryFiles } from './manifest.ts'
import { type PackContext, createPackFailure, runPnpm } from './pack-context.ts'
import { packInCopy } from './pack-in-copy.ts'
import { findProject, type Project } from './project.ts'
import type { Source } from '../model/request.ts'

export interface PackedSource {
  tarball: string
  /** The package's directory before packing, when there is one. */
  checkout?: string
  gitCommit: string | null
  /** The script that `dsh plugin add <git URL>` would have to run. */
  gitBuildScript?: string | undefined
}

/** Turns any source into a tarball. Code from the source runs only in the runner, and only in a copy. */
export async function packSource(source: Source, context: PackContext): Promise<PackedSource> {
  const tarball = join(context.temporaryDirectory, 'out', 'plugin.tgz')
  await mkdir(join(context.temporaryDirectory, 'out'), { recursive: true })
  if (source.kind === 'local-directory') return packProject(await loadProject(source.location), tarball, context)
  if (source.kind === 'git') {
    const clone = join(context.temporaryDirectory, 'clone')
    await fetchCommit(source, clone, context.signal)
    const project = await loadProject(join(clone, source.subdirectory))
    if (!isInside(clone, project.directory))
      throw createPackFailure(`${source.subdirectory} is outside the repository.`)
    return { ...(await packProject(project, tarball, context)), gitBuildScript: findGitBuildScript(project) }
  }
  if (isAbsolute(source.location)) await copyFile(source.location, tarball)
  else await downloadTarball(source, tarball, context)
  return { tarball, gitCommit: null }
}

async function downloadTarball({ input, location }: Source, tarball: string, context: PackContext): Promise<void> {
  const exit = await runPnpm(context, 'fetch', ['pack', location, '--out', tarball], context.temporaryDirectory)
  if (exit.exitCode === 0) return
  throw createInstallFailure('source.fetch', exit, {
    cause: `Cannot fetch ${input}.`,
    fix: 'Check the name and the version, and that it is published.',
  })
}

/** pnpm builds a git dependency that has `prepare`, or a publish script and no entry file. */
function findGitBuildScript({ directory, manifest: { scripts = {}, main = 'index.js' } }: Project): string | undefined {
  const publishScripts = existsSync(join(directory, main)) ? [] : ['prepublish', 'prepack', 'publish']
  return ['prepare', ...publishScripts].find((name) => scripts[name])
}

async function loadProject(directory: string): Promise<Project> {
  try {
    return findProject(await realpath(directory))
  } catch (error) {
    throw createPackFailure(`Cannot read its package.json or its workspace: ${getErrorMessage(error)}`)
  }
}

/** `prepublishOnly` mostly runs tests, so it is included only if an entry file is missing. */
function listPackScripts({ directory, manifest }: Project): string[] {
  const filterDeclared = (...names: string[]) => names.filter((name) => manifest.scripts?.[name])
  const scripts = filterDeclared('prepack', 'prepare')
  const isBuilt = listEntryFiles(manifest).every((path) => path.includes('*') || existsSync(join(directory, path)))
  return isBuilt ? scripts : [...filterDeclared('prepublishOnly'), ...scripts]
}

async function packProject(project: Project, tarball: string, context: PackContext): Promise<PackedSource> {
  const gitCommit = getHeadCommit(project.directory)
  const scripts = listPackScripts(project)
  const runsCode = scripts.length > 0 || project.hasHooks
  if (runsCode || !(await packInPlace(project, tarball, context))) await packInCopy(project, scripts, tarball, context)
  return { tarball, checkout: project.directory, gitCommit: await gitCommit }
}

/** Returns false if pnpm cannot resolve a `workspace:` range, which requires an installed workspace. */
async function packInPlace({ directory }: Project, tarball: string, context: PackContext): Promise<boolean> {
  const { exitCode, stdout, stderr } = await runPnpm(context, 'pack', ['pack', '--out', tarball], directory)
  const output = `${stdout}${stderr}`.trim()
  if (exitCode !== 0 && !output.includes('WORKSPACE')) throw createPackFailure(output)
  return exitCode === 0
}
