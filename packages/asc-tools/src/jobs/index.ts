/** The actions of `asc_job`. This file loads at boot, so each job is imported on first use. */
export const JOB_LOADERS = {
  'compliance-sweep': () => import('./compliance-sweep.ts'),
  'release-check': () => import('./release-check.ts'),
  'release-status': () => import('./release-status.ts'),
  'ship-testflight': () => import('./ship-testflight.ts'),
  'stage-release': () => import('./stage-release.ts'),
  'submit-release': () => import('./submit-release.ts'),
  'triage-feedback': () => import('./triage-feedback.ts'),
}
