import { randomUUID } from 'node:crypto'
import { stripVTControlCharacters } from 'node:util'
import { truncateMiddle } from '@dsh-reins/core/base'
import { redact, redactValue } from '@dsh-reins/core/redact'
import type { ProcessResult } from '../host/process.ts'
import type { Stage } from '../model/report.ts'
import type { Artifacts } from '../model/request.ts'
import { mapArtifactPaths } from '../model/stage.ts'

const MAX_MESSAGE_CHARS = 4000
const MAX_ARTIFACTS = 200

/** Sanitizes the logs and other artifacts of a run, and keeps them in memory until the report is written. */
export class Evidence {
  readonly artifacts: Artifacts = new Map()
  /** A fake secret for the host's environment. */
  readonly canary = `dsh-testkit-canary-${randomUUID()}`
  /** The logs that contain `canary`. */
  readonly leakingLogs = new Set<string>()
  readonly #root: string

  /** The temporary directory `root` is removed from paths, so that runs can be compared. */
  constructor(root: string) {
    this.#root = root
  }

  saveText(path: string, text: string): void {
    if (path.startsWith('logs/') && text.includes(this.canary)) this.leakingLogs.add(path)
    if (text !== '') this.#save(path, this.#sanitizeText(text))
  }

  saveImage(path: string, base64: string): void {
    this.#save(path, Buffer.from(base64, 'base64'))
  }

  saveLogs(name: string, { stdout, stderr }: ProcessResult): void {
    this.saveText(`logs/${name}.stdout.log`, stdout)
    this.saveText(`logs/${name}.stderr.log`, stderr)
  }

  /** Sanitizes the text of `stage`, and drops the paths of artifacts that were not saved. */
  sanitizeStage(stage: Stage): Stage {
    const sanitizeMessage = (text: string) => truncateMiddle(this.#sanitizeText(text), MAX_MESSAGE_CHARS)
    const sanitizeValue = (value: unknown): unknown =>
      redactValue(
        JSON.parse(JSON.stringify(value), (_key, child) =>
          typeof child === 'string' ? sanitizeMessage(child) : child,
        ),
      )
    const assertions = stage.assertions.map(({ message, expected, actual, ...rest }) => ({
      ...rest,
      message: sanitizeMessage(message),
      ...(expected !== undefined && { expected: sanitizeValue(expected) }),
      ...(actual !== undefined && { actual: sanitizeValue(actual) }),
    }))
    return mapArtifactPaths({ ...stage, summary: sanitizeMessage(stage.summary), assertions }, (paths) =>
      [...new Set(paths)].filter((path) => this.artifacts.has(path)),
    )
  }

  #sanitizeText(text: string): string {
    return redact(stripVTControlCharacters(text).replaceAll(this.canary, '[canary]').replaceAll(`${this.#root}/`, '/'))
  }

  #save(path: string, content: string | Buffer): void {
    // `path` is untrusted: it comes from the runner, where plugin code runs.
    if (/^(?:logs|evidence)\/\w[\w.-]*$/.test(path) && this.artifacts.size < MAX_ARTIFACTS)
      this.artifacts.set(path, content)
  }
}
