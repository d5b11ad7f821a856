import { relative, sep } from 'node:path'
import { getSignature, statEntry } from '../files/file-state.ts'
import { compareByPath } from '../files/raw-path.ts'
import type { UndoStore } from '../store/store.ts'
import { type Block, type Checkpoint, type CheckpointEntry, readBlock } from './checkpoint.ts'
import { type Difference, EntryUpdater, type UpdateOptions } from './entry-updater.ts'
import { FullScan, MAX_RECENT_ENTRIES } from './full-scan.ts'

const MAX_STALENESS_MS = 30_000
/** A scan takes about 5 µs an entry, so scanning this often takes under 1% of the time. */
const STALENESS_MS_PER_ENTRY = 0.6

export interface CheckpointUpdate {
  checkpoint: Checkpoint
  differences: Difference[]
  isFullScan: boolean
}

function isStale({ blocks, scannedAt }: Checkpoint): boolean {
  const entryCount = blocks.reduce((total, block) => total + block.entryCount, 0)
  const ageMs = Date.now() - scannedAt
  return ageMs < 0 || ageMs >= Math.min(MAX_STALENESS_MS, entryCount * STALENESS_MS_PER_ENTRY)
}

/** Checks only the recent entries, and the files that calls have named since. */
async function updateRecentEntries(
  store: UndoStore,
  workspace: string,
  base: Checkpoint,
  updater: EntryUpdater,
): Promise<Checkpoint> {
  const entries = new Map(base.recentEntries.map((entry) => [entry.path, entry]))
  const entriesByBlock = new Map<Block, CheckpointEntry[]>()
  for (const [absolutePath, { before, after }] of updater.log.changes) {
    const isDirectory = before === 'directory' || after === 'directory'
    const path = relative(workspace, absolutePath).replaceAll(sep, '/') + (isDirectory ? '/' : '')
    if (entries.has(path) || path.startsWith('.git/')) continue
    const block = base.blocks.findLast(({ firstPath }) => firstPath <= path)
    if (block && !entriesByBlock.has(block)) entriesByBlock.set(block, readBlock(store, block))
    const entry = block && entriesByBlock.get(block)?.find((candidate) => candidate.path === path)
    entries.set(path, entry ?? { path, signature: '', version: undefined })
  }
  for (const [path, previous] of entries) {
    const absolutePath = updater.getAbsolutePath(path)
    const stats = statEntry(absolutePath)
    const exists = stats?.isDirectory() === path.endsWith('/')
    if (exists && previous.version && (stats.isDirectory() || previous.signature === getSignature(stats))) continue
    if (!exists) await updater.addDeletion(previous)
    const entry = exists ? await updater.captureEntry(path, stats, previous) : undefined
    entries.set(
      path,
      entry
        ? { ...entry, signature: path.endsWith('/') ? 'directory' : entry.signature }
        : { path, signature: '', version: undefined },
    )
  }
  return { ...base, recentEntries: [...entries.values()].sort(compareByPath), logOffset: updater.log.endOffset }
}

/** Derives a current checkpoint from `base`, with a full scan if one is required or due. */
export async function updateCheckpoint(
  store: UndoStore,
  workspace: string,
  base: Checkpoint | undefined,
  options: UpdateOptions,
): Promise<CheckpointUpdate> {
  const updater = new EntryUpdater(store, workspace, base, options)
  const { differences, log } = updater
  if (
    base &&
    !options.requiresFullScan &&
    !isStale(base) &&
    base.recentEntries.length + log.changes.size <= 2 * MAX_RECENT_ENTRIES
  )
    return { checkpoint: await updateRecentEntries(store, workspace, base, updater), differences, isFullScan: false }
  return {
    checkpoint: await new FullScan(store, workspace, base, updater).createCheckpoint(),
    differences,
    isFullScan: true,
  }
}
