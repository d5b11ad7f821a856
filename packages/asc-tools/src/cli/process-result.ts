/** Far above any real response: 10,000 rows of feedback are about 8 MB. */
export const MAX_STDOUT_BYTES = 64 * 1024 * 1024

export interface ProcessResult {
  /** Null if the process did not start or was terminated by a signal. */
  exitCode: number | null
  stdout: string
  stderr: string
  /** The timeout that terminated the process, if one did. */
  exceededTimeoutMs: number | undefined
  aborted: boolean
  /** Stdout exceeded `MAX_STDOUT_BYTES`. */
  overflowed: boolean
  /** The system error code, if the process could not be spawned. */
  spawnError: string | undefined
}

export const NOT_STARTED: ProcessResult = {
  exitCode: null,
  stdout: '',
  stderr: '',
  exceededTimeoutMs: undefined,
  aborted: false,
  overflowed: false,
  spawnError: undefined,
}
