import { existsSync, readFileSync, readlinkSync, renameSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { computeSha256 } from '../util/crypto.ts'
import { getOwnerFileName, ignoreEnoent, type ChainFiles } from './directory.ts'

export const IDLE_OWNER = 'idle'

/**
 * Returns the start time of process `pid`, which detects a reused pid: `'0'` if the system does not provide it,
 * undefined if the process has exited.
 */
function getProcessStartTime(pid: number): string | undefined {
  try {
    process.kill(pid, 0)
    if (!existsSync('/proc/self/stat')) return '0'
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields[0] === 'Z' ? undefined : fields[19]
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? '0' : undefined
  }
}

let currentOwner: string | undefined

/** Returns the owner id of this process: a hash of its host and pid namespace, its pid, and its start time. */
export function getCurrentOwner(): string {
  if (currentOwner === undefined) {
    const pidNamespace = computeSha256(`${hostname()} ${ignoreEnoent(() => readlinkSync('/proc/self/ns/pid'))}`)
    currentOwner = `${pidNamespace.slice(0, 8)}-${process.pid}-${getProcessStartTime(process.pid) ?? '0'}`
  }
  return currentOwner
}

/**
 * Returns the state of the process that `owner` identifies. It is `unknown` on another machine or in another container.
 */
export function getOwnerState(owner: string | undefined): 'idle' | 'running' | 'ended' | 'unknown' {
  if (owner === IDLE_OWNER) return 'idle'
  const [pidNamespace, pid, startTime] = owner?.split('-') ?? []
  if (pidNamespace !== getCurrentOwner().split('-')[0]) return 'unknown'
  const actualStartTime = getProcessStartTime(Number(pid))
  if (actualStartTime === undefined) return 'ended'
  return actualStartTime === startTime || actualStartTime === '0' || startTime === '0' ? 'running' : 'ended'
}

/** Transfers a chain's lock by renaming its owner file. Of concurrent attempts, one succeeds and none blocks. */
export function transferLock(directory: string, writer: string, previousOwner: string, nextOwner: string): boolean {
  const rename = () => {
    renameSync(
      join(directory, getOwnerFileName(writer, previousOwner)),
      join(directory, getOwnerFileName(writer, nextOwner)),
    )
    return true
  }
  return ignoreEnoent(rename) ?? false
}

/** Takes the lock of a chain whose owner is idle or has exited. Returns whether it succeeded. */
export function acquireLock(directory: string, { writer, owner }: ChainFiles): boolean {
  const state = getOwnerState(owner)
  return (
    owner !== undefined &&
    (state === 'idle' || state === 'ended') &&
    transferLock(directory, writer, owner, getCurrentOwner())
  )
}
