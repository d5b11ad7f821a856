// A generic JSON:API store over the account state.

export const API_ORIGIN = 'https://api.appstoreconnect.apple.com'

/** Relationships whose resource type is not their name in the plural. */
const RELATIONSHIP_TYPES = {
  appAvailabilityV2: 'appAvailabilities',
  appAvailability: 'appAvailabilities',
  appStoreVersionForReview: 'appStoreVersions',
  automaticPrices: 'automaticPrices',
  baseTerritory: 'territories',
  crashLog: 'betaCrashLogs',
  items: 'reviewSubmissionItems',
  manualPrices: 'appPrices',
  primaryCategory: 'appCategories',
  response: 'customerReviewResponses',
  review: 'customerReviews',
  territory: 'territories',
}

export class ApiError extends Error {
  constructor(status, detail) {
    super(detail)
    this.status = status
  }
}

export const isToMany = (relationship) => relationship.endsWith('s')

export function getRelationshipType(name) {
  return RELATIONSHIP_TYPES[name] ?? (isToMany(name) ? name : `${name}s`)
}

export function getRows(state, type) {
  return (state[type] ??= [])
}

export function requireRow(state, type, id) {
  const row = getRows(state, type).find((candidate) => candidate.id === id)
  if (!row) throw new ApiError(404, `There is no resource of type '${type}' with id '${id}'`)
  return row
}

/** Follows a relationship in either direction. A row that names no app belongs to the first app. */
export function getRelatedRows(state, type, row, relationship) {
  const candidates = getRows(state, getRelationshipType(relationship))
  if (relationship === 'app') return candidates.filter(({ id }) => id === (row.rel?.app ?? state.apps[0].id))
  if (type === 'apps') return candidates.filter(({ rel }) => (rel?.app ?? state.apps[0].id) === row.id)
  const ids = [row.rel?.[relationship]].flat()
  const refersToRow = ([name, value]) => getRelationshipType(name) === type && [value].flat().includes(row.id)
  return candidates.filter(({ id, rel = {} }) => ids.includes(id) || Object.entries(rel).some(refersToRow))
}

/** Returns the values of a filter path such as `preReleaseVersion.version`. */
function getFilterValues(state, type, row, [name, ...rest]) {
  if (rest.length === 0 && name in row) return [String(row[name]?.state ?? row[name])]
  const relatedRows = getRelatedRows(state, type, row, name)
  return relatedRows.flatMap((related) =>
    getFilterValues(state, getRelationshipType(name), related, rest.length > 0 ? rest : ['id']),
  )
}

function serializeRow(state, type, row, includes) {
  const { id, rel = {}, ...attributes } = row
  const relationships = [...new Set([...Object.keys(rel), ...includes])].map((name) => {
    const linkages = getRelatedRows(state, type, row, name).map((related) => ({
      type: getRelationshipType(name),
      id: related.id,
    }))
    return [name, { data: isToMany(name) ? linkages : (linkages[0] ?? null) }]
  })
  return {
    type,
    id,
    attributes,
    relationships: Object.fromEntries(relationships),
    links: { self: `${API_ORIGIN}/v1/${type}/${id}` },
  }
}

function serializeRows(state, type, rows, url) {
  const includes = url.searchParams.get('include')?.split(',') ?? []
  const included = includes.flatMap((name) =>
    [...new Set(rows.flatMap((row) => getRelatedRows(state, type, row, name)))].map((related) =>
      serializeRow(state, getRelationshipType(name), related, []),
    ),
  )
  return {
    data: rows.map((row) => serializeRow(state, type, row, includes)),
    ...(included.length > 0 && { included }),
    links: { self: url.href },
  }
}

export function createSingleResponse(state, type, row, url) {
  const response = serializeRows(state, type, row ? [row] : [], url)
  return { ...response, data: response.data[0] ?? null }
}

/** Filters and pages `rows`, which are stored newest first. */
export function createListResponse(state, type, rows, url) {
  const filters = [...url.searchParams].flatMap(([key, value]) => {
    const path = /^filter\[(.*)\]$/.exec(key)?.[1].replace('appStoreState', 'appVersionState')
    return path ? [[path.split('.'), value.split(',')]] : []
  })
  const matches = rows.filter((row) =>
    filters.every(([path, expected]) =>
      getFilterValues(state, type, row, path).some((value) => expected.includes(value)),
    ),
  )
  const [offset, limit] = [Number(url.searchParams.get('cursor')), Number(url.searchParams.get('limit') ?? 50)]
  const response = serializeRows(state, type, matches.slice(offset, offset + limit), url)
  const nextUrl = new URL(url)
  nextUrl.searchParams.set('cursor', offset + limit)
  if (offset + limit < matches.length) response.links.next = nextUrl.href
  return { ...response, meta: { paging: { total: matches.length, limit } } }
}
