import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** Resolves `path` against `baseDirectory`, and expands a leading `~`. */
export function resolvePath(path: string, baseDirectory = process.cwd()): string {
  return resolve(
    baseDirectory,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  )
}
