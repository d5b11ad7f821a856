// A whole release, in a scratch clone of HEAD and against a registry on loopback, and then every way to install it.
// `pnpm release:rehearse` runs it. It takes minutes, so `pnpm test` does not.
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bash, call, createHome, selectHost } from '@dsh-reins/testkit'
import { execa } from 'execa'
import getPort from 'get-port'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { APP_ID, installFakeAsc } from '../../../packages/asc-tools/tests/fake/install.ts'
import { PACKAGES, ROOT } from '../../../scripts/release/workspace.ts'
import { SECRET } from './support/home.ts'
import { readPage } from './support/markdown.ts'
import { createOutsideWrite, PRESET, scriptReviewer } from './support/reviewer.ts'

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'reins-rehearsal-'))
const clone = join(temporaryDirectory, 'reins')
const tarballs = join(clone, 'release/packages')
const env = {
  GIT_AUTHOR_NAME: 'Rehearsal',
  GIT_AUTHOR_EMAIL: 'rehearsal@example.invalid',
  GIT_COMMITTER_NAME: 'Rehearsal',
  GIT_COMMITTER_EMAIL: 'rehearsal@example.invalid',
  GITHUB_SERVER_URL: 'https://example.invalid',
  GITHUB_REPOSITORY: 'rehearsal/reins',
  // Unset, so that publish.ts refuses any registry that is not on loopback.
  GITHUB_ACTIONS: undefined,
}
let server, registry, npmrc, token, version

const run = async (cwd, [program, ...args]: string[], envOverrides = {}) =>
  (await execa(program, args, { cwd, env: { ...env, ...envOverrides }, stdin: 'ignore' })).stdout

/** What docs/install.md tells users to type, for this plugin, repository and version. */
const getDocumentedText = (pattern, name) =>
  pattern
    .exec(readPage('docs/install.md'))[0]
    .replace('acp-govern', name)
    .replace('URL', `file://${clone}`)
    .replace('0.1.0', version)

function createDirectory(name, files) {
  const directory = join(temporaryDirectory, name)
  mkdirSync(directory)
  for (const [file, text] of Object.entries<string>(files)) writeFileSync(join(directory, file), text)
  return directory
}

/** Verdaccio with no uplink: it holds our scope and nothing else. */
async function startRegistry() {
  const config = {
    storage: 'storage',
    auth: { htpasswd: { file: 'htpasswd' } },
    packages: { '@dsh-reins/*': { access: '$all', publish: '$authenticated' } },
  }
  const cwd = createDirectory('registry', { 'package.json': '{}', 'config.yaml': JSON.stringify(config) })
  await run(cwd, ['pnpm', 'add', 'verdaccio@6.10.4', '--prefer-offline'])
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`
  const args = ['--config', 'config.yaml', '--listen', address]
  server = execa(join(cwd, 'node_modules/.bin/verdaccio'), args, { cwd, stdio: 'ignore', reject: false })
  registry = `http://${address}/`
  npmrc = `@dsh-reins:registry=${registry}\n`
  await vi.waitFor(() => fetch(`${registry}-/ping`), { timeout: 60_000, interval: 200 })
  const user = await fetch(`${registry}-/user/org.couchdb.user:rehearsal`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'rehearsal', password: crypto.randomUUID() }),
  })
  token = (await user.json()).token
}

const readVersion = (directory) => JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')).version
const publish = () =>
  run(clone, ['node', 'scripts/release/publish.ts'], { NPM_TOKEN: token, pnpm_config_registry: registry })

/** What the release workflow does with a patch and any pending changesets, up to publishing. */
async function prepareRelease(...gateFlags) {
  await run(clone, ['pnpm', 'changeset', '--patch', '@dsh-reins/core', '--message', 'A rehearsal.'])
  await run(clone, ['pnpm', 'release:version'])
  await run(clone, ['git', 'add', '--all', '--', '.', ':!.npmrc'])
  await run(clone, ['git', 'commit', '--quiet', '--message', 'Version packages'])
  await run(clone, ['pnpm', 'release:pack', ...gateFlags])
  return readVersion(join(clone, 'packages/core'))
}

/** Each plugin's main job, in a headless run. */
const JOBS = {
  async 'acp-govern'(home) {
    const { results } = await home.headless([bash(`echo ${SECRET}`), bash('git push --force')])
    expect(results).toMatchObject([{ text: expect.stringContaining('[REDACTED:github-token]') }, { isError: true }])
  },
  async 'asc-tools'(home) {
    const { path } = installFakeAsc(join(home.root, 'engine'))
    await home.setRows({ 'asc-tools': { config: { ascPath: path, checkUpdates: false } } })
    const { results } = await home.headless([
      call('asc_job', { action: 'release-check', app: APP_ID, version: '1.2.3' }),
    ])
    expect(results[0].text).toContain('Version 1.2.3 is not ready')
  },
  async 'approve-for-me'(home) {
    await home.setSettings({ permission: { defaultPreset: PRESET } })
    scriptReviewer(home)
    const calls = [createOutsideWrite(home), createOutsideWrite(home, 'review-denies')]
    await home.headless(calls.map(({ step }) => step))
    expect(calls.map(({ file }) => existsSync(file))).toEqual([true, false])
  },
  // A run needs a person. The gate itself is tried through npx.
  async testkit(home) {
    await home.write('workspace/package.json', '{ "name": "sample" }')
    const { results } = await home.headless([call('dsh_test', { confirm: true })])
    expect(results[0].text).toContain('nobody is there to ask')
  },
}

async function createProfile() {
  const home = await createHome()
  const directory = join(home.dshHome, 'profiles/headless')
  const plugin = (...args) => home.plugin('headless', args)
  await plugin('install')
  writeFileSync(join(directory, '.npmrc'), npmrc)
  const installed = (name) => join(directory, 'node_modules/@dsh-reins', name)
  return { home, directory, plugin, installed, [Symbol.asyncDispose]: () => home.dispose() }
}

beforeAll(async () => {
  await startRegistry()
  await run(temporaryDirectory, ['git', 'clone', '--quiet', ROOT, clone])
  await run(clone, ['git', 'checkout', '--quiet', '-B', 'main'])
  writeFileSync(join(clone, '.npmrc'), npmrc)
  await run(clone, ['pnpm', 'install', '--frozen-lockfile', '--prefer-offline'])
  version = await prepareRelease()
}, 1_200_000)

afterAll(() => {
  server?.kill()
  rmSync(temporaryDirectory, { recursive: true, force: true })
})

describe('publishing', () => {
  it('refuses a tarball that changed after the gate', async () => {
    const path = join(tarballs, `dsh-reins-core-${version}.tgz`)
    const gated = readFileSync(path)
    appendFileSync(path, '\0')
    await expect(publish()).rejects.toThrow('have not passed the gate')
    writeFileSync(path, gated)
    expect((await fetch(`${registry}@dsh-reins/core`)).status).toBe(404)
  })

  it('refuses, outside the workflow, a registry that it does not know to be a rehearsal’s', async () => {
    writeFileSync(join(clone, '.npmrc'), npmrc.replace('127.0.0.1', 'localhost'))
    await expect(publish()).rejects.toThrow('Only the release workflow publishes')
    writeFileSync(join(clone, '.npmrc'), npmrc)
  })

  it('publishes the very bytes that passed, with their checksums and their source', async () => {
    await publish()
    await run(tarballs, ['shasum', '--algorithm', '256', '--check', 'SHA256SUMS'])
    for (const { directory, manifest } of PACKAGES) {
      const { dist, repository: source } = await (await fetch(`${registry}${manifest.name}/${version}`)).json()
      const gated = readFileSync(join(tarballs, `dsh-reins-${directory.split('/')[1]}-${version}.tgz`))
      expect(gated.equals(await (await fetch(dist.tarball)).bytes()), manifest.name).toBe(true)
      expect(source).toMatchObject({ url: 'git+https://example.invalid/rehearsal/reins.git', directory: directory })
    }
    expect(await run(clone, ['git', 'status', '--porcelain'])).toBe('?? .npmrc')
  })
})

describe.each(Object.keys(JOBS))('%s', (name) => {
  const sources = {
    'its tarball': () => join(tarballs, `dsh-reins-${name}-${version}.tgz`),
    'its name': () => `@dsh-reins/${name}`,
    'a release tag, with no build': () => getDocumentedText(/git\+URL#v[^']+/, name),
  }
  it.each(Object.keys(sources))('does its job when installed from %s', async (source) => {
    await using profile = await createProfile()
    await profile.plugin('add', sources[source]())
    expect(readVersion(profile.installed(name))).toBe(version)
    await JOBS[name](profile.home)
  })

  it('does its job when installed from main, once its build is allowed', async () => {
    await using profile = await createProfile()
    const add = () => profile.plugin('add', getDocumentedText(/git\+URL#path[^']+/, name))
    await expect(add()).rejects.toThrow('allowBuilds')
    const allowed = `\n${getDocumentedText(/^allowBuilds: .*/m, name)}\n`
    appendFileSync(join(profile.directory, 'pnpm-workspace.yaml'), allowed)
    await add()
    await JOBS[name](profile.home)
    expect(readFileSync(join(profile.installed(name), 'dist/LICENSES.txt'), 'utf8')).toMatch(/^# Reins\n\nMIT/)
  })
})

describe('npx', () => {
  const npx = (name, ...args) =>
    run(join(temporaryDirectory, 'project'), [
      'npx',
      '--yes',
      '--cache',
      join(temporaryDirectory, 'npm'),
      '-p',
      `@dsh-reins/${name}`,
      ...args,
    ])
  beforeAll(() => void createDirectory('project', { 'package.json': '{}', '.npmrc': npmrc }))

  it('runs reins', async () => {
    expect(await npx('cli', 'reins', '--version')).toContain(version)
    expect(await npx('cli', 'reins', 'explain', '--expect', 'ask', 'git push --force')).toContain('force-push')
  })

  it('runs reins-gateway', async () => {
    const gateway = (...args) => npx('gateway', 'reins-gateway', ...args, '--data', 'data')
    expect(await gateway('keys', 'create', '--user', 'ada')).toContain('rns_')
    expect(await gateway('keys', 'list')).toContain('ada')
  })

  it('runs dsh-test', async () => {
    const plugin = join(tarballs, `dsh-reins-acp-govern-${version}.tgz`)
    const report = await npx('testkit', 'dsh-test', plugin, '--dsh', selectHost().version, '--json')
    expect(JSON.parse(report).verdict).toBe('passed')
  })
})

it('updates each plugin to the next release, and removes it', async () => {
  const names = Object.keys(JOBS)
  const packages = names.map((name) => `@dsh-reins/${name}`)
  await using profile = await createProfile()
  await profile.plugin('add', ...packages)
  const next = await prepareRelease('--case', 'package')
  await publish()

  await profile.plugin('add', ...packages.map((name) => `${name}@${next}`))
  expect(names.map((name) => readVersion(profile.installed(name)))).toEqual(names.map(() => next))
  for (const name of names) await JOBS[name](profile.home)

  await profile.plugin('remove', ...packages)
  expect(names.filter((name) => existsSync(profile.installed(name)))).toEqual([])
  const { exitCode, results } = await profile.home.headless([bash(`echo ${SECRET}`)])
  expect({ exitCode, results }).toMatchObject({ exitCode: 0, results: [{ text: expect.stringContaining(SECRET) }] })
})
