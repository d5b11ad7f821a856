// The only part of undo that loads with the gate. The rest loads on the first call that may change a file on this machine.
import type { Policy } from '../../policy/policy.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { Ruling } from '../../types/verdict.ts'
import type { UndoSettings } from '../../types/undo-settings.ts'
import { createLazy } from '../../util/lazy.ts'
import type { GateExtension } from '../extension.ts'
import type { Notifier } from '../notifier.ts'

export interface UndoOptions {
  settings?: UndoSettings
  /** Without it, notices go only to the terminal. */
  notify?: Notifier
}

export interface UndoHooks {
  extensionHooks: Pick<GateExtension, 'prepareExecution' | 'filterResult' | 'onRecorded'>
  /** Revises the policy's `rulings` by what can be backed up. It changes nothing on disk. */
  reviseRulings(call: ClassifiedCall, rulings: Ruling[], policies: readonly Policy[]): Ruling[] | Promise<Ruling[]>
}

function mayChangeLocalFiles({ classification: { kind }, executionHost, clientEnvironment }: ClassifiedCall): boolean {
  return kind !== 'read' && kind !== 'plan' && !executionHost && !clientEnvironment
}

export function createUndoHooks(options: UndoOptions): UndoHooks {
  const loadRunner = createLazy(async () => new (await import('./runner.ts')).UndoRunner(options))
  const isBackupPending = (call: ClassifiedCall) =>
    (call.extensionState.undo as { isPending?: boolean } | undefined)?.isPending
  return {
    reviseRulings: (call, rulings, policies) =>
      mayChangeLocalFiles(call)
        ? loadRunner().then((runner) => runner.reviseRulings(call, rulings, policies))
        : rulings,
    extensionHooks: {
      prepareExecution: (call) =>
        mayChangeLocalFiles(call) ? loadRunner().then((runner) => runner.beginBackup(call)) : undefined,
      filterResult: (call, result) =>
        isBackupPending(call)
          ? loadRunner()
              .then((runner) => runner.finishBackup(call))
              .then(() => result)
          : result,
      onRecorded(call, { outcome }) {
        // The call ended without a result. An interrupted one may still be running, so its backup stays pending.
        if (isBackupPending(call) && outcome !== 'interrupted')
          void loadRunner().then((runner) => runner.finishBackup(call))
      },
    },
  }
}
