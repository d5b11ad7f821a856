/** Kinds in order of increasing risk. A call with several parts has the highest kind among them. */
export const KINDS = ['read', 'plan', 'local-write', 'write', 'unknown', 'forbidden'] as const
export type Kind = (typeof KINDS)[number]

/** What a call risks, beyond the files it names. Policy rules match on these. */
export const HAZARDS = [
  /** Overwrites or deletes history on a remote: a force push, a mirror push, deleting a remote branch. */
  'force-push',
  /** Throws away work that version control cannot bring back: `git reset --hard`, `git clean -f`, a dropped stash. */
  'discard-work',
  /** The same, for files that are named one by one: `git restore src/a.ts`. */
  'discard-file',
  /** Destroys cloud, cluster, repository-hosting or database resources, or a container's volumes. */
  'destroy-resource',
  /** Overwrites a disk or a file system. */
  'wipe-disk',
  /** Opens a credential file or store, or asks a program for a stored credential. */
  'read-credentials',
  /** Loads code that the agent wrote into the host process. */
  'load-code',
  /** A program whose effects are not proved has a string that names Reins's policy, keys, log, backups or code cache. */
  'names-reins-files',
  /** Runs as another user. */
  'privilege',
  /** Talks to another machine. */
  'network',
] as const
export type Hazard = (typeof HAZARDS)[number]

/**
 * What a command or a flag does: a kind, then any of `destructive` and the hazards, then a finding after a colon.
 * For example `write network force-push: overwrites history on the remote`.
 */
export type EffectText = Kind | `${Kind} ${string}` | `${Kind}: ${string}`

/** Lower-case substrings that identify a path to Reins's policy, keys, log, backups or code cache. */
export const REINS_PATH_FRAGMENTS = [
  '.reins/',
  'reins/policy.y',
  '/reins/audit',
  '/reins/cache',
  '/reins/undo',
  '.acp/',
]

export const ACCESSES = ['read', 'write', 'delete'] as const
export type Access = (typeof ACCESSES)[number]

/** One finding about one part of a call. */
export interface Evidence {
  /** The part, as written: `git push --force`, `> out.txt`. */
  subject: string
  kind: Kind
  /** Completes a sentence that starts with the subject: `overwrites history on the remote`. */
  finding: string
  hazard?: Hazard
}

/** A file or directory whose contents a call reads, or which it changes or deletes. */
export interface PathUse {
  /**
   * Absolute, or relative to the directory the call starts in (a `cd` on the way is already applied).
   * `..` is kept, since only the file system can resolve it. With `pattern`, a glob.
   */
  path: string
  access: Access
  /** `path` continues the value of this environment variable; `~/x` is `HOME` and `/x`. */
  variable?: string
  /** The shell expands `path` as a glob. A part that is known only at run time is `*`. */
  pattern?: boolean
  /** Everything below `path` is affected (`all`, as by `rm -r`), or what passes a filter (`some`, as by `find -name`). */
  below?: 'all' | 'some'
  /** A `*` in `path` stands for text that could be anything, `..` and a leading `/` included. */
  unresolved?: boolean
}

/** Facts about a program or a subcommand that its table declares. Each is absent unless it is true. */
export interface CommandAttributes {
  /**
   * It runs no code that a file in the workspace configures. `git status` does: it starts whatever `.git/config` names.
   * A command that a wrapper such as `xargs` starts has its own attributes.
   */
  selfContained?: true
}

/** A simple command as it would run, with quotes removed. */
export interface CommandInvocation extends CommandAttributes {
  /** The `subject` of the command's evidence, including the program's directory. */
  subject: string
  /**
   * The program's name without its directory, then its arguments. A word that is not known statically keeps its source
   * text.
   */
  argv: readonly string[]
  /** The indexes in `argv` of words that are not known statically. Absent when all are known. */
  dynamic?: readonly number[]
  /** The program's name and the subcommands that its table resolved: `git -C x push -f` is `['git', 'push']`. */
  command: readonly string[]
  /** Each flag on its own, without its value, in every spelling that its table has: `-rf` is `-r` and `-f`. */
  flags: readonly string[]
  /** What is left after subcommands, flags and flag values. */
  operands: readonly string[]
  /**
   * Each directory in which the command may run, after `cd` and flags such as `git -C`. Absent when that is the call's
   * start directory. On another machine or in a container, it is one unresolved path.
   */
  directories?: readonly PathUse[]
  /** What this command does by itself, apart from any command it wraps. */
  kind: Kind
}

export interface Classification {
  kind: Kind
  /** The purpose is to delete or discard existing data, history or resources, at any scale. */
  destructive: boolean
  evidence: readonly Evidence[]
  /** Every simple command found: wrappers, the commands they wrap, and those inside substitutions. */
  commands: readonly CommandInvocation[]
  paths: readonly PathUse[]
}

/** The higher of two kinds, in `KINDS` order. */
export function getWorseKind(a: Kind, b: Kind): Kind {
  return KINDS.indexOf(a) >= KINDS.indexOf(b) ? a : b
}
