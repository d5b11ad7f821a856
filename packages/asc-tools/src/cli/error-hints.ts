import { truncateMiddle } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import { joinSentences } from '../util/format.ts'
import { getNumber, getText, getValue } from '../util/json.ts'
import {
  ALL_BUILDS_GROUP_PATTERN,
  BUILD_REJECTED_HINT,
  BUILD_REJECTED_PATTERN,
  type ErrorClass,
  type Failure,
  isInterruption,
  LOGIN_HINT,
  MAYBE_APPLIED_HINT,
} from './failure.ts'
import { MAX_STDOUT_BYTES, type ProcessResult } from './process-result.ts'

interface CommandContext {
  data: unknown
  /** The command may have changed something. */
  isWrite: boolean
  isLongRunning: boolean
  /** The subcommands, such as `builds list`. */
  path: string
}

type Diagnosis = readonly [errorClass: ErrorClass, hint: string]
type MessageRule = readonly [pattern: RegExp, ...Diagnosis]

const MAX_MESSAGE_CHARS = 1200

const KEYCHAIN_HINT =
  'On macOS, asc may be blocked by a Keychain prompt, as it is after an upgrade: the user runs `asc auth status` ' +
  'in a terminal and chooses Always Allow, or sets `bypassKeychain: true`.'
const KEY_ROLE_HINT = "This API key's role does not permit the request. Use a key with the App Manager or Admin role."
const REQUEST_TIMEOUT_HINT = 'Apple did not respond in time. Try again, or raise ASC_TIMEOUT under `env`.'
/** An upload or a wait runs without ASC_TIMEOUT: see `buildEnvironment`. */
const LONG_TIMEOUT_HINT =
  'The transfer or wait timed out. Try again. For a slow transfer, raise `longTimeoutMs`, and ASC_UPLOAD_TIMEOUT if it is set.'

/** Errors for which asc's own hint is wrong or missing. */
const SPECIFIC_RULES: MessageRule[] = [
  [
    /required agreement/i,
    'auth',
    'The key is valid. The Account Holder has to accept an agreement in App Store Connect, under Business.',
  ],
  [/missing authentication/i, 'auth', LOGIN_HINT],
  [
    /credentials not found for profile/i,
    'auth',
    'Correct `profile`; the asc_setup action `auth-status` lists the stored profiles.',
  ],
  [/forbidden for security|does not allow this request/i, 'auth', KEY_ROLE_HINT],
  [
    /checkpoint does not match/i,
    'state-conflict',
    'This build was staged earlier with different metadata arguments. Repeat those, or delete its file in .asc/release/checkpoints.',
  ],
  [ALL_BUILDS_GROUP_PATTERN, 'state-conflict', 'That group receives every build automatically, so omit it.'],
  [/metadata approve first/i, 'usage', 'Omit `reviewDir`, or approve the plan first with `asc metadata approve`.'],
  [
    /submit preflight failed/i,
    'state-conflict',
    'Nothing was submitted. The job release-check lists each blocker with the call that fixes it.',
  ],
  [
    /--allow-deletes is required/i,
    'state-conflict',
    'App Store Connect has a locale that the metadata directory lacks. `asc metadata pull` writes its files.',
  ],
]

/** Exit code 1 covers every error without an HTTP status, so only the message distinguishes these. The first match wins. */
const GENERAL_RULES: MessageRule[] = [
  // These two precede the timeout rule, because a wait for a rejected upload also reports a timeout.
  [
    /failed with state.*; recovery: /i,
    'state-conflict',
    'Apple rejected the upload. Apply that recovery step, and export again.',
  ],
  [BUILD_REJECTED_PATTERN, 'state-conflict', BUILD_REJECTED_HINT],
  [
    /(?:cannot|can never) be (?:assigned|submitted)|beta app review rejected/i,
    'state-conflict',
    "The build's state does not allow this. Resolve the cause in the message, then call again.",
  ],
  [
    /no space left on device|disk quota exceeded|read-only file system/i,
    'disk',
    'Free some disk space, or choose a writable directory.',
  ],
  [/deadline exceeded|timed out|Client\.Timeout/i, 'timeout', REQUEST_TIMEOUT_HINT],
  [
    /dial tcp|no such host|connection (?:refused|reset)|TLS handshake|x509|proxyconnect|": (?:unexpected )?EOF\b/i,
    'network',
    'Check the connection and HTTPS_PROXY, then try again.',
  ],
  [/not found|no such file|no .* found/i, 'not-found', 'Check the name or id.'],
]

const KEY_REJECTED: Diagnosis = ['auth', `Apple rejected the key, which may be revoked. ${LOGIN_HINT}`]
const STATE_CONFLICT: Diagnosis = [
  'state-conflict',
  'Apple rejects this in the current state. The asc_plan action `status` shows that state.',
]

/** Codes from 10 encode an HTTP status: 10 is 400, and 60 is 500. */
const EXIT_CODE_DIAGNOSES: Record<number, Diagnosis> = {
  3: KEY_REJECTED,
  4: ['not-found', 'Check the id; the asc actions `apps-list` and `builds-list` show ids.'],
  5: STATE_CONFLICT,
  6: ['read-only', 'asc stopped before sending a change. Changes require `mode: write` and `confirm: true`.'],
  7: ['pending', 'Nothing failed. Call again to keep waiting.'],
  11: KEY_REJECTED,
  13: ['auth', KEY_ROLE_HINT],
  18: ['timeout', REQUEST_TIMEOUT_HINT],
  32: STATE_CONFLICT,
  39: ['rate-limit', "Apple's rate limit is per hour. Wait before calling again."],
}

function diagnoseExitCode(exitCode: number, path: string): Diagnosis | undefined {
  if (exitCode in EXIT_CODE_DIAGNOSES) return EXIT_CODE_DIAGNOSES[exitCode]
  if (exitCode === 2)
    return ['usage', `See the flags with the asc action \`run\` and the arguments \`${path} --help\`.`]
  if (exitCode < 10 || exitCode >= 100) return undefined
  return exitCode < 60
    ? ['usage', 'Apple rejected a value in the request. Correct it and call again.']
    : ['server', "Apple's server returned an error. The asc_setup action `system-status` shows outages."]
}

function diagnoseMessage(rules: readonly MessageRule[], message: string): Diagnosis | undefined {
  const rule = rules.find(([pattern]) => pattern.test(message))
  return rule && [rule[1], rule[2]]
}

/** The exit code determines the class. A message can quote arbitrary text, so it only refines the hint within that class. */
function diagnoseError(exitCode: number, message: string, path: string): Diagnosis {
  const byExitCode = diagnoseExitCode(exitCode, path)
  const specific = diagnoseMessage(SPECIFIC_RULES, message)
  if (byExitCode) return specific?.[0] === byExitCode[0] ? specific : byExitCode
  return (
    specific ??
    diagnoseMessage(GENERAL_RULES, message) ?? ['unknown', 'The asc_setup action `diagnose` checks the setup.']
  )
}

/** Extracts the last error and its detail lines from stderr, without asc's hint or help page. */
function extractError(lines: readonly string[]): string | undefined {
  // A failed preflight prints its reasons before an `Error:` line that has none.
  const preflightIndex = lines.findLastIndex((line) => line.startsWith('Submit preflight failed:'))
  const startIndex =
    preflightIndex >= 0 ? preflightIndex : lines.findLastIndex((line) => /^(?:Error|Unknown \w+):/.test(line))
  if (startIndex < 0) return undefined
  const endIndex = lines.findIndex(
    (line, index) => index > startIndex && /^(?:Error:|Hint:|For help|[A-Z]+$)/.test(line),
  )
  return lines
    .slice(startIndex, endIndex < 0 ? undefined : endIndex)
    .join(' ')
    .replace(/^Error: /, '')
}

function formatErrorMessage({ stderr, exitCode }: ProcessResult, data: unknown): string {
  const lines = stderr.split('\n').flatMap((line) => line.trim() || [])
  const fallback = exitCode === null ? 'asc was terminated by a signal' : `asc exited with code ${exitCode}`
  const error = extractError(lines) ?? getText(data, 'error') ?? lines.at(-1) ?? fallback
  const message = truncateMiddle(redact(error), MAX_MESSAGE_CHARS)
  return /[.!?]$/.test(message) ? message : `${message}.`
}

function hasBlockers(data: unknown): boolean {
  const isStagingBlocked =
    getValue(data, 'failedStep') === 'validate_readiness' && /blocking/.test(getText(data, 'error') ?? '')
  return isStagingBlocked || getValue(data, 'valid') === false || (getNumber(data, 'summary', 'blocking') ?? 0) > 0
}

/** Classifies a process that was terminated by the plugin, or never started. */
function classifyTermination(result: ProcessResult, { isLongRunning }: CommandContext): Failure | undefined {
  if (result.aborted) {
    const hint = 'Call again if it is still needed.'
    return { errorClass: 'cancelled', message: 'The call was cancelled, and asc was stopped.', hint }
  }
  if (result.exceededTimeoutMs) {
    // Only an upload or a wait reports progress on stderr. For other commands, stderr has warnings or the interruption.
    const hasNoProgress = !result.stdout && !(isLongRunning && result.stderr)
    const setting = isLongRunning ? 'longTimeoutMs' : 'timeoutMs'
    const hint = joinSentences(hasNoProgress && KEYCHAIN_HINT, `To wait longer, raise \`${setting}\`.`)
    return { errorClass: 'timeout', message: `asc was stopped after ${result.exceededTimeoutMs / 1000} s.`, hint }
  }
  if (result.overflowed) {
    const message = `asc printed more than ${MAX_STDOUT_BYTES / 2 ** 20} MiB.`
    return { errorClass: 'parse', message, hint: 'Add filters, or fetch one page at a time.' }
  }
  if (result.spawnError) {
    const message = `asc could not be started (${result.spawnError}).`
    return { errorClass: 'missing-binary', message, hint: 'The user runs /asc-doctor to see which file is used.' }
  }
  return undefined
}

function classifyExit(result: ProcessResult, { data, path, isLongRunning }: CommandContext): Failure | undefined {
  if (result.exitCode === 0) return undefined
  if (result.exitCode === 1 && hasBlockers(data)) {
    const hint = 'Fix them in the order given, then check again.'
    return { errorClass: 'blockers', message: 'The check ran and found blockers.', hint }
  }
  const message =
    result.exitCode === 7 ? 'The wait ended while it was still pending.' : formatErrorMessage(result, data)
  const [errorClass, hint] = diagnoseError(result.exitCode ?? 1, message, path)
  return { errorClass, message, hint: errorClass === 'timeout' && isLongRunning ? LONG_TIMEOUT_HINT : hint }
}

/** Returns the cause of a failed command and the next step, or undefined if it succeeded. */
export function classifyFailure(result: ProcessResult, context: CommandContext): Failure | undefined {
  const failure = classifyTermination(result, context) ?? classifyExit(result, context)
  if (!failure || !context.isWrite) return failure
  const mayBeApplied = isInterruption(failure.errorClass) || ['disk', 'parse', 'unknown'].includes(failure.errorClass)
  return mayBeApplied ? { ...failure, hint: joinSentences(failure.hint, MAYBE_APPLIED_HINT) } : failure
}
