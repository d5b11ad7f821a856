import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Env } from './process.ts'

/** The directories of a temporary home. */
export interface Layout {
  root: string
  /** `$DSH_HOME` */
  dshHome: string
  /** `$HOME` */
  userHome: string
  /** The working directory of the host and of its sessions. */
  workspace: string
}

export const toPath = (location: string | URL): string =>
  typeof location === 'string' ? location : fileURLToPath(location)

export async function createLayout(root: string): Promise<Layout> {
  const layout = {
    root,
    dshHome: join(root, 'dsh-home'),
    userHome: join(root, 'user-home'),
    workspace: join(root, 'workspace'),
  }
  await Promise.all(Object.values(layout).map((directory) => mkdir(directory, { recursive: true })))
  return layout
}

/** The variables that confine a host's files to `layout`, disable its telemetry, and give it a dummy API key. */
export const getIsolatedEnv = ({ dshHome, userHome }: Layout): Env => ({
  HOME: userHome,
  LANG: 'C.UTF-8',
  DSH_HOME: dshHome,
  DSH_AGENTS_HOME: join(userHome, '.agents'),
  DSH_TELEMETRY_DISABLED: '1',
  DEEPSEEK_API_KEY: 'scripted-model',
})
