import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Returns the host's home directory, resolved from `DSH_HOME` in the same way as dsh does. */
export function getDshHome(env: NodeJS.ProcessEnv = process.env): string {
  const configured = env.DSH_HOME?.trim() ? env.DSH_HOME : '~/.dsh'
  return resolve(configured.replace(/^~(?=$|[/\\])/, () => homedir()))
}

/** Returns the directory that contains the user's policy and the audit log. */
export function getReinsHome(env: NodeJS.ProcessEnv = process.env): string {
  return join(getDshHome(env), 'reins')
}

/** Where undo keeps its backups. */
export function getUndoDirectory(env: NodeJS.ProcessEnv = process.env): string {
  return join(getReinsHome(env), 'undo')
}
