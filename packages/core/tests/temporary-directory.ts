import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** The real path of an empty directory, which is deleted when the running test ends. */
export function createTemporaryDirectory(): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'reins-test-')))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}
