import pMap from 'p-map'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { type Failure, isInterruption } from '../cli/failure.ts'
import { getText } from '../util/json.ts'
import { type CrashSignature, parseCrashSignature } from './crash-log.ts'
import type { FeedbackRow } from './sources.ts'

export interface CrashGroup extends CrashSignature {
  rows: FeedbackRow[]
  /** The number of sampled logs from earlier versions that have this signature. */
  earlierCount: number
}

export interface CrashAnalysis {
  groups: CrashGroup[]
  earlierLogCount: number
  /** Why no further logs were read. */
  failure: Failure | undefined
}

/** Each log is one of the 3,600 requests per hour that Apple allows. */
const MAX_LOG_COUNT = 100
const MAX_EARLIER_LOG_COUNT = 50
const LOG_CONCURRENCY = 6
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

/** Logs are immutable. This keeps those of the last triage, so that a second call with `themes` requests none again. */
const signatureCaches = new WeakMap<object, Map<string, CrashSignature | undefined>>()

/** Takes one item from each of `maxCount` equal intervals. The offset varies, so that periodic input does not bias the sample. */
export function sampleEvenly<Item>(items: readonly Item[], maxCount: number): readonly Item[] {
  if (items.length <= maxCount) return items
  const getStartIndex = (interval: number) => Math.floor((interval * items.length) / maxCount)
  return Array.from({ length: maxCount }, (_, interval) => {
    const offset = Math.floor(((interval * GOLDEN_RATIO) % 1) * (getStartIndex(interval + 1) - getStartIndex(interval)))
    return items[getStartIndex(interval) + offset] as Item
  })
}

async function fetchSignatures(runner: CommandRunner, rows: readonly FeedbackRow[]) {
  const cachedSignatures = signatureCaches.get(runner.cli)
  const signatures = new Map<string, CrashSignature | undefined>()
  let fatalFailure: Failure | undefined
  const fetchSignature = async ({ id }: FeedbackRow) => {
    if (cachedSignatures?.has(id)) return void signatures.set(id, cachedSignatures.get(id))
    if (fatalFailure) return
    const { data, failure } = await runner.runCommand(buildCommand('testflight crashes log', { 'submission-id': id }))
    if (!failure) signatures.set(id, parseCrashSignature(getText(data, 'data', 'attributes', 'logText') ?? ''))
    else if (failure.errorClass === 'auth' || isInterruption(failure.errorClass)) fatalFailure ??= failure
  }
  await pMap(rows, fetchSignature, { concurrency: LOG_CONCURRENCY })
  signatureCaches.set(runner.cli, signatures)
  return { signatures, failure: fatalFailure }
}

/** Groups crashes by their top frames. A list row has no stack trace, so this reads the logs of a sample. */
export async function groupCrashes(
  runner: CommandRunner,
  rows: readonly FeedbackRow[],
  earlierRows: readonly FeedbackRow[],
): Promise<CrashAnalysis> {
  const sample = sampleEvenly(rows, MAX_LOG_COUNT)
  const earlierSample = rows.length > 0 ? sampleEvenly(earlierRows, MAX_EARLIER_LOG_COUNT) : []
  const { signatures, failure } = await fetchSignatures(runner, [...sample, ...earlierSample])
  const getKey = ({ id }: FeedbackRow) => signatures.get(id)?.frames.join('\n')
  const earlierKeys = earlierSample.flatMap((row) => getKey(row) ?? [])
  const groups = [...Map.groupBy(sample.filter(getKey), getKey)].map(([key, groupRows]) => ({
    ...(signatures.get(groupRows[0]?.id ?? '') as CrashSignature),
    rows: groupRows,
    earlierCount: earlierKeys.filter((earlierKey) => earlierKey === key).length,
  }))
  groups.sort((left, right) => right.rows.length - left.rows.length)
  return { groups, earlierLogCount: earlierKeys.length, failure }
}
