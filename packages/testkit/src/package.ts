import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** Resolves from this package, whether it runs from source or from its bundle. */
export const requireHere = createRequire(import.meta.url)

/** The directory that holds this package's manifest and data files. */
export const packageRoot = dirname(requireHere.resolve('../package.json'))

export const packageVersion = (requireHere('../package.json') as { version: string }).version

/** A file of the built package. */
export const distPath = (...parts: string[]): string => join(packageRoot, 'dist', ...parts)
