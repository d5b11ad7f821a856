import { type ExitWatcher, runAfterExit } from '@dsh-reins/core/base'

/** The delay between SIGINT and SIGKILL. */
export const KILL_GRACE_MS = 5000

/** `$last` lists the process groups that were running. Windows has no sh, and terminates child processes itself. */
const KILL_SCRIPT = `[ -n "$last" ] || exit 0
kill -s INT -- $last
sleep ${KILL_GRACE_MS / 1000}
kill -s KILL -- $last`

/** Terminates running asc processes if the host is killed, so that no upload, wait or Keychain prompt is orphaned. */
export class Watchdog {
  readonly #groupIds = new Set<number>()
  #watcher: ExitWatcher | undefined

  /** Watches the process group whose leader is `pid`, until the returned function is called. */
  watchProcessGroup(pid: number): () => void {
    this.#groupIds.add(-pid)
    this.#sendGroupIds()
    return () => {
      this.#groupIds.delete(-pid)
      this.#sendGroupIds()
    }
  }

  /** Call only after every watched process has exited. */
  async close(): Promise<void> {
    await this.#watcher?.finish()
  }

  #sendGroupIds(): void {
    this.#watcher ??= runAfterExit(KILL_SCRIPT)
    this.#watcher.sendLine([...this.#groupIds].join(' '))
  }
}
