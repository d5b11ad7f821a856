import { BUILT_IN } from '../../policy/built-in.ts'
import { resolveTargets } from '../../policy/targets.ts'
import { findPlaceholders } from '../../redact/placeholder.ts'
import { redact } from '../../redact/redact.ts'
import type { Ruling } from '../../types/verdict.ts'
import { readTextFile, readTextFiles, TOO_LARGE } from '../../util/read-text-file.ts'
import type { GateCheck } from './check.ts'

const MAX_FILE_BYTES = 16 * 1024 * 1024
const ADVICE = 'Edit only the lines that need to change and leave that value alone, or ask the user to make the change.'

/** Whether a file contains a secret that redaction replaces with one of `placeholders`. */
function containsRedactedSecret(path: string, placeholders: ReadonlySet<string>): boolean {
  const content = readTextFile(path, MAX_FILE_BYTES)
  if (content === TOO_LARGE) return true
  const countMatches = (text: string) => findPlaceholders(text).filter((match) => placeholders.has(match)).length
  return countMatches(redact(content)) > countMatches(content)
}

function createDenial(reason: string): Ruling[] {
  return [{ effect: 'deny', source: BUILT_IN, rule: 'placeholder-write', reason: `${reason} ${ADVICE}` }]
}

/**
 * Denies writing a redacted copy of a file over its real secrets. When the target cannot be inspected, as with a script
 * or an execution host, any placeholder is denied once the session has received one.
 */
export const checkPlaceholderWrite: GateCheck = ({ classification, writtenText }, { input, hasRedactedOutput }) => {
  if (classification.kind === 'read') return []
  const { scene } = input
  const writtenPlaceholders = findPlaceholders(writtenText)
  const writes = classification.paths.filter(({ access }) => access === 'write')
  // A copy or a move writes the text of its source.
  const mayCopyPlaceholders = scene.local && hasRedactedOutput && writes.length > 0
  const sources = mayCopyPlaceholders ? classification.paths.filter(({ access }) => access !== 'write') : []
  const copiedPlaceholders = readTextFiles(resolveTargets(sources, scene)).flatMap(findPlaceholders)
  const placeholders = new Set([...writtenPlaceholders, ...copiedPlaceholders])
  const [placeholder] = placeholders
  if (placeholder === undefined) return []

  const targets = scene.local ? resolveTargets(writes, scene) : []
  const target = targets.find(({ path }) => containsRedactedSecret(path, placeholders))
  if (target)
    return createDenial(`This would write the placeholder ${placeholder} over a real secret in ${target.path}.`)
  if (!hasRedactedOutput || writtenPlaceholders.length === 0) return []
  if (!scene.local && writes.length > 0)
    return createDenial(`This writes the placeholder ${placeholder} on another machine, possibly over a real secret.`)
  if (classification.kind !== 'unknown') return []
  return createDenial(
    `This runs a program with the placeholder ${placeholder} in place of a real secret, and may write it over one.`,
  )
}
