// Packs a release into release/ and gates those very tarballs. SHA256SUMS is written last, so only a release that passed has it.
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { selectHost } from '../../packages/testkit/src/index.ts'
import '../default-host.ts'
import { checkAll, formatChecksums } from './tarballs.ts'
import { getGateFlags, PACKAGES, PLUGINS, exitWithError, ROOT, runProgram } from './workspace.ts'

const release = join(ROOT, 'release')
const tarballs = join(release, 'packages')

/** Provenance requires each manifest to name the repository that built it, which only the workflow knows. */
function nameRepository(): Disposable {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env
  const originals = (server && repository ? PACKAGES : []).map(({ directory, manifest }) => {
    const path = join(ROOT, directory, 'package.json')
    const text = readFileSync(path)
    const source = { type: 'git', url: `git+${server}/${repository}.git`, directory }
    writeFileSync(path, JSON.stringify({ ...manifest, repository: source }, undefined, 2))
    return { path, text }
  })
  return { [Symbol.dispose]: () => originals.forEach(({ path, text }) => writeFileSync(path, text)) }
}

if (globSync('.changeset/*.md', { cwd: ROOT }).some((path) => !path.endsWith('README.md')))
  exitWithError('There are changesets that no version includes. Run `pnpm changeset version` first.')

rmSync(release, { recursive: true, force: true })
{
  using _ = nameRepository()
  runProgram('changeset', ['pack', '--out-dir', release])
}
const published = PACKAGES.filter(({ tarball }) => !existsSync(join(tarballs, tarball)))
if (published.length > 0) {
  const names = published.map(({ manifest }) => `${manifest.name}@${manifest.version}`).join(', ')
  exitWithError(`Already published: ${names}. Run the publish job of that release again, or add a changeset.`)
}

const sums = formatChecksums(tarballs)
checkAll(tarballs)
for (const plugin of PLUGINS) {
  const flags = [...getGateFlags(plugin, selectHost().version), ...process.argv.slice(2)]
  runProgram('node', ['packages/testkit/dist/cli.js', join(tarballs, plugin.tarball), ...flags])
}
writeFileSync(join(tarballs, 'SHA256SUMS'), sums)
