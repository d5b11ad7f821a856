/** The exit codes that all commands of `reins` and `reins-gateway` share. */
export const EXIT_CODES = {
  success: 0,
  /** The command ran, and its check failed. */
  checkFailed: 1,
  usageError: 2,
  /** The command threw an error other than `UsageError`. */
  runtimeError: 3,
} as const

/** The help section on exit codes. `descriptions` adds to the defaults or overrides them. */
export function formatExitCodes(descriptions: Readonly<Record<number, string>> = {}): string {
  const lines = Object.entries({
    [EXIT_CODES.success]: 'Success',
    [EXIT_CODES.usageError]: 'The command line is invalid',
    [EXIT_CODES.runtimeError]: 'The command failed',
    ...descriptions,
  }).map(([code, description]) => `  ${code}  ${description}`)
  return ['', 'Exit codes:', ...lines].join('\n')
}
