import { join } from 'node:path'
import { readConfigFile, statEntry } from '../files/file-state.ts'
import { storeGeneratedFile } from '../store/objects.ts'
import type { UndoStore } from '../store/store.ts'
import type { RefBackup } from '../types.ts'
import { openRepository } from './repository.ts'
import { type GitContext, runGit, splitOutput } from './run.ts'

export const STASH_REF = 'refs/stash'

/** Refs of one repository that a call may delete or move. */
export interface RefPlan {
  context: GitContext
  refs: RefBackup[]
  /** Input for `rev-list --stdin` that selects the objects that only these refs reach. */
  revisions: string
  size: number
}

async function listStashEntries(context: GitContext): Promise<RefBackup[]> {
  const { root, commonDirectory } = context.repository
  const reflog = readConfigFile(join(commonDirectory, 'logs', STASH_REF))
  // The reftable format has no reflog file. There, the commit's subject stands for the entry's message.
  const lines =
    reflog?.split('\n').toReversed() ??
    splitOutput(
      await runGit(context, 'rev-list', ['-g', '--no-commit-header', '--format=- %H\t%s', STASH_REF, '--']),
      '\n',
    )
  return lines.flatMap((line) => {
    const [, objectId, message = ''] = /^\S+ ([0-9a-f]{40,64})[^\t]*\t?(.*)$/.exec(line) ?? []
    return objectId ? [{ repository: root, name: STASH_REF, objectId, message }] : []
  })
}

/** Every ref, with each entry of the stash on its own, newest first. */
export async function listRefs(context: GitContext): Promise<RefBackup[]> {
  const lines = splitOutput(await runGit(context, 'for-each-ref', ['--format=%(objectname) %(refname)']), '\n')
  const refs = lines.map((line) => {
    const [objectId = '', name = ''] = line.split(' ')
    return { repository: context.repository.root, name, objectId }
  })
  const otherRefs = refs.filter(({ name }) => name !== STASH_REF)
  return otherRefs.length < refs.length ? [...otherRefs, ...(await listStashEntries(context))] : refs
}

/** The ref that `HEAD` names, or `HEAD` itself if it is detached. */
export async function getCurrentRefName(context: GitContext): Promise<string> {
  return (await runGit(context, 'rev-parse', ['--symbolic-full-name', 'HEAD'])).toString().trim()
}

/** Plans the backup of `refs`, given the `retainedIds` that other refs keep reachable. */
export async function planRefBackup(
  context: GitContext,
  refs: RefBackup[],
  retainedIds: readonly string[],
): Promise<RefPlan> {
  const revisions = `${[...refs.map(({ objectId }) => objectId), ...retainedIds.map((id) => `^${id}`)].join('\n')}\n`
  const usage = await runGit(context, 'rev-list', ['--objects', '--disk-usage', '--missing=allow-any', '--stdin'], {
    input: revisions,
  })
  return { context, refs, revisions, size: Number(usage.toString()) }
}

/** Packs the objects that only these refs reach, so that `git gc` cannot remove the backup. */
export async function backUpRefs(store: UndoStore, { context, refs, revisions, size }: RefPlan): Promise<RefBackup[]> {
  if (size === 0) return refs
  const { hash } = await storeGeneratedFile(store, (outputPath) =>
    runGit(context, 'pack-objects', ['--revs', '--stdout', '--quiet', '--missing=allow-any'], {
      input: revisions,
      outputPath,
    }),
  )
  return refs.map((ref) => ({ ...ref, pack: hash }))
}

async function containsRef(
  context: GitContext,
  currentRefs: readonly RefBackup[],
  { name, objectId }: RefBackup,
): Promise<boolean> {
  const namesakes = currentRefs.filter((ref) => ref.name === name)
  if (namesakes.some((ref) => ref.objectId === objectId)) return true
  const tip = name === 'HEAD' ? name : name.startsWith('refs/heads/') && namesakes[0]?.objectId
  if (!tip) return false
  // A branch that only advanced has lost nothing. The command fails if `objectId` has been pruned.
  const missingCommits = await runGit(context, 'rev-list', ['-1', objectId, `^${tip}`, '--']).catch(() => undefined)
  return missingCommits?.length === 0
}

/** Those of `refs` that have been deleted, or moved so that they no longer reach their commit. */
export async function findLostRefs(refs: readonly RefBackup[], workspace: string): Promise<RefBackup[]> {
  const lostRefs: RefBackup[] = []
  for (const [root, savedRefs] of Map.groupBy(refs, (ref) => ref.repository)) {
    const repository = openRepository(root)
    const currentRefs = repository && (await listRefs({ repository, workspace }).catch(() => undefined))
    for (const ref of savedRefs) {
      if (!repository || !currentRefs || !(await containsRef({ repository, workspace }, currentRefs, ref)))
        lostRefs.push(ref)
    }
  }
  return lostRefs
}

/**
 * Recreates a ref, and returns the name that it has now. No existing ref is moved: if the name is taken, the commit gets
 * a new ref whose name ends with `-restored-` and its id.
 */
export async function restoreRef(
  store: UndoStore,
  ref: RefBackup,
  workspace: string,
): Promise<{ name: string; isCreated: boolean }> {
  const repository = openRepository(ref.repository)
  if (!repository) throw new Error(`${ref.repository} is no longer a git repository`)
  const context = { repository, workspace }
  const currentRefs = await listRefs(context)
  const isTaken = ref.name === 'HEAD' || (ref.name !== STASH_REF && currentRefs.some(({ name }) => name === ref.name))
  const alternativeName = `${ref.name === 'HEAD' ? 'refs/heads/detached' : ref.name}-restored-${ref.objectId.slice(0, 7)}`
  const existing = currentRefs.find(
    ({ name, objectId }) => objectId === ref.objectId && [ref.name, alternativeName].includes(name),
  )
  if (existing) return { name: existing.name, isCreated: false }

  const inputPath = ref.pack === undefined ? undefined : store.getObjectPath(ref.pack)
  if (inputPath !== undefined && statEntry(inputPath)) await runGit(context, 'unpack-objects', ['-q'], { inputPath })
  const name = isTaken ? alternativeName : ref.name
  // An empty old value makes git refuse to overwrite a ref that appeared meanwhile.
  const oldValue = name === STASH_REF ? [] : ['']
  await runGit(context, 'update-ref', [
    '--create-reflog',
    '-m',
    ref.message || 'reins undo',
    name,
    ref.objectId,
    ...oldValue,
  ])
  return { name, isCreated: true }
}
