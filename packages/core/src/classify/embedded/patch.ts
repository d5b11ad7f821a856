import type { Access } from '../../types/classification.ts'
import type { PatchOperation } from '../../util/patch.ts'
import type { Findings } from '../analysis/findings.ts'
import { expandHomePrefix } from '../analysis/paths.ts'
import type { Scope } from '../analysis/scope.ts'

/** Records the paths and the text that a patch's `operations` change. As with `mv`, a move deletes its source. */
export function analyzePatch(
  findings: Findings,
  label: string,
  operations: readonly PatchOperation[],
  scope: Scope,
): void {
  const usePath = (path: string, access: Access): void => {
    const subject = `${label} ${path}`
    if (findings.recordPath(subject, scope, expandHomePrefix(path), access) === 'read')
      findings.add(subject, 'local-write')
  }
  if (operations.length === 0) findings.add(label, 'unknown: has a patch that names no file')
  for (const { type, path, destination, addedLines } of operations) {
    if (type === 'delete') findings.add(`${label} ${path}`, 'local-write destructive')
    if (type === 'delete' || destination !== undefined) usePath(path, 'delete')
    if (type !== 'delete') usePath(destination ?? path, 'write')
    if (addedLines.length > 0) findings.writtenTexts.push(addedLines.join('\n'))
  }
}
