import { renameSync, rmSync, writeFileSync } from 'node:fs'

/**
 * Writes `text` to a temporary file and renames it to `path`, so that a crash or a full disk leaves either the old or
 * the new content. Supports one writer at a time.
 *
 * A symbolic link at `path` is replaced, never followed: an agent may have created it. The `write-file-atomic` and
 * `atomically` packages both write to the link's target, so they cannot be used here.
 */
export function writeFileAtomic(path: string, text: string, mode?: number): void {
  const temporaryPath = `${path}.new`
  rmSync(temporaryPath, { force: true })
  writeFileSync(temporaryPath, text, { mode, flag: 'wx' })
  renameSync(temporaryPath, path)
}
