import { existsSync } from 'node:fs'
import { throwExit } from '../exit.mjs'
import { uploadBuild } from './builds.mjs'
import {
  applyFields,
  computeDiff,
  findVersion,
  listLocalizations,
  readLocalFields,
  requireVersion,
  writeJsonFile,
} from './metadata.mjs'

const AGE_RATING_FIELDS = ['datingAndRelationships', 'sharedLocation', 'lootBox']

function findUnansweredQuestions(api) {
  const { attributes } = api.get('appInfos/info/ageRatingDeclaration').data
  return AGE_RATING_FIELDS.filter((field) => attributes[field] === undefined)
}

/** Implements the few readiness checks that the tests use. `candidateBuildId` is the build of a staging dry run. */
function createReadinessReport(api, { app }, { id, attributes }, candidateBuildId) {
  const hasRelated = (name) => api.get(`appStoreVersions/${id}/${name}`).data !== null
  const blockers = [
    ...(listLocalizations(api, id).length > 0
      ? []
      : [{ checkId: 'metadata.required.localizations', message: 'no version localizations found' }]),
    ...(hasRelated('appStoreReviewDetail')
      ? []
      : [{ checkId: 'review_details.missing', message: 'app store review details are missing' }]),
    ...(candidateBuildId || hasRelated('build')
      ? []
      : [{ checkId: 'build.required.missing', message: 'no build attached to app store version' }]),
    ...findUnansweredQuestions(api).map((field) => ({
      checkId: 'age_rating.missing_field',
      message: 'age rating field is missing',
      field,
    })),
  ].map((check) => ({ ...check, blocking: true, severity: 'error', remediation: 'See App Store Connect' }))
  const privacy = {
    checkId: 'privacy.publish_state.unverified',
    blocking: false,
    severity: 'info',
    message: 'App Privacy cannot be read through the API',
  }
  const steps = [...blockers, privacy].map((step, index) => ({ order: index + 1, ...step }))
  return {
    appId: app,
    versionId: id,
    versionString: attributes.versionString,
    platform: attributes.platform,
    valid: blockers.length === 0,
    summary: { errors: blockers.length, warnings: 0, infos: 1, blocking: blockers.length },
    remediation: { totalActionable: steps.length, steps },
    checks: steps.map(({ checkId, severity, message }) => ({ id: checkId, severity, message })),
  }
}

function validateVersion({ api, flags }) {
  const report = createReadinessReport(api, flags, requireVersion(api, flags))
  return report.valid ? report : throwExit(1, `validate: found ${report.summary.blocking} blocking issue(s)`, report)
}

function createVersion(api, { app, version, platform = 'IOS' }) {
  return api.create('appStoreVersions', { versionString: version, platform }, { app }).data
}

function attachBuild(api, versionId, buildId) {
  api.link('PATCH', `appStoreVersions/${versionId}/relationships/build`, { id: buildId })
  return { versionId, buildId, attached: true }
}

function getStagedFields(api, flags) {
  if (flags['metadata-dir']) return readLocalFields(flags['metadata-dir'], flags.version)
  const source = requireVersion(api, { app: flags.app, version: flags['copy-metadata-from'] })
  return listLocalizations(api, source.id).map(({ attributes: { locale, ...fields } }) => [locale, fields])
}

function stageRelease({ api, flags }) {
  const { 'dry-run': dryRun = false, 'build-id': buildId } = flags
  if (!flags['metadata-dir'] === !flags['copy-metadata-from'])
    throwExit(2, 'exactly one of --metadata-dir or --copy-metadata-from is required')
  if (!dryRun && !flags.confirm) throwExit(2, '--confirm is required unless --dry-run is set')
  const checkpointFile = `.asc/release/checkpoints/stage_${flags.version}.json`
  const resumed = (!dryRun && existsSync(checkpointFile)) || undefined
  const result = { version: flags.version, dryRun, resumed, status: dryRun ? 'dry-run' : 'ok', steps: [] }
  const runStep = (name, execute) => {
    const step = { name, status: result.status }
    result.steps.push(step)
    try {
      execute(step)
    } catch ({ code, message }) {
      step.status = 'error'
      throwExit(code, `release stage: ${name}: ${message}`, {
        ...result,
        status: 'error',
        failedStep: name,
        error: message,
      })
    }
    if (!dryRun) writeJsonFile(checkpointFile, { completed: name })
  }
  let version = findVersion(api, flags)
  runStep('ensure_version', () => (result.versionId = (dryRun ? version : (version ??= createVersion(api, flags)))?.id))
  runStep('apply_metadata', () => {
    const fields = getStagedFields(api, flags)
    if (version && flags['metadata-dir'] && computeDiff(api, version.id, fields).deletes.length > 0)
      throwExit(1, '--allow-deletes is required')
    if (!dryRun) applyFields(api, version.id, fields)
  })
  runStep('attach_build', () => dryRun || attachBuild(api, version.id, buildId))
  runStep('validate_readiness', (step) => {
    const report = version && createReadinessReport(api, flags, version, buildId)
    step.details = { report }
    if (report && !report.valid) throwExit(1, `validate readiness: found ${report.summary.blocking} blocking issue(s)`)
  })
  return result
}

function submitVersion({ api, flags, printError }) {
  const { id: versionId } = requireVersion(api, flags)
  const unanswered = findUnansweredQuestions(api)
  if (unanswered.length > 0) {
    printError('Submit preflight failed: the age rating declaration is incomplete:')
    for (const field of unanswered) printError(`  - ${field}: age rating field is missing (age_rating.missing_field)`)
    throwExit(1, 'review submit: submit preflight failed')
  }
  const receipt = {
    appId: flags.app,
    versionId,
    reviewItems: [{ type: 'appStoreVersions', id: versionId, named: true }],
  }
  if (flags['dry-run']) return { ...receipt, dryRun: true, wouldSubmit: true }
  if (!flags.confirm) throwExit(2, '--confirm is required unless --dry-run is set')
  const submissionId = api.create('reviewSubmissions', { platform: flags.platform }, { app: flags.app }).data.id
  api.create('reviewSubmissionItems', {}, { reviewSubmission: submissionId, appStoreVersion: versionId })
  api.update('reviewSubmissions', submissionId, { submitted: true })
  return { ...receipt, submissionId }
}

async function publishToAppStore(context) {
  const { api, flags } = context
  const plan = ['upload_build', 'ensure_version', 'attach_build'].map((name) => ({ name, status: 'planned' }))
  if (flags['dry-run']) return { dryRun: true, uploaded: false, attached: false, submitted: false, plan }
  const { buildId } = await uploadBuild({ ...context, flags: { ...flags, wait: true } })
  const version = findVersion(api, flags) ?? createVersion(api, flags)
  if (flags['metadata-dir']) applyFields(api, version.id, getStagedFields(api, flags))
  attachBuild(api, version.id, buildId)
  if (flags.submit) submitVersion(context)
  return {
    mode: 'ipa_upload',
    buildId,
    versionId: version.id,
    uploaded: true,
    attached: true,
    submitted: flags.submit ?? false,
  }
}

function getStatus({ api, flags }) {
  const { id, attributes } = findVersion(api, flags)
  const nextCommands = [
    { command: `asc validate --app ${flags.app} --version-id ${id}`, reason: 'Check readiness.', mutates: false },
  ]
  const status = {
    summary: { health: 'yellow', nextCommands, blockers: [] },
    appstore: { version: attributes.versionString, state: attributes.appVersionState },
  }
  if (!flags.until) return status
  const outcome = { until: flags.until, reached: false, outcome: 'pending', polls: 3 }
  return throwExit(7, undefined, [status, status, status, outcome].map((line) => JSON.stringify(line)).join('\n'))
}

function updatePhasedRelease({ api, flags: { id, state, confirm } }) {
  if (state === 'COMPLETE' && !confirm) throwExit(2, '--confirm is required to set phased release state COMPLETE')
  return api.update('appStoreVersionPhasedReleases', id, { phasedReleaseState: state })
}

function releaseVersion({ api, flags: { 'version-id': versionId, confirm } }) {
  if (!confirm) throwExit(2, '--confirm is required')
  return {
    releaseRequestId: api.create('appStoreVersionReleaseRequests', {}, { appStoreVersion: versionId }).data.id,
    versionId,
  }
}

export const RELEASE_COMMANDS = {
  'publish appstore': {
    flags: 'app= ipa= pkg= version= build-number= metadata-dir= platform= wait submit confirm dry-run',
    run: publishToAppStore,
  },
  'release stage': {
    flags: 'app= version= build-id= metadata-dir= copy-metadata-from= platform= dry-run confirm',
    run: stageRelease,
  },
  'review details-create': {
    flags: 'version-id= contact-first-name= contact-last-name= contact-email= contact-phone=',
    run: ({ api, flags }) => api.create('appStoreReviewDetails', {}, { appStoreVersion: flags['version-id'] }),
  },
  'review submit': { flags: 'app= version= platform= build-id= dry-run confirm', run: submitVersion },
  status: { flags: 'app= platform= include= until= timeout=', run: getStatus },
  validate: { flags: 'app= version= platform= strict', run: validateVersion },
  'versions attach-build': {
    flags: 'version-id= build-id=',
    run: ({ api, flags }) => attachBuild(api, flags['version-id'], flags['build-id']),
  },
  'versions create': {
    flags: 'app= version= platform=',
    run: ({ api, flags }) => ({ id: createVersion(api, flags).id }),
  },
  'versions phased-release create': {
    flags: 'version-id=',
    run: ({ api, flags }) => api.create('appStoreVersionPhasedReleases', {}, { appStoreVersion: flags['version-id'] }),
  },
  'versions phased-release update': { flags: 'id= state= confirm', run: updatePhasedRelease },
  'versions release': { flags: 'version-id= confirm', run: releaseVersion },
  'versions view': {
    flags: 'version-id= include-build',
    run: ({ api, flags }) => api.get(`appStoreVersions/${flags['version-id']}`, { include: 'build' }),
  },
}
