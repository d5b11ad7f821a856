import { truncateMiddle } from '@dsh-reins/core/base'
import { redactValue } from '@dsh-reins/core/redact'
import type { AscCli } from '../../cli/asc-cli.ts'
import { getJsonByteLength, isObject } from '../../util/json.ts'
import type { Payload } from './types.ts'

type PreviewLimits = readonly [maxItems: number, maxChars: number]

/** In the order in which they are tried. */
const PREVIEW_LIMITS: PreviewLimits[] = [
  [100, 4000],
  [50, 600],
  [30, 400],
  [20, 300],
  [16, 300],
  [12, 300],
  [8, 200],
  [5, 200],
  [3, 120],
  [1, 80],
  [0, 40],
]
const FIELDS_PER_ITEM = 12

/** Truncates every string, array and object in `value`, and records the full length of each truncated collection in `counts`. */
function truncateValue(value: unknown, limits: PreviewLimits, path: string, counts: Record<string, number>): unknown {
  const [maxItems, maxChars] = limits
  if (typeof value === 'string') return truncateMiddle(value, maxChars)
  const maxFields = (maxItems + 1) * FIELDS_PER_ITEM
  const truncateChild = (key: string | number, child: unknown) =>
    truncateValue(child, limits, path ? `${path}.${key}` : `${key}`, counts)
  if (Array.isArray(value)) {
    // An array of strings, such as the arguments of a fix, is useless when truncated, so it gets the higher limit.
    const maxLength = typeof value[0] === 'object' ? maxItems : maxFields
    if (value.length > maxLength) counts[path || '.'] = value.length
    return value.slice(0, maxLength).map((item, index) => truncateChild(index, item))
  }
  if (!isObject(value)) return value
  const entries = Object.entries(value)
  if (entries.length > maxFields) counts[path || '.'] = entries.length
  return Object.fromEntries(entries.slice(0, maxFields).map(([key, field]) => [key, truncateChild(key, field)]))
}

function createPreview(value: unknown, maxBytes: number): Pick<Payload, 'preview' | 'counts'> {
  for (const limits of PREVIEW_LIMITS) {
    const counts: Record<string, number> = {}
    const candidate = { preview: truncateValue(value, limits, '', counts), counts }
    if (getJsonByteLength(candidate) <= maxBytes) return candidate
  }
  return {}
}

export function getMaxResultBytes({ config }: AscCli): number {
  return Math.min(config.maxDataBytes, config.maxOutputBytes)
}

export function getTruncationHint(payload: Payload & { truncated?: true | undefined }): string | undefined {
  if (!payload.dataOmitted && !payload.truncated) return undefined
  return payload.spillPath
    ? 'This result is truncated. The file at `spillPath` has all of it.'
    : 'This result is truncated, and the rest could not be written to the temporary directory. Narrow the request.'
}

/** Redacts data. If it exceeds the size limit, returns a preview and writes all of it to a spill file. */
export async function fitData(cli: AscCli, rawData: unknown): Promise<Payload> {
  const data = redactValue(rawData)
  const dataBytes = getJsonByteLength(data)
  if (dataBytes <= getMaxResultBytes(cli)) return { data }
  const spillPath = await cli.spillFiles.saveText(JSON.stringify(data, null, 1), 'json')
  return { dataOmitted: true, dataBytes, ...createPreview(data, getMaxResultBytes(cli)), spillPath }
}
