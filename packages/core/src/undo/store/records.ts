import { createRandomText } from '../../util/crypto.ts'
import type { Backup, BackupHeader, PendingBackup } from '../types.ts'
import { hashKey, type UndoStore } from './store.ts'

/** Restoring a session also restores early versions of the files that it created beyond these. */
const MAX_CREATED_FILES = 5000

export function createBackupId(): string {
  return createRandomText(5, 'hex')
}

export function createBackup(header: BackupHeader, contents: Partial<Backup> = {}): Backup {
  return { version: 1, ...header, changes: [], refs: [], createdFiles: [], ...contents }
}

export function hasLosses({ changes, refs }: Backup): boolean {
  return changes.length > 0 || refs.length > 0
}

export function getBackupPath(store: UndoStore, id: string): string {
  return store.getPath('backups', `${id}.json`)
}

export function getPendingPath(store: UndoStore, callKey: string): string {
  return store.getPath('pending', `${hashKey(callKey)}.json`)
}

export function writeBackup(store: UndoStore, backup: Backup): void {
  store.writeFile(getBackupPath(store, backup.id), JSON.stringify(backup))
}

/** Adds to the backup with this header, creating it if necessary. A path that it already has keeps its earlier version. */
export function extendBackup(
  store: UndoStore,
  header: BackupHeader,
  additions: Pick<Backup, 'changes' | 'createdFiles'>,
): void {
  const backup = store.readJson<Backup>(getBackupPath(store, header.id)) ?? createBackup(header)
  writeBackup(store, mergeChanges(backup, additions))
}

export function mergeChanges(
  backup: Backup,
  { changes, createdFiles }: Pick<Backup, 'changes' | 'createdFiles'>,
): Backup {
  const knownPaths = new Set(backup.changes.map(({ path }) => path))
  return {
    ...backup,
    changes: [...backup.changes, ...changes.filter(({ path }) => !knownPaths.has(path))],
    createdFiles: [...backup.createdFiles, ...createdFiles].slice(0, MAX_CREATED_FILES),
  }
}

/** The finished backups, one at a time and in no order. */
export function* readBackups(store: UndoStore): Generator<Backup> {
  for (const name of store.listNames('backups')) {
    const backup = store.readJson<Backup>(store.getPath('backups', name))
    if (backup) yield backup
  }
}

export function* readPendingBackups(store: UndoStore): Generator<{ path: string; pending: PendingBackup }> {
  for (const name of store.listNames('pending')) {
    const path = store.getPath('pending', name)
    const pending = store.readJson<PendingBackup>(path)
    if (pending) yield { path, pending }
  }
}
