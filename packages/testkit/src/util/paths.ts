import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'

export const SCENARIO_FILE = 'dsh-testkit.yaml'
export const REPORTS_DIRECTORY = '.dsh-testkit'

/** Like `realpath`, for a path that may not exist yet. */
export const resolveRealPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(resolveRealPath(dirname(path)), basename(path))

export const isInside = (directory: string, path: string): boolean => relative(directory, path).split('/')[0] !== '..'

/** Returns a unique id that sorts by time. */
export const createRunId = (): string =>
  `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${crypto.randomUUID().slice(0, 8)}`
