import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatJson } from '../util/text.ts'
import { type Manifest, readManifest } from './manifest.ts'

/** Returns `{}` if plugin code has deleted or corrupted the manifest. The checks on its content then fail. */
function tryReadManifest(directory: string): Manifest {
  try {
    return readManifest(directory)
  } catch {
    return {}
  }
}

/** A profile directory, which `dsh plugin` manages. */
export class Profile {
  readonly directory: string

  constructor(dshHome: string, name: string) {
    this.directory = join(dshHome, 'profiles', name)
  }

  get dependencies(): string[] {
    return Object.keys(tryReadManifest(this.directory).dependencies ?? {})
  }

  get bundles(): string[] {
    return tryReadManifest(this.directory).dsh?.profile?.bundles ?? []
  }

  set bundles(bundles: string[]) {
    const manifest = tryReadManifest(this.directory)
    manifest.dsh = { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles } }
    writeFileSync(join(this.directory, 'package.json'), formatJson(manifest))
  }

  getInstalledVersion(packageName: string): string | undefined {
    const directory = join(this.directory, 'node_modules', packageName)
    return existsSync(join(directory, 'package.json')) ? (tryReadManifest(directory).version ?? '') : undefined
  }
}
