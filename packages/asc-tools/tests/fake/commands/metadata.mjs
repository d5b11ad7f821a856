import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { throwExit } from '../exit.mjs'

const TARGET_FLAGS = 'app= version= dir= platform= review-dir='

export function writeJsonFile(file, value) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(value))
  return file
}

export function findVersion(api, { app, version }) {
  return api.list(`apps/${app}/appStoreVersions`, { 'filter[versionString]': version })[0]
}

export function requireVersion(api, flags) {
  return findVersion(api, flags) ?? throwExit(4, `app store version not found for version "${flags.version}"`)
}

export function listLocalizations(api, versionId) {
  return api.list(`appStoreVersions/${versionId}/appStoreVersionLocalizations`)
}

/** Returns `[locale, fields]` for each file of a version. */
export function readLocalFields(dir, version) {
  return globSync(join(dir, 'version', version, '*.json')).map((file) => [
    basename(file, '.json'),
    JSON.parse(readFileSync(file, 'utf8')),
  ])
}

export function computeDiff(api, versionId, localFields) {
  const remoteFields = new Map(
    listLocalizations(api, versionId).map(({ attributes }) => [attributes.locale, attributes]),
  )
  const changes = localFields
    .flatMap(([locale, fields]) =>
      Object.entries(fields).map(([field, to]) => ({
        scope: 'version',
        locale,
        field,
        from: remoteFields.get(locale)?.[field],
        to,
      })),
    )
    .filter(({ from, to }) => from !== to)
  const deletes = [...remoteFields.keys()]
    .filter((locale) => !new Map(localFields).has(locale))
    .map((locale) => ({ scope: 'version', locale, field: 'description' }))
  return { adds: changes.filter(({ from }) => !from), updates: changes.filter(({ from }) => from), deletes }
}

export function applyFields(api, versionId, localFields) {
  for (const [locale, fields] of localFields) {
    const existing = listLocalizations(api, versionId).find(({ attributes }) => attributes.locale === locale)
    if (existing) api.update('appStoreVersionLocalizations', existing.id, fields)
    else api.create('appStoreVersionLocalizations', { locale, ...fields }, { appStoreVersion: versionId })
  }
}

function applyMetadata({ api, flags }) {
  const [{ id }, localFields] = [requireVersion(api, flags), readLocalFields(flags.dir, flags.version)]
  const diff = computeDiff(api, id, localFields)
  if (flags['dry-run']) return { dryRun: true, ...diff }
  applyFields(api, id, localFields)
  return { dryRun: false, applied: true, ...diff }
}

function planMetadata({ api, flags }) {
  const plan = computeDiff(api, requireVersion(api, flags).id, readLocalFields(flags.dir, flags.version))
  return {
    planHash: 'hash',
    planPath: writeJsonFile(join(flags['review-dir'] ?? '.asc/metadata/review', 'plan.json'), plan),
    plan,
  }
}

function validateMetadata({ flags: { dir } }) {
  const files = readLocalFields(dir, '*')
  const issues = files
    .filter(([, { description = '' }]) => description.length > 4000)
    .map(([locale]) => ({
      file: `${locale}.json`,
      severity: 'error',
      message: 'description is too long; App Store Connect allows at most 4000.',
    }))
  const report = {
    dir,
    filesScanned: files.length,
    issues,
    errorCount: issues.length,
    warningCount: 0,
    valid: issues.length === 0,
  }
  return report.valid ? report : throwExit(1, `metadata validate: found ${issues.length} error(s)`, report)
}

function initMetadata({ flags: { dir, version, locale = 'en-US' } }) {
  const files = ['app-info', ...(version ? [`version/${version}`] : [])].map((scope) =>
    writeJsonFile(join(dir, scope, `${locale}.json`), {}),
  )
  return { dir, fileCount: files.length, files }
}

export const METADATA_COMMANDS = {
  'metadata apply': { flags: `${TARGET_FLAGS} dry-run confirm`, run: applyMetadata },
  'metadata init': { isOffline: true, flags: 'dir= version= locale= force', run: initMetadata },
  'metadata plan': { flags: TARGET_FLAGS, run: planMetadata },
  'metadata validate': { isOffline: true, flags: 'dir=', run: validateMetadata },
}
