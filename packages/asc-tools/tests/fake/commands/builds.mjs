import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { throwExit } from '../exit.mjs'
import { defineList } from './simple.mjs'

const BUILD_FLAGS = 'app= version= build-number= platform='

function getBuildQuery(flags) {
  return {
    include: 'preReleaseVersion',
    'filter[app]': flags.app,
    'filter[version]': flags['build-number'],
    'filter[preReleaseVersion.version]': flags.version,
    'filter[preReleaseVersion.platform]': flags.platform,
  }
}

async function inspectIpa({ flags: { path } }) {
  const { strFromU8, unzipSync } = await import('fflate')
  let plist
  try {
    plist = strFromU8(Object.values(unzipSync(readFileSync(path)))[0])
  } catch {
    throwExit(1, 'ipa-info: zip: not a valid zip file', { path, status: 'unreadable' })
  }
  const getField = (key) => new RegExp(`${key}</key><string>(.*?)<`).exec(plist)?.[1]
  const identity = {
    bundleId: getField('CFBundleIdentifier'),
    version: getField('CFBundleShortVersionString'),
    buildNumber: getField('CFBundleVersion'),
  }
  return { path, ...identity, status: 'readable' }
}

function waitForBuild({ api, flags }) {
  const build = flags['build-id']
    ? api.get(`builds/${flags['build-id']}`).data
    : api.list('builds', getBuildQuery(flags))[0]
  if (!build) throwExit(1, 'builds wait: timed out resolving build selector')
  const { processingState, version } = build.attributes
  if (processingState !== 'VALID') throwExit(1, `build processing failed with state ${processingState}`)
  return { data: build, buildId: build.id, buildNumber: version, processingState }
}

export async function uploadBuild({ api, flags, printError, injectFault }) {
  const file = flags.ipa ?? flags.pkg
  const identity = {
    cfBundleShortVersionString: flags.version,
    cfBundleVersion: flags['build-number'],
    platform: flags.platform,
  }
  const uploadId = api.create('buildUploads', identity, { app: flags.app }).data.id
  const fileId = api.create('buildUploadFiles', { fileSize: statSync(file).size }, { buildUpload: uploadId }).data.id
  const receipt = { uploadId, fileId, fileName: basename(file) }
  if (flags['dry-run']) return receipt
  printError(`Uploading ${receipt.fileName} to App Store Connect...`)
  await injectFault('builds upload: sending')
  api.update('buildUploadFiles', fileId, { uploaded: true })
  await injectFault('builds upload: sent')
  printError('Upload committed in App Store Connect.')
  await injectFault('builds upload: committed')
  if (!flags.wait) return { ...receipt, uploaded: true }
  const [error] = api.get(`buildUploads/${uploadId}`).data.attributes.state.errors ?? []
  if (error) {
    const recovery = 'recovery: increase the marketing version (CFBundleShortVersionString)'
    throwExit(
      1,
      `builds upload: build upload "${uploadId}" failed with state FAILED: ${error.code}: ${error.description}; ${recovery}`,
    )
  }
  return { ...receipt, uploaded: true, buildId: waitForBuild({ api, flags }).buildId }
}

function addGroups({ api, flags }) {
  const buildId = flags['build-id']
  if (Boolean(flags.confirm) !== Boolean(flags.submit)) throwExit(2, '--confirm is required with --submit')
  const build = api.get(`builds/${buildId}`).data
  const groups = api
    .list('betaGroups')
    .filter(({ id, attributes }) => flags.group.split(',').some((name) => name === id || name === attributes.name))
  const getIds = (hasAllBuilds) =>
    groups.filter(({ attributes }) => Boolean(attributes.hasAccessToAllBuilds) === hasAllBuilds).map(({ id }) => id)
  const [groupIds, coveredIds] = [getIds(false), getIds(true)]
  if (flags['dry-run']) return { buildId, groupIds, action: 'would-add', dryRun: true }
  if (build.attributes.usesNonExemptEncryption === undefined) {
    throwExit(
      1,
      `builds add-groups: build ${buildId} is missing an export-compliance declaration, so beta groups cannot be assigned`,
    )
  }
  const linkages = groupIds.map((id) => ({ id }))
  if (groupIds.length > 0) api.link('POST', `builds/${buildId}/relationships/betaGroups`, linkages)
  try {
    if (flags.submit) api.get(`builds/${buildId}/betaAppReviewSubmission`)
    if (flags.submit) api.create('betaAppReviewSubmissions', {}, { build: buildId })
  } catch ({ code, message }) {
    throwExit(
      code,
      `builds add-groups: beta groups were added to build "${buildId}", but beta app review submission failed: ${message}`,
    )
  }
  return { buildId, groupIds, action: 'added', ...(coveredIds.length > 0 && { alreadyCoveredGroupIds: coveredIds }) }
}

function getNextBuildNumber({ api, flags }) {
  const latest = Math.max(
    0,
    ...api.list('builds', getBuildQuery(flags)).map(({ attributes }) => Number(attributes.version)),
  )
  return { latestObservedBuildNumber: latest ? String(latest) : null, nextBuildNumber: String(latest + 1) }
}

function upsertTestNotes({ api, flags: { 'build-id': build, locale, 'whats-new': whatsNew } }) {
  const existing = api
    .list(`builds/${build}/betaBuildLocalizations`)
    .find(({ attributes }) => attributes.locale === locale)
  return existing
    ? api.update('betaBuildLocalizations', existing.id, { whatsNew })
    : api.create('betaBuildLocalizations', { locale, whatsNew }, { build })
}

export const BUILD_COMMANDS = {
  'builds add-groups': { flags: 'build-id= group= submit confirm dry-run', run: addGroups },
  'builds app view': { flags: 'build-id=', run: ({ api, flags }) => api.get(`builds/${flags['build-id']}/app`) },
  'builds info': {
    flags: 'build-id=',
    run: ({ api, flags }) => api.get(`builds/${flags['build-id']}`, { include: 'preReleaseVersion' }),
  },
  'builds list': defineList(`${BUILD_FLAGS} exclude-expired sort=`, (flags) => ['builds', getBuildQuery(flags)]),
  'builds next-build-number': { flags: 'app= version= platform= exclude-expired', run: getNextBuildNumber },
  'builds test-notes create': { flags: 'build-id= locale= whats-new=', run: upsertTestNotes },
  'builds update': {
    flags: 'build-id= uses-non-exempt-encryption=',
    run: ({ api, flags }) =>
      api.update('builds', flags['build-id'], {
        usesNonExemptEncryption: flags['uses-non-exempt-encryption'] === 'true',
      }),
  },
  'builds upload': { flags: `${BUILD_FLAGS} ipa= pkg= wait dry-run`, run: uploadBuild },
  'builds uploads list': defineList('app= cf-bundle-short-version= cf-bundle-version= platform=', (flags) => [
    `apps/${flags.app}/buildUploads`,
    { 'filter[cfBundleVersion]': flags['cf-bundle-version'] },
  ]),
  'builds wait': { flags: `${BUILD_FLAGS} build-id= timeout=`, run: waitForBuild },
  'ipa-info': { isOffline: true, flags: 'path=', run: inspectIpa },
}
