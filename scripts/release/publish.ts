// Publishes the tarballs that pack.ts gated, and makes the release's tag. It builds nothing and pushes nothing.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { formatChecksums } from './tarballs.ts'
import { captureOutput, PACKAGES, PLUGINS, exitWithError, ROOT, runProgram } from './workspace.ts'

const release = join(ROOT, 'release')
const tarballs = join(release, 'packages')

/** Tags a commit on top of HEAD that adds each plugin's gated dist/, so that a git install needs no build. */
function tagWithBuilds(tag: string, temporaryDirectory: string): void {
  const tree = join(temporaryDirectory, 'tree')
  for (const { directory, tarball } of PLUGINS) {
    mkdirSync(join(tree, directory), { recursive: true })
    runProgram('tar', [
      '-xzf',
      join(tarballs, tarball),
      '-C',
      join(tree, directory),
      '--strip-components=1',
      'package/dist',
    ])
  }
  const git = (...args: string[]) =>
    captureOutput('git', args, { env: { ...process.env, GIT_INDEX_FILE: join(temporaryDirectory, 'index') } })
  git('read-tree', 'HEAD')
  git('--work-tree', tree, 'add', '--force', ...PLUGINS.map(({ directory }) => join(directory, 'dist')))
  git('tag', tag, git('commit-tree', git('write-tree'), '-p', 'HEAD', '-m', `Release ${tag}`))
}

function publish(registry: URL, isRehearsal: boolean, temporaryDirectory: string): void {
  const env: NodeJS.ProcessEnv = { ...process.env, pnpm_config_provenance: String(!isRehearsal) }
  // With no token, the registry must trust the workflow.
  if (env.NPM_TOKEN) {
    env.npm_config_userconfig = join(temporaryDirectory, 'npmrc')
    writeFileSync(env.npm_config_userconfig, `//${registry.host}${registry.pathname}:_authToken=${env.NPM_TOKEN}\n`)
  }
  runProgram('changeset', ['publish', '--from-pack-dir', release, '--no-git-tag'], { env })
}

const sums = join(tarballs, 'SHA256SUMS')
if (!existsSync(sums) || readFileSync(sums, 'utf8') !== formatChecksums(tarballs))
  exitWithError('These tarballs have not passed the gate. Run `pnpm release:pack`.')

const settings = JSON.parse(captureOutput('pnpm', ['config', 'list', '--json'])) as Record<string, string>
const registry = new URL(settings['@dsh-reins:registry'] ?? captureOutput('pnpm', ['config', 'get', 'registry']))
const isRehearsal = registry.hostname === '127.0.0.1'
if (!isRehearsal && process.env.GITHUB_ACTIONS !== 'true')
  exitWithError(
    'Only the release workflow publishes, so that every version has provenance. Try `pnpm release:rehearse`.',
  )

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'reins-publish-'))
try {
  publish(registry, isRehearsal, temporaryDirectory)
  tagWithBuilds(`v${PACKAGES[0]?.manifest.version}`, temporaryDirectory)
} finally {
  rmSync(temporaryDirectory, { recursive: true })
}
