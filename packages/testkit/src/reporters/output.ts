import { accessSync, constants, existsSync, lstatSync, readdirSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { getErrorMessage } from '@dsh-reins/core/base'
import type { Artifacts, Source } from '../model/request.ts'
import { Refusal } from '../model/stage.ts'
import { isInside, REPORTS_DIRECTORY, resolveRealPath } from '../util/paths.ts'

const findExistingAncestor = (path: string): string => (existsSync(path) ? path : findExistingAncestor(dirname(path)))

/** Throws if `directory` is not writable. */
function isNewOrEmpty(directory: string): boolean {
  try {
    const stats = lstatSync(directory, { throwIfNoEntry: false })
    if (stats && (!stats.isDirectory() || readdirSync(directory).length > 0)) return false
    // With the trailing dot, an ancestor that is a file also throws.
    accessSync(`${findExistingAncestor(directory)}/.`, constants.W_OK)
    return true
  } catch (error) {
    throw new Refusal(
      `Cannot write to ${directory}: ${getErrorMessage(error)}. Choose another directory with --output.`,
    )
  }
}

/** Returns the absolute path of `output`. Throws if it is not writable, has files, or could be packed with the plugin. */
export function validateOutputDirectory(output: string, cwd: string, subject: Source): string {
  const directory = resolve(cwd, output)
  if (!isNewOrEmpty(directory))
    throw new Refusal(`The output directory ${directory} must be new or empty, and not a symbolic link.`)
  if (subject.kind !== 'local-directory') return directory
  const [sourcePath, outputPath] = [resolveRealPath(subject.location), resolveRealPath(directory)]
  if (isInside(sourcePath, outputPath) && !relative(sourcePath, outputPath).split('/').includes(REPORTS_DIRECTORY)) {
    throw new Refusal(
      `The output directory ${directory} is inside the plugin, and could be packed with it. Put it under ${REPORTS_DIRECTORY}, or elsewhere.`,
    )
  }
  return directory
}

/** Writes all files or none, so that a partial report is never taken for a complete one. */
export async function writeOutput(directory: string, artifacts: Artifacts): Promise<void> {
  try {
    for (const name of ['logs', 'evidence']) await mkdir(join(directory, name), { recursive: true })
    await writeGitignore(directory)
    for (const [path, content] of artifacts) {
      await mkdir(dirname(join(directory, path)), { recursive: true })
      await writeFile(join(directory, path), content)
    }
  } catch (cause) {
    const names = new Set(['logs', 'evidence', ...[...artifacts.keys()].flatMap((path) => path.split('/', 1))])
    await Promise.allSettled([...names].map((name) => rm(join(directory, name), { recursive: true })))
    const fix = 'Free some space there, or choose another directory with --output.'
    throw new Error(`Cannot write the report to ${directory}: ${getErrorMessage(cause)}. ${fix}`, { cause })
  }
}

/** Excludes `REPORTS_DIRECTORY` from git, and so from the next tarball. */
async function writeGitignore(directory: string): Promise<void> {
  const segments = directory.split('/')
  if (!segments.includes(REPORTS_DIRECTORY)) return
  const path = [...segments.slice(0, segments.indexOf(REPORTS_DIRECTORY) + 1), '.gitignore'].join('/')
  // A write to a full disk leaves an empty file.
  if (!lstatSync(path, { throwIfNoEntry: false })?.size) await writeFile(path, '*\n')
}
