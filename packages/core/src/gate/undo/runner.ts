import { NO_BACKUP } from '../../policy/built-in.ts'
import type { Policy } from '../../policy/policy.ts'
import { type ClassifiedCall, getCallKey, getRootSessionId } from '../../types/tool-call.ts'
import type { Ruling } from '../../types/verdict.ts'
import { beginBackup, type BackupStart } from '../../undo/begin-backup.ts'
import { createOmission } from '../../undo/files/file-state.ts'
import { finishBackup } from '../../undo/finish-backup.ts'
import { computeUndoLimits } from '../../undo/limits.ts'
import { formatCheckpointWarning, formatLossNotice, formatOmissions } from '../../undo/messages.ts'
import { type BackupPlan, planBackup } from '../../undo/plan/plan.ts'
import { claimWarning } from '../../undo/store/sessions.ts'
import { UndoStore } from '../../undo/store/store.ts'
import type { Omission, UndoCall } from '../../undo/types.ts'
import { getUndoDirectory } from '../../util/home.ts'
import { getErrorMessage } from '../../util/text.ts'
import { announceNotice, type Notifier } from '../notifier.ts'
import { getPathContext } from '../policy-input.ts'
import type { UndoOptions } from './hooks.ts'
import { reviseRulings } from './rulings.ts'

/** A single `&`, which is neither half of `&&` nor part of a redirection, or a command that detaches another. */
const BACKGROUND_SYNTAX = /(?<![&<>|])&(?![&>])|\b(?:nohup|setsid|tmux|screen)\s/
const INCOMPLETE_FOR_MODEL =
  'Reins cannot back up every file in this workspace. The user has been told. No action is needed.'

/** What undo keeps in the call's `extensionState`. */
interface UndoState {
  /** The call may run without a complete backup: the verdict said so, or the user's policy does not enforce `no-backup`. */
  acceptsOmissions: boolean
  isPending: boolean
}

function isBackgroundCall({ tool, arguments: args, actions }: ClassifiedCall): boolean {
  if (
    tool.startsWith('terminal_') ||
    (args as { run_in_background?: unknown } | null | undefined)?.run_in_background === true
  )
    return true
  return actions.some((action) => action.type === 'shell' && BACKGROUND_SYNTAX.test(action.command))
}

function toUndoCall(call: ClassifiedCall): UndoCall {
  return {
    key: getCallKey(call),
    callId: call.id,
    sessionId: getRootSessionId(call),
    summary: `${call.tool}: ${call.summary}`,
    classification: call.classification,
    pathContext: getPathContext(call),
    isBackground: isBackgroundCall(call),
  }
}

/** Connects the undo library to the gate's phases. */
export class UndoRunner {
  readonly #store: UndoStore
  readonly #notify: Notifier
  /** The backups that failed last although their plan was complete. A retry of the call asks about them, once. */
  #failures: Omission[] = []

  constructor({ settings, notify = () => true }: UndoOptions) {
    this.#store = new UndoStore(getUndoDirectory(), computeUndoLimits(settings))
    this.#notify = notify
  }

  async reviseRulings(call: ClassifiedCall, rulings: Ruling[], policies: readonly Policy[]): Promise<Ruling[]> {
    if (rulings.some(({ effect, shadow }) => effect === 'deny' && !shadow)) return rulings
    const plan = await planBackup(this.#store, toUndoCall(call))
    const knownFailures = this.#failures.filter(
      (failure) => plan.git !== undefined || plan.files.some(({ path }) => path === failure.path),
    )
    if (knownFailures.length > 0) this.#failures = []
    plan.omissions.push(...knownFailures)
    const acceptsOmissions =
      plan.omissions.length > 0 || policies.some(({ shadow, disable }) => shadow || disable.includes(NO_BACKUP))
    call.extensionState.undo = { acceptsOmissions, isPending: false } satisfies UndoState
    return reviseRulings(rulings, { plan, classification: call.classification, policies, limits: this.#store.limits })
  }

  /** Throws, which denies the call, if a named file cannot be backed up and nobody has accepted that. */
  async beginBackup(call: ClassifiedCall): Promise<void> {
    const state = (call.extensionState.undo ??= { acceptsOmissions: false, isPending: false }) as UndoState
    const undoCall = toUndoCall(call)
    // Files may have changed while a prompt was open, so the plan is made again.
    const plan = await planBackup(this.#store, undoCall)
    if (!state.acceptsOmissions) this.#assertBackedUp(plan.omissions, plan)
    const start = await beginBackup(this.#store, undoCall, plan).catch((error: unknown) =>
      this.#describeFailedStart(plan, error),
    )
    state.isPending = start?.id !== undefined
    if (start && !state.acceptsOmissions) this.#assertBackedUp(start.failures, plan)
    if (start?.id !== undefined) call.report.backup = start.id
    if (plan.checkpoint === 'unavailable')
      this.#warnOnce(
        call,
        'checkpoint',
        `Undo takes no checkpoint of ${plan.workspace}, which contains your home directory, so what a script changes cannot be restored. Use a project's directory as the workspace.`,
      )
    if (start && start.checkpointOmissionCount > 0) {
      const warning = formatCheckpointWarning(
        start.checkpointOmissions,
        start.checkpointOmissionCount,
        plan.workspace,
        this.#store.limits,
      )
      // A new cause is a new warning. More files with the same cause are not.
      this.#warnOnce(call, [...new Set(start.checkpointOmissions.map(({ cause }) => cause))].sort().join(), warning)
    }
  }

  /** Never throws: the call has run, and its pending backup can still be restored. */
  async finishBackup(call: ClassifiedCall): Promise<void> {
    ;(call.extensionState.undo as UndoState).isPending = false
    try {
      const outcome = await finishBackup(this.#store, getCallKey(call))
      if (!outcome) delete call.report.backup
      const text = outcome && formatLossNotice(outcome)
      if (!outcome || text === undefined) return
      const forModel = `Reins backed up what the last call deleted or overwrote. The user can restore it with "/undo restore ${outcome.backup.id}". No action is needed.`
      announceNotice(this.#notify, call, { text: `[Reins] ${text}`, forModel })
    } catch (error) {
      this.#warnOnce(
        call,
        'finish',
        `Undo could not record what a call changed: ${getErrorMessage(error)}. "reins undo list" shows it as interrupted.`,
      )
    }
  }

  #describeFailedStart(
    { files, git, checkpoint, workspace }: BackupPlan,
    error: unknown,
  ): Omit<BackupStart, 'id'> & { id?: undefined } {
    const omit = (path: string): Omission => {
      const omission = createOmission(path, error)
      return omission.cause === 'disk-full' ? omission : { path, cause: 'error', detail: getErrorMessage(error) }
    }
    const requiredPaths = [
      ...files.filter(({ options }) => !options.isOptional).map(({ path }) => path),
      ...(git?.refPlans ?? []).map(({ context }) => context.repository.commonDirectory),
    ]
    const checkpointOmissions = checkpoint === 'recent' || checkpoint === 'fresh' ? [omit(workspace)] : []
    return {
      failures: requiredPaths.map(omit),
      checkpointOmissions,
      checkpointOmissionCount: checkpointOmissions.length,
    }
  }

  #assertBackedUp(omissions: Omission[], { workspace }: BackupPlan): void {
    if (omissions.length === 0) return
    this.#failures = omissions.slice(0, 100)
    throw new Error(
      `${formatOmissions(omissions, workspace, this.#store.limits)} Repeat the call to ask the user whether to run it without a backup.`,
    )
  }

  #warnOnce(call: ClassifiedCall, topic: string, text: string): void {
    try {
      if (!claimWarning(this.#store, getRootSessionId(call), topic)) return
    } catch {
      // The store cannot be written, so only the notifier's own memory prevents a repeat.
    }
    announceNotice(this.#notify, call, { text: `[Reins] ⚠ ${text}`, forModel: INCOMPLETE_FOR_MODEL, once: true })
  }
}
