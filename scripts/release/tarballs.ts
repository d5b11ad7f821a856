import { hash } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { captureOutput, type Manifest, PACKAGES, ROOT, runProgram } from './workspace.ts'

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare']
const SHIPPED =
  /^(?:package\.json|LICENSE|README(?:\.zh)?\.md|CHANGELOG\.md|cordis\.patch\.yml|policy\.schema\.json|hosts\/.+\.lock|dist\/.+\.(?:c?js|d\.ts|json|md|txt))$/
const IMPORTED_PACKAGE = /^(?:import|export)\b(?:.* from)? ['"](?!\.|node:)((?:@[^/]+\/)?[^/'"]+)/gm

/** The SHA-256 of each tarball, as `sha256sum --check` reads it. */
export function formatChecksums(directory: string): string {
  const digest = (file: string) => hash('sha256', readFileSync(join(directory, file)))
  return PACKAGES.map(({ tarball }) => `${digest(tarball)}  ${tarball}\n`).join('')
}

/** Replaces the directory with the tarballs of the built packages and their checksums. */
export function packAll(directory: string): void {
  rmSync(directory, { recursive: true, force: true })
  const filters = PACKAGES.map(({ manifest }) => `--filter=${manifest.name}`)
  captureOutput('pnpm', [...filters, 'pack', '--pack-destination', directory])
  writeFileSync(join(directory, 'SHA256SUMS'), formatChecksums(directory))
}

/** What a tarball holds that users should not get, or lacks that they should. */
export function validateTarball(tarball: string): string[] {
  const read = (path: string) => captureOutput('tar', ['-xzOf', tarball, `package/${path}`])
  const files = captureOutput('tar', ['-tzf', tarball])
    .split('\n')
    .filter((path) => !path.endsWith('/'))
    .map((path) => path.replace('package/', ''))
  const manifest = JSON.parse(read('package.json')) as Manifest
  const needs = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  })
  // Neither publint nor attw notices types that import a package which was bundled.
  const types = files.filter((path) => path.endsWith('.d.ts'))
  const imported = types.flatMap((path) => [...read(path).matchAll(IMPORTED_PACKAGE)].map(([, name = '']) => name))
  return [
    ...['LICENSE', 'README.md', 'dist/index.js'].filter((path) => !files.includes(path)).map((path) => `lacks ${path}`),
    ...files.filter((path) => !SHIPPED.test(path)).map((path) => `holds ${path}, which nothing runs`),
    ...INSTALL_SCRIPTS.filter((name) => manifest.scripts?.[name]).map((name) => `has the install script ${name}`),
    ...needs.filter((name) => /^@(?:deepseek-ai|dsh-reins)\//.test(name)).map((name) => `depends on ${name}`),
    ...imported.filter((name) => !needs.includes(name)).map((name) => `has types that need ${name}`),
  ]
}

/** Throws unless every tarball in the directory passes our own check, publint and attw. */
export function checkAll(directory: string): void {
  for (const { manifest, tarball } of PACKAGES) {
    const path = join(directory, tarball)
    const problems = validateTarball(path)
    if (problems.length > 0) throw new Error(`${tarball} ${problems.join('; ')}.`)
    runProgram('publint', ['run', '--strict', path])
    // Only the host loads testkit's ./plugin, so it has no types.
    const flags = ['--profile', 'esm-only', '--no-definitely-typed', '--exclude-entrypoints', './plugin']
    if (manifest.exports) runProgram('attw', [path, '--format', 'ascii', ...flags])
  }
}

if (import.meta.main) {
  const directory = join(ROOT, 'tarballs')
  packAll(directory)
  if (process.argv.includes('--check')) checkAll(directory)
  for (const { tarball } of PACKAGES) console.log(join(directory, tarball))
}
