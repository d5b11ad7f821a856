import { resolveTargets } from '../../policy/targets.ts'
import { formatPlaceholder } from '../../redact/placeholder.ts'
import { redact } from '../../redact/redact.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { ContentBlock } from '../../types/tool-result.ts'
import { readTextFiles } from '../../util/read-text-file.ts'
import type { HostProfile } from '../host-profile.ts'
import { getPathContext } from '../policy-input.ts'

/** A line of base64 as key files wrap it. A hexadecimal hash, or one with a prefix as in a lockfile, does not match. */
const KEY_LINE = /(?<![\w+/-])(?![\da-f]{60})[A-Za-z\d+/]{60,76}(?![\w+/])/
const BASE64_RUN = /[A-Za-z\d+/]{16,}/g
const BLOCK_LENGTH = 30
const BASE64_BLOCK = /[A-Za-z\d+/]{30}/y

/** A key line fills at least one aligned block of `BLOCK_LENGTH` characters, which rules out most text quickly. */
function hasKeyLine({ text = '' }: ContentBlock): boolean {
  for (let offset = 0; offset < text.length; offset += BLOCK_LENGTH) {
    BASE64_BLOCK.lastIndex = offset
    if (BASE64_BLOCK.test(text)) return KEY_LINE.test(text)
  }
  return false
}

/** The base64 runs of a file that redaction removes as parts of a private key. */
function listPrivateKeyRuns(text: string): string[] {
  if (!/PRIVATE KEY|Private-Lines|Static key/.test(text)) return []
  const retainedRuns = new Set(redact(text).match(BASE64_RUN))
  return (text.match(BASE64_RUN) ?? []).filter((run) => !retainedRuns.has(run))
}

/**
 * Redacts lines from the middle of a private key, as a partial read or a search returns them. They look like lines of a
 * certificate or an image, so their source files decide. Returns `value` itself if it has no such lines.
 */
export function redactKeyExcerpts(
  call: ClassifiedCall,
  hostProfile: HostProfile,
  value: unknown,
  content: readonly ContentBlock[],
): unknown {
  const { paths } = call.classification
  if (call.executionHost || paths.length === 0 || !content.some(hasKeyLine)) return value
  const reads =
    hostProfile.listQuotedFiles?.(call.tool, value)?.map((path) => ({ path, access: 'read' as const })) ??
    paths.filter(({ access }) => access === 'read')
  const keyRuns = new Set(readTextFiles(resolveTargets(reads, getPathContext(call))).flatMap(listPrivateKeyRuns))
  if (!content.some(({ text }) => text?.match(BASE64_RUN)?.some((run) => keyRuns.has(run)))) return value
  const redactRun = (run: string) => (keyRuns.has(run) ? formatPlaceholder('private-key') : run)
  return JSON.parse(JSON.stringify(value), (_key, item: unknown) =>
    typeof item === 'string' ? item.replace(BASE64_RUN, redactRun) : item,
  )
}
