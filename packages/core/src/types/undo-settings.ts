export interface UndoSettings {
  /** The size of the store, in MiB. */
  maxSizeMb: number
  maxAgeDays: number
}

export const DEFAULT_UNDO_SETTINGS: UndoSettings = { maxSizeMb: 2048, maxAgeDays: 14 }
