import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { computeSha256, getErrorMessage } from '@dsh-reins/core/base'
import { listSync } from 'tar'
import type { PackageInfo } from '../model/plan.ts'
import { StageFailure } from '../model/stage.ts'
import { decodeText } from '../util/text.ts'
import { listPatchFiles, type Manifest, parseManifest } from './manifest.ts'
import { parsePatches } from './patch.ts'

const MAX_UNPACKED_BYTES = 1 << 30
const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/
const INJECT_LIST = /\binject["']?\s*[=:]\s*\[([^\]]{0,2000})\]/g

/** Every file in a tarball, by path. Only code and config files have content. */
export type TarballFiles = Map<string, Uint8Array | undefined>

export interface TarballContents {
  info: PackageInfo
  files: TarballFiles
  manifest: Manifest
}

function unpackTarball(tarball: string): Omit<TarballContents, 'info'> {
  const files: TarballFiles = new Map()
  let byteCount = 0
  try {
    listSync({
      file: tarball,
      strict: true,
      onEntry(entry) {
        if ((byteCount += entry.size) > MAX_UNPACKED_BYTES) throw new Error('It unpacks to more than 1 GiB.')
        if (entry.type === 'Directory') return
        const path = posix.normalize(entry.path).replace(/^[^/]+\//, '')
        files.set(path, /\.(?:[cm]?js|json|ya?ml)$/.test(path) ? entry.bytes() : undefined)
      },
    })
    if (!files.has('package.json')) throw new Error('It has no package.json.')
    const manifest = parseManifest(files.get('package.json'))
    if (!PACKAGE_NAME.test(manifest.name ?? '') || typeof manifest.version !== 'string')
      throw new Error('Its package.json needs a valid name and version.')
    return { files, manifest }
  } catch (error) {
    throw new StageFailure('subject', 'subject.pack.readable', {
      cause: 'The tarball is not an npm package.',
      error: getErrorMessage(error),
      fix: 'Create it with `npm pack` or `pnpm pack`.',
    })
  }
}

export function readTarball(tarball: string): TarballContents {
  const { files, manifest } = unpackTarball(tarball)
  const { name = '', version = '', dsh, dependencies, optionalDependencies, peerDependencies = {} } = manifest
  const rowIds = readRowIds(files, manifest)
  const hasClient = dsh?.client?.platform === 'web'
  const optionalPackages = Object.keys({ ...optionalDependencies, ...peerDependencies })
  const hostPeer = Object.entries({ ...peerDependencies }).find(([peer]) => peer.startsWith('@deepseek-ai/dsh'))
  const info = {
    tarball,
    digest: `sha256:${computeSha256(readFileSync(tarball))}`,
    name,
    version,
    ...rowIds,
    hasClient,
    hasDependencies: Object.keys({ ...dependencies, ...optionalDependencies }).length > 0,
    optionalPackages: optionalPackages.filter((packageName) => !packageName.startsWith('@deepseek-ai/')),
    hostRange: manifest.engines?.dsh ?? hostPeer?.[1],
    requiredProfile: hasClient ? 'web' : inferProfile(files, rowIds.patchedRowIds),
  }
  return { info, files, manifest }
}

function readRowIds(files: TarballFiles, manifest: Manifest) {
  try {
    return parsePatches(listPatchFiles(manifest).map((path) => decodeText(files.get(posix.normalize(path)))))
  } catch {
    // The host reports an invalid patch file in a later stage.
    return parsePatches([])
  }
}

/** Returns `web`, which most people run, unless the plugin's services or patches need another profile. */
function inferProfile(files: TarballFiles, patchedRowIds: string[]): string {
  const injectedServices = [...files]
    .filter(([path]) => !path.endsWith('.json'))
    .flatMap(([, content]) => [...decodeText(content).matchAll(INJECT_LIST)])
    .flatMap(([, names = '']) => names.match(/\w+/g) ?? [])
  const injects = (...services: string[]) => services.some((service) => injectedServices.includes(service))
  const patches = (pattern: RegExp) => patchedRowIds.some((id) => pattern.test(id))
  if (injects('webServer', 'connection', 'apiProxy', 'webRuntime') || patches(/^(?:ui-|web[-s])/)) return 'web'
  if (injects('headlessStartup') || patches(/^headless-/)) return 'headless'
  // A standalone app reads the command line, and only the base bundle enables hot reload.
  return injects('cmdlineArgs', 'hmr') ? 'dsh-testkit' : 'web'
}
