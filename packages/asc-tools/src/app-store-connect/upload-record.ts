import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { getErrorMessage, getReinsHome, writeFileAtomic, computeSha256 } from '@dsh-reins/core/base'
import * as z from 'zod/mini'
import { throwFailure } from '../cli/failure.ts'
import type { AppPackage } from './package.ts'

const UploadRecord = z.object({
  v: z.literal(1),
  sha256: z.string(),
  /** `started`: Apple may have the file. `committed`: Apple has it. */
  state: z.enum(['started', 'committed']),
  at: z.number(),
  /** The uploading process, which may belong to another host. */
  pid: z.optional(z.int().check(z.positive())),
})
export type UploadRecord = z.infer<typeof UploadRecord>

/** Records which file this machine uploaded under a build number. Apple's API does not distinguish it from another upload. */
export class UploadRecordFile {
  readonly #file: string
  readonly #sha256: string

  constructor(appId: string, { platform, version, buildNumber, sha256 }: AppPackage) {
    const key = computeSha256([appId, platform, version, buildNumber].join('\0')).slice(0, 32)
    this.#file = join(getReinsHome(), 'asc-uploads', `${key}.json`)
    this.#sha256 = sha256
  }

  read(): UploadRecord | undefined {
    try {
      return UploadRecord.parse(JSON.parse(readFileSync(this.#file, 'utf8')))
    } catch {
      // Without a record, an existing build counts as a conflict, which is the safe default.
      return undefined
    }
  }

  /** Throws a `FailureError` on a write error, because an interrupted upload could not be resumed without the record. */
  create(): void {
    try {
      this.#write('started', process.pid)
    } catch (error) {
      const hint = `Free some disk space, or make ${dirname(this.#file)} writable, and call again.`
      throwFailure(
        'disk',
        `The upload record cannot be written, so the upload did not start: ${getErrorMessage(error)}.`,
        hint,
      )
    }
  }

  /** An undefined `state` deletes the record: Apple does not have the file. */
  update(state: UploadRecord['state'] | undefined, pid?: number): void {
    try {
      if (state) this.#write(state, pid)
      else rmSync(this.#file, { force: true })
    } catch {
      // Ignore the error so that the upload's result is reported. The state stays `started`, so the next call queries Apple.
    }
  }

  #write(state: UploadRecord['state'], pid: number | undefined): void {
    const record: UploadRecord = { v: 1, sha256: this.#sha256, state, at: Date.now(), pid }
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 })
    writeFileAtomic(this.#file, JSON.stringify(record), 0o600)
  }
}
