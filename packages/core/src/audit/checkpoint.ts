import { getAuditDirectory, listChains } from './directory.ts'
import { recoverChainState } from './journal.ts'
import { parseJsonObject } from './record.ts'

/**
 * The head of every chain at one moment. Stored where the agent cannot write, it detects even a rewrite of the whole
 * log.
 */
export interface AuditCheckpoint {
  v: 1
  time: string
  heads: { writer: string; seq: number; hash: string }[]
}

export function exportCheckpoint(directory: string = getAuditDirectory()): AuditCheckpoint {
  const heads = [...listChains(directory).values()].flatMap(({ writer, firstRetainedSeq }) => {
    const position = recoverChainState(directory, writer)?.position
    return position && position.seq >= firstRetainedSeq ? [{ writer, seq: position.seq, hash: position.hash }] : []
  })
  return { v: 1, time: new Date().toISOString(), heads }
}

/** Parses an exported checkpoint. Returns undefined if `text` is not one. */
export function parseCheckpoint(text: string): AuditCheckpoint | undefined {
  const value = parseJsonObject(text.trim())
  const isHead = (head: Partial<AuditCheckpoint['heads'][number]> | null) =>
    /^[0-9a-f]{12} [0-9a-f]{64}$/.test(`${head?.writer} ${head?.hash}`) && Number.isSafeInteger(head?.seq)
  const isValid = value?.v === 1 && Array.isArray(value.heads) && value.heads.every(isHead)
  return isValid ? (value as unknown as AuditCheckpoint) : undefined
}
