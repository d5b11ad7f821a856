import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { computeSha256, getErrorMessage, getReinsHome, writeFileAtomic } from '@dsh-reins/core/base'
import * as z from 'zod/mini'
import { throwFailure } from '../cli/failure.ts'
import type { Config } from '../config.ts'

export interface DefaultApp {
  /** An id, a bundle id or a name. */
  app: string
  source: 'set-default-app' | 'defaultAppId' | 'ASC_APP_ID'
}

const StoredDefault = z.object({ v: z.literal(1), directory: z.string(), appId: z.string() })

/** The file is in the Reins home, where the gate denies an agent's writes, and not in the project. */
function getStoragePath(workdir: string): string {
  return join(getReinsHome(), 'asc-default-apps', `${computeSha256(resolve(workdir)).slice(0, 32)}.json`)
}

export function readStoredDefaultApp(workdir: string): string | undefined {
  try {
    return StoredDefault.parse(JSON.parse(readFileSync(getStoragePath(workdir), 'utf8'))).appId
  } catch {
    // A missing or damaged file means no stored default. Every prompt names the app that is used.
    return undefined
  }
}

/** Stores the default app for a working directory. An undefined `appId` removes it. */
export function storeDefaultApp(workdir: string, appId: string | undefined): void {
  const path = getStoragePath(workdir)
  try {
    if (appId === undefined) return rmSync(path, { force: true })
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    writeFileAtomic(path, JSON.stringify({ v: 1, directory: resolve(workdir), appId }), 0o600)
  } catch (error) {
    const hint = `Make ${dirname(path)} writable, or set \`defaultAppId\` on the asc-tools row.`
    throwFailure('disk', `The default app could not be saved: ${getErrorMessage(error)}.`, hint)
  }
}

/** Returns the app stored for `workdir`, or else `defaultAppId`, or else `ASC_APP_ID`. */
export function getDefaultApp(config: Config, workdir: string): DefaultApp | undefined {
  const storedApp = readStoredDefaultApp(workdir)
  if (storedApp) return { app: storedApp, source: 'set-default-app' }
  if (config.defaultAppId) return { app: config.defaultAppId, source: 'defaultAppId' }
  const environmentApp = config.env.ASC_APP_ID ?? process.env.ASC_APP_ID
  return environmentApp ? { app: environmentApp, source: 'ASC_APP_ID' } : undefined
}
