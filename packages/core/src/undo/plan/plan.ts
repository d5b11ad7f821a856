import { dirname, join } from 'node:path'
import { isHomeOrAbove, resolveAnchorPath } from '../../policy/path-context.ts'
import type { Classification, CommandInvocation } from '../../types/classification.ts'
import { getSignature, statEntry } from '../files/file-state.ts'
import { compareByPath } from '../files/raw-path.ts'
import { isTimeSliceOver, startTimeSlice, yieldToEventLoop } from '../files/time-slice.ts'
import { openRepository, type Repository } from '../git/repository.ts'
import { TrackedFiles } from '../git/tracked-files.ts'
import { MIB } from '../limits.ts'
import type { UndoStore } from '../store/store.ts'
import type { Omission, PendingBackup, UndoCall } from '../types.ts'
import { CallProfile, getCommandName } from './call-profile.ts'
import { FileCollector, type PlannedFile } from './file-collector.ts'
import type { GitPlan } from './git-operations.ts'
import { collectNamedTargets } from './named-targets.ts'

/** Up to these sizes every file is copied, which depends on nothing else. Larger backups use git and hard links. */
const MAX_SMALL_BACKUP_FILES = 64
const MAX_SMALL_BACKUP_BYTES = 4 * MIB

/** What to back up before a call. Planning changes nothing. */
export interface BackupPlan {
  /** The real path of the workspace. */
  workspace: string
  files: PlannedFile[]
  usesHardLinks: boolean
  absentPaths: string[]
  erasedPaths: string[]
  git: GitPlan | undefined
  /** `recent` accepts a checkpoint of up to 30 seconds ago. `unavailable` means that the workspace is a home directory. */
  checkpoint: 'none' | 'recent' | 'fresh' | 'unavailable'
  /** Named files that cannot be backed up. */
  omissions: Omission[]
  noticeScope: PendingBackup['noticeScope']
}

function mayDiscardGitData(command: CommandInvocation, { evidence }: Classification): boolean {
  if (command.command[0] !== 'git' || command.kind === 'read') return false
  if (evidence.some(({ subject, hazard }) => subject === command.subject && hazard?.startsWith('discard-'))) return true
  const name = getCommandName(command)
  if (/^git (?:branch|tag)$/.test(name))
    return (
      command.flags.some((flag) => /^(?:-[dDMf]|--force)$/.test(flag)) ||
      command.argv.lastIndexOf('-C') > command.argv.indexOf('branch')
    )
  if (/^git (?:checkout|switch)$/.test(name))
    return command.argv.lastIndexOf(name === 'git switch' ? '-C' : '-B') > command.argv.indexOf(name.slice(4))
  return /^git (?:stash (?:pop|branch)|update-ref|worktree remove)$/.test(name)
}

/** Marks the files that git has, unless the call also deletes or changes their repository. */
async function markTrackedFiles(files: PlannedFile[]): Promise<void> {
  const affectedDirectories = new Set(
    files
      .filter(({ path }) => path.includes('.git'))
      .flatMap(({ path }) => [path, dirname(path), dirname(dirname(path))]),
  )
  const trackedByDirectory = new Map<string, TrackedFiles | undefined>()
  const isAffected = ({ root, commonDirectory }: Repository) =>
    [join(root, '.git'), commonDirectory, `${commonDirectory}/objects`].some((path) => affectedDirectories.has(path))
  const getTrackedFiles = (directory: string): TrackedFiles | undefined => {
    if (!trackedByDirectory.has(directory)) {
      const repository = openRepository(directory)
      const inherited = repository || directory === dirname(directory) ? undefined : getTrackedFiles(dirname(directory))
      trackedByDirectory.set(
        directory,
        repository && !isAffected(repository) ? new TrackedFiles(repository) : inherited,
      )
    }
    return trackedByDirectory.get(directory)
  }
  try {
    for (const file of files.filter(({ isRegularFile }) => isRegularFile).sort(compareByPath)) {
      const trackedFiles = getTrackedFiles(dirname(file.path))
      const stats = trackedFiles && statEntry(file.path)
      const version = stats && trackedFiles.findByStat(file.path, stats)
      if (version) file.tracked = { version, signature: getSignature(stats) }
      if (isTimeSliceOver()) await yieldToEventLoop()
    }
  } finally {
    for (const trackedFiles of new Set(trackedByDirectory.values())) trackedFiles?.close()
  }
}

/** Removes from `plan` what exceeds the size limit or the free disk space, largest files first. */
function applySizeLimits(store: UndoStore, plan: BackupPlan): void {
  const refPlans = plan.git?.refPlans ?? []
  if (plan.files.length === 0 && refPlans.length === 0) return
  let availableBytes = 0
  let storeFailure: Omit<Omission, 'path'> | undefined
  try {
    availableBytes = store.getAvailableBytes()
  } catch {
    storeFailure = { cause: 'error', detail: `${store.directory} is not writable` }
  }
  let totalBytes = 0
  const reserve = (path: string, size: number, isOptional = false): boolean => {
    const isTooLarge = totalBytes + size > store.limits.maxBackupBytes
    const fits = !storeFailure && !isTooLarge && totalBytes + size <= availableBytes
    if (fits) totalBytes += size
    else if (!isOptional) plan.omissions.push({ cause: isTooLarge ? 'too-large' : 'disk-full', ...storeFailure, path })
    return fits
  }
  const getCost = ({ tracked, size }: PlannedFile) => (tracked ? 0 : size)
  plan.files = plan.files
    .sort(
      (left, right) =>
        Number(left.options.isOptional ?? false) - Number(right.options.isOptional ?? false) ||
        getCost(left) - getCost(right),
    )
    .filter((file) => reserve(file.path, getCost(file), file.options.isOptional))
  if (plan.git)
    plan.git.refPlans = refPlans.filter(({ context, size }) => reserve(context.repository.commonDirectory, size))
}

/** Decides what to back up before `call`, and what cannot be. */
export async function planBackup(store: UndoStore, call: UndoCall): Promise<BackupPlan> {
  const { classification, pathContext } = call
  startTimeSlice()
  const workspace = resolveAnchorPath(pathContext, pathContext.workspace)
  const profile = new CallProfile(classification)
  const collector = new FileCollector(store)
  const named = await collectNamedTargets(store, call, workspace, profile, collector)
  const gitCommands = classification.commands.filter((command) => mayDiscardGitData(command, classification))
  const git =
    gitCommands.length > 0
      ? await (await import('./git-operations.ts')).planGitOperations(call, gitCommands, workspace, collector)
      : undefined
  for (const path of named.erasedPaths) collector.files.delete(path)

  const files = [...collector.files.values()]
  const isSmall =
    files.length <= MAX_SMALL_BACKUP_FILES &&
    files.reduce((total, { size }) => total + size, 0) <= MAX_SMALL_BACKUP_BYTES
  if (!isSmall) await markTrackedFiles(files)
  const discardsWork = classification.evidence.some(({ hazard }) => hazard === 'discard-work')
  const needsFreshCheckpoint = discardsWork || named.hasUnlistedTargets
  const needsCheckpoint = (needsFreshCheckpoint || profile.hasUnprovedEffects) && !named.hasUnlistedErasure
  const isHome = needsCheckpoint && isHomeOrAbove(workspace, pathContext)
  const plan: BackupPlan = {
    workspace,
    files,
    usesHardLinks: !isSmall && profile.onlyUnlinks && !call.isBackground && !named.hasUnlistedTargets,
    // The destination of a move that was not backed up holds the only copy, so it does not count as created.
    absentPaths: collector.hasSkippedOptionalFiles ? [] : named.absentPaths,
    erasedPaths: named.erasedPaths,
    git,
    checkpoint: !needsCheckpoint ? 'none' : isHome ? 'unavailable' : needsFreshCheckpoint ? 'fresh' : 'recent',
    omissions: [...collector.omissions, ...(git?.omissions ?? [])],
    noticeScope: classification.destructive ? 'all' : profile.runsOnlyGit ? 'none' : 'replaced',
  }
  applySizeLimits(store, plan)
  return plan
}

/** Whether every command with `hazard` has its losses listed in `plan`. */
export function isDiscardListed(
  { git }: BackupPlan,
  { evidence }: Classification,
  hazard: 'discard-work' | 'discard-file',
): boolean {
  const lastIndex = evidence.findLastIndex((finding) => finding.hazard === hazard)
  return evidence.slice(0, lastIndex + 1).every((finding) => {
    if (finding.hazard?.startsWith('discard-')) return git?.listedSubjects.has(finding.subject) ?? false
    // A named file is backed up whatever runs first. The list for a whole tree holds only if nothing changes it first.
    return hazard === 'discard-file' ? !/^(?:export )?GIT_\w+=/.test(finding.subject) : finding.kind === 'read'
  })
}
