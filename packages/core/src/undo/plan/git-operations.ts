import { realpathSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { resolveTargets } from '../../policy/targets.ts'
import type { CommandInvocation, Hazard } from '../../types/classification.ts'
import { statEntry } from '../files/file-state.ts'
import { getCurrentRefName, listRefs, planRefBackup, type RefPlan, STASH_REF } from '../git/refs.ts'
import { findRepository } from '../git/repository.ts'
import type { GitContext } from '../git/run.ts'
import {
  diffIndex,
  isOnlyInIndex,
  listCleanedPaths,
  listModifiedFiles,
  resolveRevision,
  type StagedFile,
} from '../git/working-tree.ts'
import type { Omission, RefBackup, UndoCall } from '../types.ts'
import { getErrorMessage } from '../../util/text.ts'
import { getCommandName } from './call-profile.ts'
import type { FileCollector } from './file-collector.ts'

/** What the git commands of a call discard. */
export interface GitPlan {
  discardedPaths: string[]
  /** Stash entries, and branches whose commits no other ref reaches. */
  discardedRefs: RefBackup[]
  refPlans: RefPlan[]
  stagedFiles: { context: GitContext; file: StagedFile }[]
  /** The subjects of the commands of which everything that they discard is listed here. */
  listedSubjects: Set<string>
  omissions: Omission[]
}

/** The refs of one repository that the call may delete or move. */
interface RefSelection {
  context: GitContext
  refs: RefBackup[]
  selectedRefs: Set<RefBackup>
  /** The branch that `git reset --hard` moves, and where to. */
  reset?: { ref: RefBackup; targetId: string | undefined }
}

const REDIRECTING_FLAG =
  /^--(?:git-dir|work-tree|config|recurse-submodules|pathspec-from-file|ignore-skip-worktree-bits|literal-pathspecs)$/
const REDIRECTING_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE']

function getFlagValue({ argv }: CommandInvocation, short: string, long: string): string | undefined {
  const index = argv.findLastIndex((word) => word.startsWith(short) || word === long || word.startsWith(`${long}=`))
  const word = argv[index]
  if (word === undefined) return undefined
  return word === short || word === long
    ? argv[index + 1]
    : word.slice(word.startsWith(long) ? long.length + 1 : short.length)
}

/** The file that is in the way of creating `path`: the path itself, or a parent that is not a directory. */
function findObstacle(path: string): string | undefined {
  if (statEntry(path)) return path
  let parent = dirname(path)
  while (!statEntry(parent)) parent = dirname(parent)
  return statEntry(parent)?.isDirectory() ? undefined : parent
}

class GitPlanner {
  readonly plan: GitPlan = {
    discardedPaths: [],
    discardedRefs: [],
    refPlans: [],
    stagedFiles: [],
    listedSubjects: new Set(),
    omissions: [],
  }
  readonly #collector: FileCollector
  readonly #selections = new Map<string, RefSelection>()

  constructor(collector: FileCollector) {
    this.#collector = collector
  }

  /** Plans one command in one directory. Returns whether everything that it discards is now listed. */
  async addCommand(context: GitContext, command: CommandInvocation, isDiscarding: boolean): Promise<boolean> {
    const name = getCommandName(command)
    if (name.startsWith('git stash ')) return this.#addStashEntries(context, command)
    if (/^git (?:branch|tag|update-ref)$/.test(name) || command.argv.includes(name === 'git switch' ? '-C' : '-B')) {
      const { refs, selectedRefs } = await this.#getSelection(context)
      const isNamed = (ref: RefBackup) =>
        command.argv.some((word) => word === ref.name || word === ref.name.replace(/^refs\/\w+\//, ''))
      for (const ref of refs)
        if (command.dynamic ? /^refs\/(?:heads|tags)\//.test(ref.name) : isNamed(ref)) selectedRefs.add(ref)
      if (isDiscarding) await this.#addRevert(context, command)
      return false
    }
    // Without `--force` it still deletes the worktree's ignored files.
    if (name === 'git worktree remove') {
      for (const operand of command.operands) {
        const path = resolve(context.cwd ?? '', operand)
        if (statEntry(join(path, '.git'))?.isFile()) await this.#addDiscarded(realpathSync(path), false)
      }
    }
    if (!isDiscarding) return false
    if (name === 'git clean') return this.#addClean(context, command)
    if (/^git (?:reset|checkout|switch|restore|checkout-index|read-tree)$/.test(name))
      return this.#addRevert(context, command)
    return false
  }

  /** Plans one pack for each repository. */
  async addRefPlans(): Promise<void> {
    for (const { context, refs, selectedRefs, reset } of this.#selections.values()) {
      if (selectedRefs.size === 0) continue
      const headId = reset ? reset.targetId : await resolveRevision(context, 'HEAD')
      const retainedRefs = refs.filter((ref) => !selectedRefs.has(ref) && ref.name !== STASH_REF)
      const retainedIds = [...retainedRefs.map(({ objectId }) => objectId), ...(headId === undefined ? [] : [headId])]
      const refPlan = await planRefBackup(context, [...selectedRefs], retainedIds)
      this.plan.refPlans.push(refPlan)
      if (reset && refPlan.size > 0) this.plan.discardedRefs.push(reset.ref)
    }
  }

  async #getSelection(context: GitContext): Promise<RefSelection> {
    const { root } = context.repository
    const selection = this.#selections.get(root) ?? { context, refs: await listRefs(context), selectedRefs: new Set() }
    this.#selections.set(root, selection)
    return selection
  }

  async #addStashEntries(context: GitContext, command: CommandInvocation): Promise<boolean> {
    const { refs, selectedRefs } = await this.#getSelection(context)
    const entries = refs.filter(({ name }) => name === STASH_REF)
    // Each drop renumbers the entries, so all of them are backed up.
    for (const entry of entries) selectedRefs.add(entry)
    const action = command.command.at(-1)
    const index = action === 'drop' ? /^(?:stash@\{)?(\d+)\}?$/.exec(command.operands[0] ?? '0')?.[1] : undefined
    const remaining = entries.filter((entry) => !this.plan.discardedRefs.includes(entry))
    if (action === 'drop' || action === 'clear')
      this.plan.discardedRefs.push(
        ...(index === undefined ? remaining : remaining.slice(Number(index), Number(index) + 1)),
      )
    return true
  }

  async #addClean(context: GitContext, { argv, flags, operands, dynamic }: CommandInvocation): Promise<boolean> {
    const forceCount = argv.reduce(
      (count, word) => count + (word === '--force' ? 1 : /^-\w+$/.test(word) ? word.split('f').length - 1 : 0),
      0,
    )
    const paths = await listCleanedPaths(context, flags, dynamic ? [':/'] : operands, forceCount > 1)
    for (const path of paths) {
      const type = await this.#collector.getRegenerableType(dirname(path), context.repository.root)
      if (type !== 'cache') await this.#addDiscarded(path, false, type === 'build')
    }
    // An unknown word can be a flag, and a negated pattern selects ignored files.
    return !dynamic && !flags.includes('-e')
  }

  async #addRevert(context: GitContext, command: CommandInvocation): Promise<boolean> {
    const { revision, pathspecs, isKnown } = await parseRevert(context, command)
    const { paths, submodules } = await listModifiedFiles(context, pathspecs)
    const [headId, targetId] =
      revision === undefined ? [] : await Promise.all(['HEAD', revision].map((name) => resolveRevision(context, name)))
    const discardedPaths = new Set(paths)
    const stagedFiles = headId === undefined ? [] : await diffIndex(context, headId, pathspecs)
    for (const file of stagedFiles.filter(({ mode }) => mode !== 0)) {
      discardedPaths.add(file.path)
      if (await isOnlyInIndex(file)) this.plan.stagedFiles.push({ context, file })
    }
    const differences =
      targetId === undefined ? [] : targetId === headId ? stagedFiles : await diffIndex(context, targetId, pathspecs)
    for (const { path, isOnlyInRevision } of differences) {
      const obstacle = isOnlyInRevision ? findObstacle(path) : undefined
      if (obstacle !== undefined) discardedPaths.add(obstacle)
    }
    for (const path of discardedPaths) await this.#addDiscarded(path, true)

    const movesHead = getCommandName(command) === 'git reset' && (targetId !== headId || revision !== 'HEAD')
    if (movesHead && headId !== undefined) {
      const selection = await this.#getSelection(context)
      const name = await getCurrentRefName(context)
      const ref = selection.refs.find((candidate) => candidate.name === name) ?? {
        repository: context.repository.root,
        name,
        objectId: headId,
      }
      selection.selectedRefs.add(ref)
      selection.reset = { ref, targetId }
    }
    // `submodule.recurse` makes a revert reach into submodules, and leaving a detached HEAD can abandon commits.
    const leavesDetachedHead =
      pathspecs[0] === ':/' && !movesHead && targetId !== headId && (await getCurrentRefName(context)) === 'HEAD'
    const isResolved = revision === undefined || (headId !== undefined && targetId !== undefined)
    return isKnown && isResolved && submodules.length === 0 && !leavesDetachedHead
  }

  async #addDiscarded(path: string, isWritten: boolean, isOptional = false): Promise<void> {
    this.plan.discardedPaths.push(path)
    await this.#collector.addTree(path, { isWritten, isOptional, isSilent: isOptional })
  }
}

/** The commit that a revert takes files from, which is undefined for the index, and the paths that it covers. */
async function parseRevert(
  context: GitContext,
  command: CommandInvocation,
): Promise<{ revision: string | undefined; pathspecs: readonly string[]; isKnown: boolean }> {
  const { argv, flags, operands, dynamic = [] } = command
  const name = getCommandName(command)
  const dashesIndex = argv.indexOf('--')
  const isKnown = dynamic.every((index) => dashesIndex >= 0 && index > dashesIndex)
  const toResult = (revision: string | undefined, paths: readonly string[]) => {
    const isWholeTree = paths.length === 0 || dynamic.length > 0 || flags.includes('--pathspec-from-file')
    return { revision, pathspecs: isWholeTree ? [':/'] : paths, isKnown }
  }
  if (name === 'git restore')
    return toResult(
      getFlagValue(command, '-s', '--source') ?? (flags.includes('--staged') ? 'HEAD' : undefined),
      operands,
    )
  if (name === 'git checkout-index') return toResult(undefined, operands)
  const [first, ...rest] = operands
  if (name !== 'git checkout' || first === undefined) return toResult(first ?? 'HEAD', [])
  const hasRevision =
    dashesIndex >= 0
      ? operands.length > argv.length - dashesIndex - 1
      : (await resolveRevision(context, first)) !== undefined
  // Without `--`, a forced checkout of an unknown name can create a branch from a remote's, and revert everything.
  if (!hasRevision && dashesIndex < 0 && flags.includes('--force')) return toResult(first, [])
  return hasRevision ? toResult(first, rest) : toResult(undefined, operands)
}

/** Lists what the call's git commands discard, and adds those files to `collector`. */
export async function planGitOperations(
  { classification, pathContext }: UndoCall,
  commands: readonly CommandInvocation[],
  workspace: string,
  collector: FileCollector,
): Promise<GitPlan> {
  const planner = new GitPlanner(collector)
  const unlistedSubjects = new Set<string>()
  const discardHazards: (Hazard | undefined)[] = ['discard-work', 'discard-file']
  const isRedirected = REDIRECTING_VARIABLES.some(
    (name) => pathContext.env[name] ?? pathContext.shell?.variables.has(name),
  )
  const reportFailure = (path: string, error: unknown) =>
    planner.plan.omissions.push({ path, cause: 'error', detail: getErrorMessage(error) })
  for (const command of commands) {
    const isDiscarding = classification.evidence.some(
      ({ subject, hazard }) => subject === command.subject && discardHazards.includes(hazard),
    )
    const directories = resolveTargets(command.directories ?? [{ path: '.', access: 'read' }], pathContext)
    let isListed = directories.length > 0 && !isRedirected && !command.flags.some((flag) => REDIRECTING_FLAG.test(flag))
    for (const { path: cwd, unresolved } of directories) {
      const repository = unresolved || !statEntry(cwd)?.isDirectory() ? undefined : findRepository(cwd)
      try {
        if (!repository || !(await planner.addCommand({ repository, workspace, cwd }, command, isDiscarding)))
          isListed = false
      } catch (error) {
        isListed = false
        reportFailure(cwd, error)
      }
    }
    ;(isListed ? planner.plan.listedSubjects : unlistedSubjects).add(command.subject)
  }
  await planner.addRefPlans().catch((error: unknown) => reportFailure(workspace, error))
  return { ...planner.plan, listedSubjects: planner.plan.listedSubjects.difference(unlistedSubjects) }
}
