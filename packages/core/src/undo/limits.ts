import { DEFAULT_UNDO_SETTINGS, type UndoSettings } from '../types/undo-settings.ts'

export const MIB = 1024 * 1024
const DAY_MS = 24 * 60 * 60 * 1000

export interface UndoLimits {
  maxStoreBytes: number
  maxAgeMs: number
  /** For the files that one call names. */
  maxBackupBytes: number
  maxBackupFiles: number
  /** For the files of one workspace that git does not have. */
  maxCheckpointBytes: number
  maxCheckpointFileBytes: number
  maxCheckpointFiles: number
  /** After this long, a scan copies no more files. The next scan continues. */
  copyTimeoutMs: number
  /** After this long, a scan stops. */
  scanTimeoutMs: number
  /** A checkpoint of up to this many entries is rebuilt before and after every call. */
  maxAlwaysScannedFiles: number
  /** Backups never use the last of a disk. */
  reservedDiskBytes: number
}

export function computeUndoLimits({ maxSizeMb, maxAgeDays }: UndoSettings = DEFAULT_UNDO_SETTINGS): UndoLimits {
  const maxStoreBytes = maxSizeMb * MIB
  return {
    maxStoreBytes,
    maxAgeMs: maxAgeDays * DAY_MS,
    maxBackupBytes: maxStoreBytes / 2,
    maxBackupFiles: 200_000,
    maxCheckpointBytes: maxStoreBytes / 4,
    maxCheckpointFileBytes: maxStoreBytes / 16,
    maxCheckpointFiles: 1_000_000,
    copyTimeoutMs: 10_000,
    scanTimeoutMs: 25_000,
    maxAlwaysScannedFiles: 500,
    reservedDiskBytes: 64 * MIB,
  }
}
