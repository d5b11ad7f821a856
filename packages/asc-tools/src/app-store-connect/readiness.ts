import { formatCount } from '@dsh-reins/core/base'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { CHECK_VERSION_HINT, throwFailure, VERSION_NOT_FOUND_PATTERN } from '../cli/failure.ts'
import type { CommandResult } from '../cli/asc-cli.ts'
import { getList, getNumber, getText, getValue } from '../util/json.ts'

/** The results of one check, merged across locales and fields. */
export interface Finding {
  checkId: string
  message: string
  remediation: string | undefined
  locales: string[]
  fields: string[]
  resourceId: string | undefined
}

export interface Readiness {
  headline: string
  appId: string | undefined
  version: string | undefined
  versionId: string | undefined
  platform: string | undefined
  /** In the order in which to fix them. */
  blockers: Finding[]
  warnings: Finding[]
  /** Checks that asc could not decide. */
  unverified: Finding[]
}

export interface ReadinessQuery {
  app: string
  version?: string | undefined
  platform?: string | undefined
}

const getCheckId = (check: unknown) => getText(check, 'checkId') ?? getText(check, 'id') ?? ''
const isBlocking = (check: unknown) => (getValue(check, 'blocking') ?? getValue(check, 'severity') === 'error') === true
const isUnverified = (check: unknown) => getCheckId(check).endsWith('unverified')

function mergeChecks(checks: unknown[]): Finding[] {
  const groups = Map.groupBy(checks, (check) => `${getCheckId(check)}\0${getText(check, 'message')}`)
  return [...groups.values()].map((group) => {
    const collectValues = (key: string) => [...new Set(group.flatMap((check) => getText(check, key) ?? []))]
    return {
      checkId: getCheckId(group[0]),
      message: getText(group[0], 'message') ?? '',
      remediation: getText(group[0], 'remediation'),
      locales: collectValues('locale'),
      fields: collectValues('field'),
      resourceId: getText(group[0], 'resourceId'),
    }
  })
}

/** Parses the report of `asc validate`. Returns undefined for any other value, so that it is never mistaken for "ready". */
export function parseReadiness(report: unknown): Readiness | undefined {
  const blockingCount = getNumber(report, 'summary', 'blocking')
  if (blockingCount === undefined) return undefined
  const steps = getList(report, 'remediation', 'steps').toSorted(
    (left, right) => (getNumber(left, 'order') ?? 0) - (getNumber(right, 'order') ?? 0),
  )
  const stepIds = new Set(steps.map(getCheckId))
  const checks = [...steps, ...getList(report, 'checks').filter((check) => !stepIds.has(getCheckId(check)))]
  const nonBlockingChecks = checks.filter((check) => !isBlocking(check))
  const blockers = mergeChecks(checks.filter(isBlocking))
  if (blockingCount > 0 && blockers.length === 0) {
    blockers.push(...mergeChecks([{ message: `asc reports ${blockingCount} blocking issues without listing them` }]))
  }
  const version = getText(report, 'versionString')
  const subject = version ? `Version ${version}` : 'The version'
  return {
    headline: blockers[0]
      ? `${subject} is not ready: ${formatCount(blockers.length, 'blocker')}. First: ${blockers[0].message}.`
      : `${subject} has no blockers that the API can see.`,
    appId: getText(report, 'appId'),
    version,
    versionId: getText(report, 'versionId'),
    platform: getText(report, 'platform'),
    blockers,
    warnings: mergeChecks(nonBlockingChecks.filter((check) => !isUnverified(check))),
    unverified: mergeChecks(nonBlockingChecks.filter(isUnverified)),
  }
}

/** asc prints no report for a version that does not exist. This is the report that it would have. */
function createMissingVersionReport({ app, version, platform }: ReadinessQuery): object {
  const check = {
    id: 'version.missing',
    blocking: true,
    message: 'the version does not exist in App Store Connect yet',
  }
  return { appId: app, versionString: version, platform, summary: { blocking: 1 }, checks: [check] }
}

export function buildValidateCommand({ app, version, platform }: ReadinessQuery): string[] {
  return buildCommand('validate', { app, version, platform })
}

/** Runs `asc validate`. Throws a `FailureError` if it produces no report. */
export async function checkReadiness(
  runner: CommandRunner,
  query: ReadinessQuery,
): Promise<{ readiness: Readiness; result: CommandResult }> {
  const result = await runner.runCommand(buildValidateCommand(query))
  const message = result.failure?.message ?? ''
  const isVersionMissing = query.version && VERSION_NOT_FOUND_PATTERN.test(message)
  const readiness = parseReadiness(isVersionMissing ? createMissingVersionReport(query) : result.data)
  if (readiness) return { readiness, result }
  const isOnSeveralPlatforms = result.exitCode === 2 ? /platform/i.test(message) : message.includes('--platform')
  if (isOnSeveralPlatforms) throwFailure('usage', message, 'Give `platform`.')
  requireJson(result)
  return throwFailure('parse', 'asc validate printed no readiness report.', CHECK_VERSION_HINT)
}
