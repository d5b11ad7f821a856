// Commands that make one request, or none.
import { throwExit } from '../exit.mjs'

const toCamelCase = (flag) => flag.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())

/** Defines a list command. `getRequest` returns the path and the query for the flags. */
export function defineList(flags, getRequest) {
  return {
    flags: `${flags} limit= next= paginate`,
    run({ api, flags: values }) {
      if (values.limit > 200) throwExit(2, '--limit must be between 1 and 200')
      const [path, query] = getRequest(values)
      if (values.paginate) return { ...api.get(path, { ...query, limit: 1e6 }), meta: undefined }
      return values.next ? api.get(values.next) : api.get(path, { ...query, limit: values.limit })
    },
  }
}

function defineView(flag, getPath) {
  return { flags: `${flag}=`, run: ({ api, flags }) => api.get(getPath(flags[flag])) }
}

function defineFeedbackList(type) {
  return defineList('app= sort= include= build-id= app-platform=', (flags) => [
    `apps/${flags.app}/${type}`,
    { include: flags.include, 'filter[build]': flags['build-id'] },
  ])
}

function getPricing({ api, flags }) {
  if (api.list('appPriceSchedules').length === 0) throwExit(1, undefined, { appId: flags.app, configured: false })
  const schedule = api.get(`apps/${flags.app}/appPriceSchedule`).data
  const { customerPrice } = api.get(`appPriceSchedules/${schedule.id}/manualPrices`, { include: 'appPricePoint' })
    .included[0].attributes
  return { appId: flags.app, baseTerritory: 'USA', customerPrice, currency: 'USD', isFree: Number(customerPrice) === 0 }
}

function editAgeRating({ api, flags: { app: _app, output: _output, ...answers } }) {
  if (Object.keys(answers).length === 0) throwExit(2, 'at least one update flag is required')
  const attributes = Object.entries(answers).map(([flag, value]) => [toCamelCase(flag), value === 'true'])
  return api.update('ageRatingDeclarations', 'rating', Object.fromEntries(attributes))
}

function searchCommands({ operands, flags }) {
  const query = operands.join(' ')
  const commands = ['web review reply', 'reviews respond-batch', 'reviews respond', 'builds upload']
    .filter((path) => query.split(' ').some((word) => path.includes(word)))
    .map((path) => `asc ${path}`)
    .slice(0, flags.limit)
  return { query, count: commands.length, commands, results: commands.map((command) => ({ command })) }
}

export const SIMPLE_COMMANDS = {
  'accessibility list': defineList('app=', ({ app }) => [`apps/${app}/accessibilityDeclarations`]),
  'age-rating edit': { flags: 'app= dating-and-relationships= loot-box= shared-location=', run: editAgeRating },
  'age-rating view': defineView('app', () => 'appInfos/info/ageRatingDeclaration'),
  'apps list': defineList('name= bundle-id= sort=', (flags) => [
    'apps',
    { 'filter[name]': flags.name, 'filter[bundleId]': flags['bundle-id'] },
  ]),
  'apps view': defineView('id', (id) => `apps/${id}`),
  'auth doctor': {
    isOffline: true,
    flags: '',
    run: () => ({ sections: [], summary: { ok: 1, warnings: 0, errors: 0 } }),
  },
  'auth status': {
    isOffline: true,
    flags: 'validate',
    run: ({ account }) => ({
      storageBackend: 'Config File',
      credentials: [],
      environmentCredentialsComplete: account.isLoggedIn,
    }),
  },
  'encryption declarations list': defineList('app=', ({ app }) => [`apps/${app}/appEncryptionDeclarations`]),
  'install-skills': { isOffline: true, flags: '', run: () => 'Installed the skills.' },
  'pricing current': { flags: 'app=', run: getPricing },
  'reviews list': defineList('app= sort=', ({ app }) => [`apps/${app}/customerReviews`]),
  'reviews respond': {
    flags: 'review-id= response=',
    run: ({ api, flags }) =>
      api.create('customerReviewResponses', { responseBody: flags.response }, { review: flags['review-id'] }),
  },
  'reviews response for-review': {
    flags: 'review-id=',
    run({ api, flags: { 'review-id': reviewId } }) {
      const response = api.get(`customerReviews/${reviewId}/response`)
      return response.data ? response : { reviewId, configured: false }
    },
  },
  'reviews view': defineView('id', (id) => `customerReviews/${id}`),
  search: { isOffline: true, flags: 'limit=', run: searchCommands },
  'system-status': {
    isOffline: true,
    flags: 'issues-only',
    run: () => ({ summary: { status: 'operational', activeIncidents: 0 }, services: [] }),
  },
  'testflight crashes list': defineFeedbackList('betaFeedbackCrashSubmissions'),
  'testflight crashes log': defineView('submission-id', (id) => `betaFeedbackCrashSubmissions/${id}/crashLog`),
  'testflight feedback list': defineFeedbackList('betaFeedbackScreenshotSubmissions'),
  'testflight groups list': defineList('app= internal external', ({ app, internal }) => [
    `apps/${app}/betaGroups`,
    { 'filter[isInternalGroup]': internal },
  ]),
  version: {
    isOffline: true,
    flags: '',
    run: ({ account }) => `${account.ascVersion} (commit: 0000000, date: 2027-01-02T00:00:00Z)`,
  },
  'versions customer-reviews list': defineList('version-id=', (flags) => [
    `appStoreVersions/${flags['version-id']}/customerReviews`,
  ]),
  'versions list': defineList('app= version= platform=', ({ app, version, platform }) => [
    `apps/${app}/appStoreVersions`,
    { 'filter[versionString]': version, 'filter[platform]': platform },
  ]),
  'versions phased-release view': defineView(
    'version-id',
    (id) => `appStoreVersions/${id}/appStoreVersionPhasedRelease`,
  ),
}
