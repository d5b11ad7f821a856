import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getReinsHome } from '../util/home.ts'

export const FILE_MODE = 0o600
export const DIRECTORY_MODE = 0o700

/** Lists every writer that the directory has ever had, so that deleting all of a writer's files is detectable. */
export const WRITER_LIST_FILE = 'writers'

const WRITER_ID = /^[0-9a-f]{12}$/
const CHAIN_FILE_NAME = /^([0-9a-f]{12})\.(?:(\d{12})\.(jsonl|dropped)|([\w-]+)\.owner|journal)$/

/** Returns the default directory of the audit log. */
export function getAuditDirectory(env: NodeJS.ProcessEnv = process.env): string {
  return join(getReinsHome(env), 'audit')
}

const formatNumberedName = (writer: string, seq: number) => `${writer}.${String(seq).padStart(12, '0')}`

/** The file that contains a writer's records from `firstSeq` on. */
export const getSegmentFileName = (writer: string, firstSeq: number) => `${formatNumberedName(writer, firstSeq)}.jsonl`
/** An empty marker file: retention dropped the records before `firstRetainedSeq`. */
export const getDroppedMarkerName = (writer: string, firstRetainedSeq: number) =>
  `${formatNumberedName(writer, firstRetainedSeq)}.dropped`
/** An empty lock file. Its name identifies the process that may append to the chain. */
export const getOwnerFileName = (writer: string, owner: string) => `${writer}.${owner}.owner`
export const getJournalFileName = (writer: string) => `${writer}.journal`

/** The state of a chain, as given by the names of its files. */
export interface ChainFiles {
  writer: string
  /** The first sequence number of each segment, in order. */
  segments: number[]
  /** The first sequence number that retention has not dropped. */
  firstRetainedSeq: number
  owner?: string
}

/** Returns the result of a file operation, or undefined if it fails with ENOENT. */
export function ignoreEnoent<T>(operation: () => T): T | undefined {
  try {
    return operation()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

/** Lists the chains in `directory`, by writer id. */
export function listChains(directory: string): Map<string, ChainFiles> {
  const chains = new Map<string, ChainFiles>()
  for (const name of (ignoreEnoent(() => readdirSync(directory)) ?? []).toSorted()) {
    const [, writer, seq, type, owner] = CHAIN_FILE_NAME.exec(name) ?? []
    if (writer === undefined) continue
    const chain = chains.get(writer) ?? { writer, segments: [], firstRetainedSeq: 1 }
    chains.set(writer, chain)
    if (type === 'jsonl') chain.segments.push(Number(seq))
    if (type === 'dropped') chain.firstRetainedSeq = Number(seq)
    if (owner !== undefined) chain.owner = owner
  }
  return chains
}

export function readWriterIds(directory: string): string[] {
  const text = ignoreEnoent(() => readFileSync(join(directory, WRITER_LIST_FILE), 'utf8')) ?? ''
  return text.split('\n').filter((line) => WRITER_ID.test(line))
}
