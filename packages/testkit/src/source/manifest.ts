import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeText } from '../util/text.ts'

type Ranges = Record<string, string>

/** The fields of package.json that the testkit reads. */
export interface Manifest {
  name?: string
  version?: string
  main?: string
  exports?: unknown
  scripts?: Record<string, string>
  workspaces?: string[] | { packages?: string[] }
  engines?: { dsh?: string }
  dependencies?: Ranges
  devDependencies?: Ranges
  peerDependencies?: Ranges
  optionalDependencies?: Ranges
  dsh?: { bundle?: { patch?: string | string[] }; client?: { platform?: string }; profile?: { bundles?: string[] } }
}

export const parseManifest = (bytes: Uint8Array | undefined): Manifest => Object(JSON.parse(decodeText(bytes)))

export const readManifest = (directory: string): Manifest =>
  parseManifest(readFileSync(join(directory, 'package.json')))

function listExportTargets(exports: unknown): string[] {
  if (typeof exports === 'string') return [exports]
  return Object.entries(exports ?? {}).flatMap(([key, target]) =>
    key === './client' || key === 'types' ? [] : listExportTargets(target),
  )
}

export const listEntryFiles = ({ main = 'index.js', exports }: Manifest): string[] =>
  exports === undefined ? [String(main)] : listExportTargets(exports)

/** From dsh 0.2, `dsh.bundle.patch` may be a list. */
export const listPatchFiles = ({ dsh }: Manifest): string[] => [dsh?.bundle?.patch ?? []].flat().map(String)
