import type { Finding, Readiness } from '../../app-store-connect/readiness.ts'
import type { Outcome } from '../../tools/result/types.ts'
import { getFix } from './fixes.ts'

const FIX_BLOCKERS_HINT =
  "Go through `blockers` in order. Each `fix` is a call to make with the user's values in place of <…>; then run release-check again."
const MANUAL_CHECK_HINT =
  'Apple may still reject it: the user checks `notCheckable` in App Store Connect before submitting with submit-release.'
const NOT_IN_API = [
  'Agreements, tax and banking',
  'Declarations made only on the website, such as trader status or regulated medical devices',
  'Whether App Review accepts the app itself',
]

function describeFinding({ checkId, message, remediation, locales, fields }: Finding) {
  return {
    checkId,
    message,
    remediation,
    locales: locales.length > 0 ? locales : undefined,
    fields: fields.length > 0 ? fields : undefined,
  }
}

/** Converts a readiness report to an ordered list of blockers, each with the call that fixes it. */
export function createWorklist(readiness: Readiness, app: string) {
  const target = { ...readiness, app: readiness.appId ?? app }
  const unverified = readiness.unverified.map(({ message, remediation }) =>
    remediation ? `${message}. ${remediation}` : message,
  )
  return {
    ready: readiness.blockers.length === 0,
    version: readiness.version,
    platform: readiness.platform,
    blockers: readiness.blockers.map((finding, index) => {
      const fix = getFix(target, finding)
      // asc's remediation is a long form of the same command, so it is kept only where there is no specific fix.
      const remediation = fix.arguments.action === 'run' ? undefined : finding.remediation
      return { order: index + 1, ...describeFinding({ ...finding, remediation }), fix }
    }),
    warnings: readiness.warnings.map(describeFinding),
    notCheckable: [
      ...unverified,
      ...(unverified.some((text) => text.includes('App Privacy')) ? [] : ['App Privacy']),
      ...NOT_IN_API,
    ],
  }
}

export function createReadinessOutcome({ blockers, headline }: Readiness): Outcome {
  return blockers.length > 0
    ? { ok: false, summary: headline, errorClass: 'blockers', hint: FIX_BLOCKERS_HINT }
    : { ok: true, summary: headline, hint: MANUAL_CHECK_HINT }
}
