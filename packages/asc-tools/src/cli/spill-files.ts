import { existsSync, mkdtempSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createTemporaryPrefix } from './temporary-path.ts'

/** Temporary files for output that exceeds the result size limit. They are deleted when the plugin unloads. */
export class SpillFiles {
  #prefix: string | undefined
  #directory: string | undefined
  #fileCount = 0

  /** Returns the file's path, or undefined on a write error: a full disk must not hide the result of a command. */
  async saveText(text: string, extension: string): Promise<string | undefined> {
    try {
      this.#prefix ??= await createTemporaryPrefix(tmpdir(), 'dsh-asc')
      // The system may purge its temporary directory while the host is running.
      if (!this.#directory || !existsSync(this.#directory)) this.#directory = mkdtempSync(this.#prefix)
      const file = join(this.#directory, `result-${++this.#fileCount}.${extension}`)
      await writeFile(file, text, { mode: 0o600 })
      return file
    } catch {
      return undefined
    }
  }

  async clear(): Promise<void> {
    if (this.#directory) await rm(this.#directory, { recursive: true, force: true })
  }
}
