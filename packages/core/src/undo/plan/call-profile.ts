import { basename } from 'node:path'
import type { Classification, CommandInvocation, Evidence } from '../../types/classification.ts'
import { compileNameGlob } from '../../util/glob.ts'

/** Commands that change no existing file except those that the classifier names. */
const EXACT_COMMAND =
  /^(?:g?(?:rm|cp|mv|sed)|rmdir|unlink|rimraf|find|ln|link|tee|touch|mkdir|mktemp|truncate|dd|install|ch(?:mod|own|grp)|shred|git (?:add|fetch|push|init|branch|tag|config|remote(?: .*)?|stash (?:drop|clear)))$/
/** Commands that remove directory entries and never write to an inode, so that a hard link keeps the content. */
const UNLINKING_COMMAND = /^(?:g?rm|rmdir|unlink|rimraf|find|mkdir|git (?:clean|rm))$/
const PRESERVING_COMMAND =
  /^(?:touch|mkdir|ch(?:mod|own|grp|flags|attr)|setfacl|g(?:un)?zip|pigz|b(?:un)?zip2|(?:un)?(?:xz|zstd))$/
const MOVING_COMMAND = /^(?:g?mv|git mv)$/
const COPYING_COMMAND = /^(?:g?cp|ditto|rsync|scp)$/
const TRANSFERRING_COMMAND = /^(?:g?(?:cp|mv)|install|ln|rsync|scp|git mv)$/
const ERASING_COMMAND = /^(?:g?shred|srm|wipe)$/
const REDIRECTION = /^(?:\d*|&)(>>?)/

export function getCommandName({ command }: CommandInvocation): string {
  return command.join(' ')
}

function isErasing(command: CommandInvocation): boolean {
  const name = getCommandName(command)
  return ERASING_COMMAND.test(name) || (name === 'rm' && command.argv.some((word) => /^-[a-zA-Z]*P/.test(word)))
}

/** Whether a command also writes to names that it derives from its operands, as `cp --backup` and `sed -i.bak` do. */
function derivesFileNames(command: CommandInvocation): boolean {
  const name = getCommandName(command)
  const flagPattern = /^g?sed$/.test(name)
    ? /^(?:-[a-zA-Z]*?i.|--in-place=)/
    : /^(?:-[a-zA-Z]*[bS]|--(?:backup|suffix|parents))/
  return /^(?:g?(?:cp|mv|sed)|install|ln)$/.test(name) && command.argv.some((word) => flagPattern.test(word))
}

/** What the commands of a call imply for its backup. */
export class CallProfile {
  readonly #classification: Classification
  /** The commands that are not proved reads. */
  readonly #changingCommands: CommandInvocation[]
  readonly #changingEvidence: Evidence[]

  constructor(classification: Classification) {
    const isChanging = ({ kind }: CommandInvocation | Evidence) => kind !== 'read' && kind !== 'plan'
    this.#classification = classification
    this.#changingCommands = classification.commands.filter(isChanging)
    this.#changingEvidence = classification.evidence.filter(isChanging)
  }

  #runsOnly(pattern: RegExp): boolean {
    return this.#changingCommands.every((command) => pattern.test(getCommandName(command)))
  }

  #filterCommands(pattern: RegExp): CommandInvocation[] {
    return this.#changingCommands.filter((command) => pattern.test(getCommandName(command)))
  }

  /** Whether the call may change files that it does not name. */
  get hasUnprovedEffects(): boolean {
    return (
      this.#classification.kind === 'unknown' ||
      !this.#runsOnly(EXACT_COMMAND) ||
      this.#changingCommands.some(derivesFileNames)
    )
  }

  /** Whether a deleted file cannot be written to first. */
  get onlyUnlinks(): boolean {
    const writesElsewhere = this.#classification.paths.some(
      ({ access, unresolved }) => access === 'write' && unresolved,
    )
    return this.#classification.kind === 'local-write' && this.#runsOnly(UNLINKING_COMMAND) && !writesElsewhere
  }

  get runsOnlyGit(): boolean {
    return this.#changingCommands.length > 0 && this.#runsOnly(/^git\b/)
  }

  /** Whether `git clean` is the only command that deletes a selection of files. Git can list that selection. */
  get selectsOnlyByGitClean(): boolean {
    return (
      this.#filterCommands(/^git clean$/).length > 0 &&
      this.#filterCommands(/^(?:g?rm|find|rsync|unlink|git rm)$/).length === 0
    )
  }

  get copiesDirectories(): boolean {
    return this.#filterCommands(COPYING_COMMAND).length > 0
  }

  /** The names that the call's copies, moves and links would have in a destination that is a directory. */
  listTransferredNames(): string[] {
    return this.#filterCommands(TRANSFERRING_COMMAND).flatMap(({ operands }) =>
      operands.slice(0, -1).map((operand) => basename(operand)),
    )
  }

  /** Whether the call is one `mv`, whose sources still exist afterwards under another name. */
  get isSingleMove(): boolean {
    const [move, otherMove] = this.#filterCommands(MOVING_COMMAND)
    const isMoveOrMkdir = ({ subject }: Evidence) => subject === move?.subject || subject.startsWith('mkdir ')
    // With a `for` loop over a glob, one command runs several times.
    const mayRepeat = move?.dynamic !== undefined && !move.operands.at(-1)?.endsWith('/')
    return (
      move !== undefined &&
      !otherMove &&
      !mayRepeat &&
      !this.#classification.destructive &&
      this.#changingEvidence.every(isMoveOrMkdir)
    )
  }

  /** Whether the call only appends to `path`, compresses it or changes its attributes. */
  preservesContent(path: string): boolean {
    const isPreserving = ({ subject }: Evidence) => {
      const command = this.#changingCommands.find((candidate) => candidate.subject === subject)
      if (!command) return REDIRECTION.exec(subject)?.[1] === '>>'
      const name = getCommandName(command)
      return PRESERVING_COMMAND.test(name) || (name === 'tee' && command.flags.includes('-a'))
    }
    const name = basename(path)
    const mentions = this.#changingEvidence.filter(({ subject }) => subject.includes(name))
    const relevant = mentions.length > 0 ? mentions : this.#changingEvidence
    return relevant.length > 0 && relevant.every(isPreserving)
  }

  /** Whether a command such as `shred` erases the deleted `path`: for certain, possibly, or not. */
  getErasure(path: string): 'certain' | 'possible' | undefined {
    const erasers = this.#changingCommands.filter(isErasing)
    if (erasers.length === 0) return undefined
    if (erasers.length === this.#changingCommands.length) return 'certain'
    if (erasers.some(({ operands }) => operands.some((operand) => basename(operand) === basename(path))))
      return 'certain'
    return erasers.some(({ dynamic }) => dynamic) ? 'possible' : undefined
  }

  /** The names that the call's only `find` selects, if a file is deleted only when its name or a parent's matches. */
  getNameFilter(): ((name: string) => boolean) | undefined {
    const { commands } = this.#classification
    const [find, otherFind] = commands.filter((command) => getCommandName(command) === 'find')
    if (!find || otherFind || find.dynamic) return undefined
    const isFindPipeline = (command: CommandInvocation) =>
      command === find || /^(?:xargs|cd|echo|g?rm|g?shred)$/.test(getCommandName(command))
    const actionIndex = find.argv.findIndex((word) => /^-(?:delete|exec|execdir|print0?)$/.test(word))
    const tests = actionIndex < 0 ? find.argv : find.argv.slice(0, actionIndex)
    // A negation, an alternative or a shell can select other names. Alternatives that are all `-name` tests cannot.
    const hasOtherAlternative = find.argv.some(
      (word, index) =>
        /^(?:!|-not|,|-or|-prune)$/.test(word) ||
        (word === '-o' && (index > tests.length || tests[index - 2] !== '-name' || tests[index + 1] !== '-name')),
    )
    const globs = tests.filter((_, index) => tests[index - 1] === '-name')
    if (hasOtherAlternative || globs.length === 0 || !commands.every(isFindPipeline)) return undefined
    const matchers = globs.map(compileNameGlob)
    return (name) => matchers.some((matches) => matches(name))
  }
}
