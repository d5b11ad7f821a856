// The mock App Store Connect API. The stand-in calls it directly, and server.ts serves it to a real asc.
import {
  API_ORIGIN,
  ApiError,
  createListResponse,
  createSingleResponse,
  getRelatedRows,
  getRelationshipType,
  getRows,
  isToMany,
  requireRow,
} from './resources.mjs'

const ERROR_TITLES = {
  401: ['NOT_AUTHORIZED', 'Authentication credentials are missing or invalid.'],
  403: ['FORBIDDEN_ERROR', 'This request is forbidden for security reasons'],
  404: ['NOT_FOUND', 'The specified resource does not exist'],
  409: ['STATE_ERROR', 'The request cannot be fulfilled because of the state of another resource.'],
  422: ['ENTITY_UNPROCESSABLE', 'The request entity is not processable.'],
  429: ['RATE_LIMIT_EXCEEDED', 'The request rate limit has been reached.'],
}
/** To-one relationships for which Apple returns 404, and not `data: null`, when they are empty. */
const REQUIRED_RELATIONSHIPS = new Set([
  'appPriceSchedule',
  'appAvailabilityV2',
  'appStoreVersionSubmission',
  'crashLog',
])

function commitUpload(state, file) {
  const upload = requireRow(state, 'buildUploads', file.rel.buildUpload)
  const { cfBundleShortVersionString: version, cfBundleVersion: number, platform } = upload
  const { uploadErrors, ...attributes } = state.uploadResult
  upload.state = uploadErrors ? { state: 'FAILED', errors: uploadErrors } : { state: 'COMPLETE' }
  if (uploadErrors) return
  const train = { id: `train-${version}-${platform}`, version, platform }
  if (!state.preReleaseVersions.some(({ id }) => id === train.id)) state.preReleaseVersions.unshift(train)
  upload.rel.build = `build-${number}`
  const uploadedDate = new Date().toISOString()
  state.builds.unshift({
    id: upload.rel.build,
    version: number,
    uploadedDate,
    expired: false,
    buildAudienceType: 'APP_STORE_ELIGIBLE',
    ...attributes,
    rel: { preReleaseVersion: train.id },
  })
}

function setVersionState(state, id, appVersionState) {
  requireRow(state, 'appStoreVersions', id).appVersionState = appVersionState
}

/** Apple's side effects and defaults, by method and resource type. */
const EFFECTS = {
  'POST buildUploads': (_, row) => (row.state = { state: 'AWAITING_UPLOAD' }),
  'POST buildUploadFiles': (_, row) =>
    (row.uploadOperations = [{ method: 'PUT', url: `${API_ORIGIN}/upload`, offset: 0, length: row.fileSize }]),
  'PATCH buildUploadFiles': commitUpload,
  'POST appStoreVersions': (_, row) =>
    Object.assign(row, {
      id: `version-${row.versionString}`,
      appVersionState: 'PREPARE_FOR_SUBMISSION',
      createdDate: new Date().toISOString(),
    }),
  'POST appStoreVersionPhasedReleases': (_, row) => (row.phasedReleaseState ??= 'INACTIVE'),
  'POST appStoreVersionReleaseRequests': (state, row) =>
    setVersionState(state, row.rel.appStoreVersion, 'READY_FOR_DISTRIBUTION'),
  'POST betaAppReviewSubmissions': (_, row) => (row.betaReviewState = 'WAITING_FOR_REVIEW'),
  'POST customerReviewResponses'(state, row) {
    row.state = 'PENDING_PUBLISH'
    state.customerReviewResponses = state.customerReviewResponses.filter(
      (other) => other === row || other.rel.review !== row.rel.review,
    )
  },
  'POST reviewSubmissions': (_, row) => (row.state = 'READY_FOR_REVIEW'),
  'POST reviewSubmissionItems': (_, row) => (row.state = 'READY_FOR_REVIEW'),
  'PATCH reviewSubmissions'(state, row) {
    Object.assign(row, { state: 'WAITING_FOR_REVIEW', submittedDate: new Date().toISOString() })
    for (const { rel } of getRelatedRows(state, 'reviewSubmissions', row, 'items')) {
      if (rel.appStoreVersion)
        setVersionState(state, (row.rel.appStoreVersionForReview = rel.appStoreVersion), 'WAITING_FOR_REVIEW')
    }
  },
}

/** Apple derives a build's beta state from its export compliance answer. */
function getBetaDetail({ id, usesNonExemptEncryption }) {
  const isAnswered = usesNonExemptEncryption !== undefined
  return {
    id,
    internalBuildState: isAnswered ? 'READY_FOR_BETA_TESTING' : 'MISSING_EXPORT_COMPLIANCE',
    externalBuildState: isAnswered ? 'READY_FOR_BETA_SUBMISSION' : 'MISSING_EXPORT_COMPLIANCE',
    rel: { build: id },
  }
}

function readResource(state, url, [type, id, ...rest]) {
  const view = { ...state, buildBetaDetails: state.builds.map(getBetaDetail) }
  if (!id) return createListResponse(view, type, getRows(view, type), url)
  const row = requireRow(view, type, id)
  const relationship = rest.at(-1)
  if (!relationship) return createSingleResponse(view, type, row, url)
  const [relatedType, relatedRows] = [getRelationshipType(relationship), getRelatedRows(view, type, row, relationship)]
  if (isToMany(relationship)) return createListResponse(view, relatedType, relatedRows, url)
  if (!relatedRows[0] && REQUIRED_RELATIONSHIPS.has(relationship))
    throw new ApiError(404, `There is no resource of type '${relatedType}'`)
  return createSingleResponse(view, relatedType, relatedRows[0], url)
}

const getLinkageIds = (data) => (Array.isArray(data) ? data.map(({ id }) => id) : data?.id)

function writeRelationship(state, [type, id, , name], data) {
  const row = requireRow(state, type, id)
  const ids = getLinkageIds(data)
  if (name === 'betaGroups' && ids.some((groupId) => requireRow(state, name, groupId).hasAccessToAllBuilds)) {
    throw new ApiError(422, 'Cannot add internal group to a build.')
  }
  row.rel = { ...row.rel, [name]: isToMany(name) ? [...new Set([...(row.rel?.[name] ?? []), ...ids])] : ids }
}

function writeResource(state, method, url, [type, id], { attributes, relationships = {} }) {
  const rows = getRows(state, type)
  if (!id) rows.unshift({ id: `${type}-${rows.length + 1}` })
  const row = id ? requireRow(state, type, id) : rows[0]
  const rel = Object.fromEntries(Object.entries(relationships).map(([name, { data }]) => [name, getLinkageIds(data)]))
  Object.assign(row, attributes, { rel: { ...row.rel, ...rel } })
  EFFECTS[`${method} ${type}`]?.(state, row)
  return createSingleResponse(state, type, row, url)
}

function throwInjectedFault(state, request) {
  const fault = state.apiFaults.find((candidate) => new RegExp(candidate.request).test(request))
  if (!fault) return
  if (fault.once) state.apiFaults.splice(state.apiFaults.indexOf(fault), 1)
  throw new ApiError(fault.status, fault.detail ?? 'Injected fault.')
}

/** Handles one request, and changes `state` in place. Returns `{ status, body }`. */
export function handleRequest(state, method, pathOrUrl, body) {
  const url = new URL(pathOrUrl, API_ORIGIN)
  const segments = url.pathname.split('/').slice(2).map(decodeURIComponent)
  try {
    throwInjectedFault(state, `${method} ${url.pathname}${decodeURIComponent(url.search)}`)
    if (method === 'PUT') return { status: 200 }
    if (method === 'GET') return { status: 200, body: readResource(state, url, segments) }
    if (segments[2] === 'relationships') return { status: 204, body: writeRelationship(state, segments, body.data) }
    if (method === 'DELETE') throw new ApiError(405, 'The mock API does not delete.')
    return { status: method === 'POST' ? 201 : 200, body: writeResource(state, method, url, segments, body.data) }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    const [code, title] = ERROR_TITLES[error.status] ?? ['UNEXPECTED_ERROR', 'An unexpected error occurred.']
    return {
      status: error.status,
      body: { errors: [{ status: String(error.status), code, title, detail: error.message }] },
    }
  }
}
