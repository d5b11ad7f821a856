import { AGE_RATING_BOOLEANS, AGE_RATING_LEVELS } from '../../app-store-connect/age-rating.ts'
import type { Finding, Readiness } from '../../app-store-connect/readiness.ts'
import { buildArgv, type Flags } from '../../cli/command.ts'

/** A tool call without `confirm`. A value in angle brackets is a placeholder for the user's answer. */
export interface Fix {
  tool: string
  arguments: Record<string, unknown>
}

type FixTarget = Pick<Readiness, 'version' | 'versionId' | 'platform'> & { app: string }

const VERSION_FLAGS = ['description', 'keywords', 'marketing-url', 'promotional-text', 'support-url', 'whats-new']
const APP_INFO_FLAGS = ['name', 'subtitle', 'privacy-policy-url', 'privacy-choices-url']
const CONTACT_FLAGS = ['contact-first-name', 'contact-last-name', 'contact-email', 'contact-phone']
/** The demo account's password is omitted: the user enters it in App Store Connect. */
const REVIEW_DETAIL_FLAGS = [...CONTACT_FLAGS, 'demo-account-name']

const toKebabCase = (field: string) => field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
const createTextPlaceholders = (flags: readonly string[]) => Object.fromEntries(flags.map((flag) => [flag, '<text>']))

function createRunFix(path: string, flags: Flags): Fix {
  return { tool: 'asc', arguments: { action: 'run', args: buildArgv(path, flags) } }
}

export function createDiscoverFix(query: string): Fix {
  return { tool: 'asc', arguments: { action: 'discover', query } }
}

/** Answers the questions in `fields`, or every question if it is empty. Returns a `discover` call if none of them is known. */
export function createAgeRatingFix(app: string, fields: readonly string[]): Fix {
  const placeholders = Object.entries({ ...AGE_RATING_BOOLEANS, ...AGE_RATING_LEVELS })
    .filter(([field]) => fields.length === 0 || fields.includes(field))
    .map(([field, flag]) => [flag, field in AGE_RATING_LEVELS ? '<level>' : '<true|false>'] as const)
  if (placeholders.length === 0) return createDiscoverFix('age-rating edit')
  return createRunFix('age-rating edit', { app, ...Object.fromEntries(placeholders) })
}

export function createEncryptionFix(buildId = '<build id>'): Fix {
  return createRunFix('builds update', { 'build-id': buildId, 'uses-non-exempt-encryption': '<true|false>' })
}

export function createPriceFix(app: string): Fix {
  const flags = { app, 'base-territory': '<USA>', price: '<0.99>', 'start-date': '<YYYY-MM-DD>' }
  return createRunFix('pricing schedule create', flags)
}

function createStageFix({ app, version, platform }: FixTarget, metadataDir?: string): Fix {
  return { tool: 'asc_job', arguments: { action: 'stage-release', app, version, platform, metadataDir, dryRun: true } }
}

function createLocalizationFix(
  { app, versionId }: FixTarget,
  { fields: [field = ''], locales }: Finding,
): Fix | undefined {
  const flag = toKebabCase(field)
  const flags = { locale: locales.length === 1 ? locales[0] : '<locale>', [flag]: '<text>' }
  // This command's `--version` takes a version id.
  if (VERSION_FLAGS.includes(flag)) return createRunFix('localizations update', { version: versionId, ...flags })
  return APP_INFO_FLAGS.includes(flag)
    ? createRunFix('localizations update', { app, type: 'app-info', ...flags })
    : undefined
}

function createReviewDetailFix({ resourceId = '<review detail id>', fields }: Finding): Fix | undefined {
  const flags = fields.map(toKebabCase).filter((flag) => REVIEW_DETAIL_FLAGS.includes(flag))
  if (flags.length === 0) return undefined
  return createRunFix('review details-update', { id: resourceId, ...createTextPlaceholders(flags) })
}

/** By the prefix of asc's check id. The first match wins. */
const FIX_FACTORIES: Record<string, (target: FixTarget, finding: Finding) => Fix | undefined> = {
  'age_rating.': ({ app }, { fields }) => createAgeRatingFix(app, fields),
  'availability.missing': ({ app }) =>
    createRunFix('pricing availability create', {
      app,
      territory: '<USA,GBR>',
      available: 'true',
      'available-in-new-territories': '<true|false>',
    }),
  'availability.territories': ({ app }) =>
    createRunFix('pricing availability edit', { app, territory: '<USA,GBR>', available: 'true' }),
  'build.encryption.missing': (_, { resourceId }) => createEncryptionFix(resourceId),
  'build.encryption.': () => createDiscoverFix('encryption declarations'),
  'build.': (target) => createStageFix(target),
  'categories.': ({ app }) => createRunFix('categories set', { app, primary: '<category id>' }),
  'content_rights.': ({ app }) =>
    createRunFix('apps content-rights edit', { app, 'uses-third-party-content': '<true|false>' }),
  'legal.required.copyright': ({ versionId }) =>
    createRunFix('versions update', { 'version-id': versionId, copyright: '<text>' }),
  'legal.': createLocalizationFix,
  'metadata.': (target, finding) => createLocalizationFix(target, finding) ?? createStageFix(target, '<directory>'),
  'pricing.schedule.missing': ({ app }) => createPriceFix(app),
  'release.scheduled_date_past': ({ versionId }) =>
    createRunFix('versions update', { 'version-id': versionId, 'earliest-release-date': '<RFC 3339 time>' }),
  'review_details.missing_field': (_, finding) => createReviewDetailFix(finding),
  'review_details.missing': ({ versionId }) =>
    createRunFix('review details-create', { 'version-id': versionId, ...createTextPlaceholders(CONTACT_FLAGS) }),
  'screenshots.': ({ app, versionId }) =>
    createRunFix('screenshots upload', {
      app,
      'version-id': versionId,
      path: '<directory with one subdirectory per locale>',
      'device-type': '<IPHONE_65>',
    }),
  'version.missing': (target) => createStageFix(target),
  'version.state.': (target) => createStageFix({ ...target, version: '<new version>' }),
}

/** Returns the call that fixes a finding, or a `discover` call for an unknown check. */
export function getFix(target: FixTarget, finding: Finding): Fix {
  const [, createFix] = Object.entries(FIX_FACTORIES).find(([prefix]) => finding.checkId.startsWith(prefix)) ?? []
  return createFix?.(target, finding) ?? createDiscoverFix(finding.checkId.replace(/[._]/g, ' ') || finding.message)
}
