export const STAGES = [
  'resolve',
  'install-dsh',
  'package',
  'install-plugin',
  'assemble',
  'boot',
  'register',
  'exercise',
  'update',
  'uninstall',
  'reboot',
  'recover',
  'cleanup',
] as const

export type StageId = (typeof STAGES)[number]

export const EXIT_CODES = {
  passed: 0,
  failed: 1,
  invalid: 2,
  infrastructure_error: 3,
  unsupported: 4,
  flaky: 5,
} as const

/** The timeout of each step that runs without the plugin. It is long, so that a slow machine is not blamed on the plugin. */
export const BASELINE_TIMEOUT_MS = 120_000

export const RUNNERS = ['bubblewrap', 'docker', 'local'] as const

export type RunnerName = (typeof RUNNERS)[number]
