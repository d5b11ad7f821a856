import type { Assertion } from './report.ts'

/** Explains a failure. */
export interface Diagnostic {
  cause: string
  /** The message of the host, pnpm or the browser. */
  error?: string | undefined
  fix: string
}

// The spellings of Node, libc and pnpm.
const DISK_FULL_PATTERN = /\b(?:ENOSPC|EDQUOT|No space left|Disk quota exceeded|os error (?:28|122))\b/

export const DISK_FULL = {
  id: 'disk.full',
  cause: 'A disk is full. The plugin is not at fault.',
  fix: 'Free some space, or move the temporary directory with TMPDIR and the cache with DSH_TESTKIT_CACHE.',
}

export const prefixCause = (prefix: string, diagnostic: Diagnostic): Diagnostic => ({
  ...diagnostic,
  cause: `${prefix} ${diagnostic.cause}`,
})

export const createPass = (id: string, message: string): Assertion => ({ id, status: 'passed', message })

/** Creates advice for the plugin's author, which does not affect the verdict. */
export const createNote = (id: string, message: string): Assertion => createPass(`note.${id}`, message)

export const isNote = ({ id }: Assertion): boolean => id.startsWith('note.')

/** Creates a failed assertion. A full disk can break any step, so it replaces the step's own id, cause and fix. */
export function createFailure(assertionId: string, diagnostic: Diagnostic): Assertion {
  const { error } = diagnostic
  const { id, cause, fix } = DISK_FULL_PATTERN.test(error ?? '') ? DISK_FULL : { ...diagnostic, id: assertionId }
  const lines = [cause, error && `Error: ${error.replace(/^Error: /, '')}`, `Fix: ${fix}`]
  return { id, status: 'failed', message: lines.filter(Boolean).join('\n') }
}

/** Creates an assertion that fails if there is a `diagnostic`. */
export const createAssertion = (
  id: string,
  passMessage: string,
  diagnostic: Diagnostic | false | undefined,
  values?: Pick<Assertion, 'expected' | 'actual'>,
): Assertion => ({ ...(diagnostic ? createFailure(id, diagnostic) : createPass(id, passMessage)), ...values })
