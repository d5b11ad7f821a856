import { formatCount } from '@dsh-reins/core/base'
import type { CommandResult } from '../../cli/asc-cli.ts'
import { getValue, getList, getNumber, getText } from '../../util/json.ts'
import { parseBuilds, describeBuild } from '../../app-store-connect/builds.ts'
import { parseMetadataChanges, describeChanges } from '../../app-store-connect/metadata.ts'
import { parseReadiness } from '../../app-store-connect/readiness.ts'
import { formatList, joinSentences } from '../../util/format.ts'

const formatCountField = (data: unknown, key: string, noun: string) => formatCount(getNumber(data, key) ?? 0, noun)

function formatRowCount(data: unknown, noun: string, plural = `${noun}s`): string {
  const rowCount = getList(data, 'data').length
  const total = getNumber(data, 'meta', 'paging', 'total') ?? rowCount
  if (total > rowCount) return `${rowCount} of ${formatCount(total, noun, plural)}`
  return formatCount(rowCount, noun, plural) + (getValue(data, 'links', 'next') ? ', and more pages' : '')
}

function summarizeNamedRows(data: unknown, noun: string): string {
  const names = getList(data, 'data').map((row) => `${getText(row, 'attributes', 'name')} (${getText(row, 'id')})`)
  return `${formatRowCount(data, noun)}${names.length > 0 ? `: ${formatList(names)}` : ''}.`
}

function summarizeStatus(data: unknown): string {
  const lines = Array.isArray(data) ? data : [data]
  const waitOutcome = lines.findLast((line) => getValue(line, 'until'))
  const state = lines.findLast((line) => getValue(line, 'summary'))
  const version = getText(state, 'appstore', 'version')
  const blockers = getList(state, 'summary', 'blockers').filter((blocker) => typeof blocker === 'string')
  const commands = getList(state, 'summary', 'nextCommands').flatMap((item) => getText(item, 'command') ?? [])
  return joinSentences(
    waitOutcome !== undefined &&
      `"${getText(waitOutcome, 'until')}" is ${getValue(waitOutcome, 'reached') ? 'reached' : 'not reached'}.`,
    version && `Version ${version} is ${getText(state, 'appstore', 'state')}.`,
    blockers.length > 0 && `Blockers: ${formatList(blockers)}.`,
    getText(state, 'summary', 'nextAction'),
    commands.length > 0 && `asc suggests: ${formatList(commands, 3)}`,
  )
}

function summarizeAddGroups(data: unknown): string {
  const [groupIds = [], coveredIds = []] = ['groupIds', 'alreadyCoveredGroupIds'].map((key) =>
    getList(data, key).map(String),
  )
  const buildId = getText(data, 'buildId')
  const verb = getValue(data, 'dryRun') ? 'Dry run: would add' : 'Added'
  return joinSentences(
    groupIds.length > 0
      ? `${verb} ${formatList(groupIds)} to build ${buildId}.`
      : `No group needs adding to build ${buildId}.`,
    coveredIds.length > 0 && `Already receiving all builds: ${formatList(coveredIds)}.`,
  )
}

function summarizePublish(data: unknown): string {
  const plan = getList(data, 'plan').map((step) => getText(step, 'name'))
  if (getValue(data, 'dryRun')) return `Dry run: would ${plan.join(', ')}.`
  const laterSteps = ['attached', 'submitted'].map((step) => (getValue(data, step) ? step : `not ${step}`))
  return `${getValue(data, 'uploaded') ? 'Uploaded' : 'Not uploaded'}, ${laterSteps.join(', ')}.`
}

function summarizeStage(data: unknown): string {
  const dryRun = getValue(data, 'dryRun') === true
  const steps = getList(data, 'steps').map((step) => `${getText(step, 'name')} ${getText(step, 'status')}`)
  const isBlockedBeforeStaging = dryRun && getValue(data, 'failedStep') === 'validate_readiness'
  return joinSentences(
    `${dryRun ? 'Dry run' : 'Staging'}: ${steps.join(', ')}. Nothing was submitted.`,
    isBlockedBeforeStaging && 'These blockers describe the state before staging, so a missing build is expected.',
  )
}

function summarizeDoctor(data: unknown): string {
  const totals = getValue(data, 'summary')
  return `${formatCountField(totals, 'errors', 'error')}, ${formatCountField(totals, 'warnings', 'warning')}.`
}

/** Summarize a command's JSON output, by command path. They also receive the report of a command that failed. */
const SUMMARIZERS: Record<string, (data: unknown) => string | undefined> = {
  'apps list': (data) => summarizeNamedRows(data, 'app'),
  'apps view': (data) =>
    `${getText(data, 'data', 'attributes', 'name')} (${getText(data, 'data', 'attributes', 'bundleId')}).`,
  'builds add-groups': summarizeAddGroups,
  'builds list': (data) => {
    const [first] = parseBuilds(data)
    return `${formatRowCount(data, 'build')}${first ? `, starting with ${describeBuild(first)}, ${first.state}` : ''}.`
  },
  'builds next-build-number': (data) => `The next build number is ${getText(data, 'nextBuildNumber')}.`,
  'builds upload': (data) =>
    getValue(data, 'uploaded')
      ? `Uploaded ${getText(data, 'fileName')}.`
      : `Reserved an upload for ${getText(data, 'fileName')} at Apple, and sent no file.`,
  'auth doctor': summarizeDoctor,
  doctor: summarizeDoctor,
  'metadata apply': (data) =>
    `${getValue(data, 'dryRun') ? 'Dry run' : getValue(data, 'applied') ? 'Applied' : 'Not applied'}: ${describeChanges(parseMetadataChanges(data))}.`,
  'metadata init': (data) => `Wrote ${formatCount(getList(data, 'files').length, 'file')} in ${getText(data, 'dir')}.`,
  'metadata plan': (data) =>
    `Saved a plan in ${getText(data, 'planPath')}: ${describeChanges(parseMetadataChanges(getValue(data, 'plan')))}.`,
  'metadata validate': (data) => {
    const issueCounts = `${formatCountField(data, 'errorCount', 'error')}, ${formatCountField(data, 'warningCount', 'warning')}`
    return `${formatCountField(data, 'filesScanned', 'file')}: ${issueCounts}.`
  },
  'publish appstore': summarizePublish,
  'release stage': summarizeStage,
  'reviews respond': (data) =>
    `Sent the reply to Apple. Its state is ${getText(data, 'data', 'attributes', 'state') ?? 'PENDING_PUBLISH'}.`,
  'reviews list': (data) => `${formatRowCount(data, 'review')}.`,
  search: (data) =>
    `Closest commands: ${formatList(getList(data, 'results').flatMap((item) => getText(item, 'command') ?? [])) || 'none'}.`,
  status: summarizeStatus,
  'system-status': (data) => {
    const summary = getValue(data, 'summary')
    return `Apple's services are ${getText(summary, 'status')}, with ${formatCountField(summary, 'activeIncidents', 'incident')}.`
  },
  'testflight crashes list': (data) => `${formatRowCount(data, 'crash', 'crashes')}.`,
  'testflight feedback list': (data) => `${formatRowCount(data, 'piece of feedback', 'pieces of feedback')}.`,
  'testflight groups list': (data) => summarizeNamedRows(data, 'group'),
  validate: (data) => parseReadiness(data)?.headline,
  'versions attach-build': (data) =>
    `Attached build ${getText(data, 'buildId')} to version ${getText(data, 'versionId')}. Nothing was submitted.`,
  'versions phased-release update': (data) =>
    `The phased release is now ${getText(data, 'data', 'attributes', 'phasedReleaseState')}.`,
  'versions release': () => 'Apple accepted the release request. The version can take up to 24 hours to appear.',
}

export function summarizeCommandResult({ path, data, failure, stdout }: CommandResult): string {
  const rawSummary = data !== undefined && Object.hasOwn(SUMMARIZERS, path) ? SUMMARIZERS[path]?.(data) : undefined
  // Discard a summary that interpolated a missing key.
  const summary = rawSummary?.includes('undefined') ? undefined : rawSummary
  if (failure) return failure.errorClass === 'blockers' && summary ? summary : joinSentences(failure.message, summary)
  if (summary) return summary
  if (Array.isArray(getValue(data, 'data'))) return `${formatRowCount(data, 'row')}.`
  return path === 'version' ? `asc ${stdout.trim()}` : `\`${`asc ${path}`.trim()}\` succeeded.`
}
