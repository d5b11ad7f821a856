/** Ends the stand-in with `code`. Some commands print their full report as `stdout` even though they fail. */
export class ExitError extends Error {
  constructor(code, message, stdout) {
    super(message)
    this.code = code
    this.stdout = stdout
  }
}

export function throwExit(code, message, stdout) {
  throw new ExitError(code, message, stdout)
}
