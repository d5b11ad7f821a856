import type { PathContext } from '../policy/path-context.ts'
import type { Classification } from '../types/classification.ts'

/** A tool call, as far as undo is concerned. */
export interface UndoCall {
  /** Identifies the call in every phase, whichever process runs the phase. */
  key: string
  callId: string
  /** The root session, so that a session's backups include those of its subagents. */
  sessionId?: string | undefined
  /** One redacted line, for `reins undo list`. */
  summary: string
  classification: Classification
  pathContext: PathContext
  /** The call may leave a process that changes files after the call has returned. */
  isBackground?: boolean | undefined
}

/** One state of a file, symlink or directory. */
export interface FileVersion {
  /** `st_mode`, with the file type bits. */
  mode: number
  size: number
  mtimeMs: number
  /**
   * `sha256:HASH` is an object of the store, `link:NAME` a hard link in the store, and `git:ID` a blob of `repository`.
   * `symlink:TARGET` and `directory` have no data. `stat:SIGNATURE` only identifies a file that was too large to hash.
   */
  content: string
  /** For a git blob, the root of its working tree. */
  repository?: string
}

/** A file that a call deleted or overwrote. */
export interface FileChange {
  path: string
  before: FileVersion
  /** What the call left: `null` if it deleted the file, and absent if that was not observed. */
  after?: FileVersion | null
}

export interface CreatedFile {
  path: string
  version: FileVersion
}

/** A branch, tag or stash entry, with a pack of the objects that no other ref reaches. */
export interface RefBackup {
  repository: string
  /** The full name. Every stash entry is `refs/stash`. */
  name: string
  objectId: string
  /** A stash entry's message. */
  message?: string
  /** The store's object that holds the pack. */
  pack?: string
}

export interface BackupHeader {
  id: string
  /** `external` holds what changed between calls, and `restore` what a restore overwrote. */
  origin: 'call' | 'external' | 'restore'
  startedAt: number
  /** Absent while the call runs, and if the host stopped during it. */
  finishedAt?: number
  workspace: string
  sessionId?: string | undefined
  callId?: string | undefined
  summary: string
}

/** What one call deleted or overwrote. */
export interface Backup extends BackupHeader {
  version: 1
  changes: FileChange[]
  refs: RefBackup[]
  /** Restoring a session skips the files that it created. */
  createdFiles: CreatedFile[]
  /** Named files that a background process had not changed when its call returned. */
  watchedFiles?: SavedFile[]
}

/** A file that was backed up before a call. */
export interface SavedFile {
  path: string
  version: FileVersion
  signature: string
  /** Its loss needs no notice: it is moved, temporary or build output. */
  isSilent?: boolean
}

/** Everything that was backed up for a call that has not finished. */
export interface PendingBackup {
  header: BackupHeader
  files: SavedFile[]
  refs: RefBackup[]
  /** Staged contents that are in neither `HEAD` nor the working tree. */
  stagedFiles: FileChange[]
  absentPaths: string[]
  /** The store's object that holds the checkpoint. */
  checkpoint?: string | undefined
  requiresFullScan: boolean
  isBackground: boolean
  /** Which losses get a notice: any, only files that are deleted or mostly replaced, or none. */
  noticeScope: 'all' | 'replaced' | 'none'
}

export type OmissionCause =
  | 'too-large'
  | 'too-many-files'
  | 'disk-full'
  | 'unreadable'
  | 'secure-erase'
  | 'timeout'
  | 'error'

/** A path that is not backed up, and why. */
export interface Omission {
  path: string
  cause: OmissionCause
  detail?: string
}
