import { joinSentences } from '../util/format.ts'

export type ErrorClass =
  | 'auth'
  | 'blockers'
  | 'cancelled'
  | 'disk'
  | 'missing-binary'
  | 'network'
  | 'not-found'
  | 'parse'
  | 'pending'
  | 'rate-limit'
  | 'read-only'
  | 'server'
  | 'state-conflict'
  | 'timeout'
  | 'unknown'
  | 'usage'

export interface Failure {
  errorClass: ErrorClass
  /** What happened, as a sentence. */
  message: string
  /** What to do next. */
  hint: string
}

/** An expected failure, which ends the current step and becomes its result. */
export class FailureError extends Error {
  readonly failure: Failure

  constructor(failure: Failure) {
    super(joinSentences(failure.message, failure.hint))
    this.failure = failure
  }
}

export function throwFailure(errorClass: ErrorClass, message: string, hint: string): never {
  throw new FailureError({ errorClass, message, hint })
}

/** Whether the operation was interrupted and not rejected: it may be partly applied, and a retry may complete it. */
export function isInterruption(errorClass: ErrorClass | undefined): boolean {
  return ['cancelled', 'network', 'pending', 'rate-limit', 'server', 'timeout'].includes(errorClass ?? '')
}

export const LOGIN_HINT =
  'The user runs `asc auth login` in their own terminal with an App Store Connect API key. The key never goes into the chat.'
export const MAYBE_APPLIED_HINT = 'The change may have been applied: read the state before repeating it.'
export const BUILD_REJECTED_HINT =
  "Apple rejected the build. Fix the cause given here or in Apple's email, and export a build with a new build number."
export const CHECK_VERSION_HINT = 'The asc_setup action `diagnose` checks the asc version.'

/** Matches asc's and Apple's errors for adding a build to a group that has access to all builds. */
export const ALL_BUILDS_GROUP_PATTERN = /access to all builds|cannot add internal group/i
export const VERSION_NOT_FOUND_PATTERN = /version not found/i
export const BUILD_REJECTED_PATTERN = /processing failed|failed with state/i
