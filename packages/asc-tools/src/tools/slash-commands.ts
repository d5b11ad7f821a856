import { escapeControlCharacters } from '@dsh-reins/core/base'
import { formatColumns } from '@dsh-reins/core/columns'
import { redact } from '@dsh-reins/core/redact'
import type { CommandRunner } from '../cli/command-runner.ts'
import { RECOMMENDED_VERSION } from '../cli/version.ts'
import type { Config } from '../config.ts'
import { JOBS } from './actions/job.ts'
import { diagnoseSetup, type SetupDiagnosis } from './diagnosis.ts'

type Row = readonly [label: string, text: string]

const SOURCE_LABELS = { configured: 'ascPath', env: 'ASC_CLI_PATH', cache: 'the cache', path: 'PATH' }
const EXAMPLE_ROWS = JOBS.map(([name, { example }]): Row => [name, `"${example}"`])

function getCommonRows({ details }: SetupDiagnosis): Row[] {
  return [
    ['API key', details.auth + (details.profile ? ` (profile ${details.profile})` : '')],
    ['Default app', details.defaultApp ? `${details.defaultApp} (from ${details.defaultAppSource})` : 'none'],
    ['Mode', details.mode === 'write' ? 'write' : 'read-only (`mode: write` allows changes)'],
  ]
}

function renderOverview(diagnosis: SetupDiagnosis): string[] {
  const { path, version } = diagnosis.details.engine
  const versionRow: Row = ['CLI', path ? `asc ${version ?? 'of unknown version'}` : 'not found']
  return [...formatColumns([versionRow, ...getCommonRows(diagnosis)]), '', ...formatColumns(EXAMPLE_ROWS)]
}

function describeUpdateCheck({ details, notice }: SetupDiagnosis, config: Config): string {
  if (!config.checkUpdates) return 'not checked (`checkUpdates: false`)'
  if (!details.latestVersion) return 'the release server did not respond'
  return notice && details.engine.supported
    ? `${notice.message} ${notice.hint}`
    : `the newest release is ${details.latestVersion}`
}

function renderDetails(diagnosis: SetupDiagnosis, config: Config): string[] {
  const { engine: binary, provisioning } = diagnosis.details
  const provisioningStatus = provisioning.allowed
    ? `allowed: asc ${RECOMMENDED_VERSION} at ${provisioning.path}`
    : 'off (`allowProvision: true` allows it)'
  return formatColumns([
    ['Binary', binary.path ? `${binary.path} (from ${SOURCE_LABELS[binary.source]})` : 'not found'],
    ['Version', `${binary.version ?? 'unknown'}, ${binary.supported ? 'within' : 'outside'} ${binary.supportedRange}`],
    ...getCommonRows(diagnosis),
    ['Provisioning', provisioningStatus],
    ['Upstream', describeUpdateCheck(diagnosis, config)],
  ])
}

/** Renders `/asc` or `/asc-doctor`. The summary comes first, because the web app collapses the rest. */
export async function renderSlashCommand(runner: CommandRunner, isDoctor: boolean): Promise<string> {
  const diagnosis = await diagnoseSetup(runner, { checkUpdates: isDoctor })
  const body = isDoctor ? renderDetails(diagnosis, runner.config) : renderOverview(diagnosis)
  return [diagnosis.summary, `Next: ${diagnosis.nextStep}`, '', ...body]
    .map((line) => escapeControlCharacters(redact(line)))
    .join('\n')
}
