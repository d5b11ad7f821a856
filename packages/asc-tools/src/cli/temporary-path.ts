import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { getCurrentOwner, getOwnerState } from '@dsh-reins/core/audit'

/**
 * Returns a prefix for temporary paths in `directory` that identifies this process. It first removes the paths of processes
 * that have exited, because a killed host cannot clean up.
 */
export async function createTemporaryPrefix(directory: string, label: string): Promise<string> {
  for (const name of await readdir(directory)) {
    const [entryLabel, owner] = name.split('.')
    if (entryLabel !== label || getOwnerState(owner) !== 'ended') continue
    // Ignore errors: in a shared directory, the entry may belong to another user.
    await rm(join(directory, name), { recursive: true, force: true }).catch(() => undefined)
  }
  return join(directory, `${label}.${getCurrentOwner()}.`)
}
