export type DenialCode =
  | 'ASC_READ_ONLY'
  | 'ASC_CONFIRM_REQUIRED'
  | 'ASC_FORBIDDEN'
  | 'ASC_UNKNOWN_COMMAND'
  | 'ASC_INVALID_ARGUMENTS'
  /** A check before the approval prompt failed. */
  | 'ASC_CHECK_FAILED'

/** Denies a call. The message starts with `code`, because the host passes only text to the model. */
export class DenialError extends Error {
  readonly code: DenialCode

  constructor(code: DenialCode, reason: string) {
    super(`${code}: ${reason}`)
    this.code = code
  }
}

export function throwInvalidArguments(reason: string): never {
  throw new DenialError('ASC_INVALID_ARGUMENTS', reason)
}
