import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHome, pack } from '@dsh-reins/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { validateTarball } from '../../../scripts/release/tarballs.ts'
import { PACKAGES, PLUGINS, ROOT } from '../../../scripts/release/workspace.ts'
import { readPage } from './support/markdown.ts'
import { packReplacedPlugin, createTarball } from './support/tarball.ts'

let home
beforeAll(async () => {
  home = await createHome()
})
afterAll(() => home?.dispose())

const runPluginCommand = (...args) => home.plugin('headless', args)

it.each(PACKAGES.map(({ directory }) => directory))(
  'packs %s with its licence and only what runs',
  async (directory) => {
    expect(validateTarball(await pack(join(ROOT, directory)))).toEqual([])
  },
)

it('finds each defect of a tarball', async () => {
  const manifest = { scripts: { postinstall: 'true' }, peerDependencies: { '@deepseek-ai/cordis': '*' } }
  const files = { 'README.md': '', 'dist/index.js': '', 'dist/index.d.ts': "import '@dsh-reins/core'", '.env': '' }
  expect(validateTarball(await createTarball(home, 'faulty', manifest, files))).toEqual([
    'lacks LICENSE',
    'holds .env, which nothing runs',
    'has the install script postinstall',
    'depends on @deepseek-ai/cordis',
    'has types that need @dsh-reins/core',
  ])
})

it('gives plugins no dependencies, apart from the testkit’s, whose ranges a git install can resolve', () => {
  const dependencies = PLUGINS.flatMap(({ directory, manifest }) =>
    Object.values({ ...manifest.dependencies, ...manifest.optionalDependencies }).map(
      (range) => `${directory} ${range}`,
    ),
  )
  expect(dependencies.filter((dependency) => !/^packages\/testkit \^?\d/.test(dependency))).toEqual([])
})

it('never runs beside a replaced plugin that has the same row, and works once that is removed', async () => {
  await runPluginCommand('add', await packReplacedPlugin(home, 'replaced', 'asc-tools'))
  await runPluginCommand('add', await pack(join(ROOT, 'packages/asc-tools')))
  const runHeadless = async () => {
    const { exitCode, stderr, requests } = await home.headless(['Hello.'], { codeMode: false })
    const namesRow = stderr.includes('duplicate loader entry id: asc-tools')
    return { boots: exitCode === 0, namesRow, hasTool: requests.some(({ tools }) => tools.includes('asc_job')) }
  }
  const working = { boots: true, namesRow: false, hasTool: true }
  // dsh 0.1 refuses a duplicate row id. Later versions load the row of the last bundle.
  const refused = { boots: false, namesRow: true, hasTool: false }
  expect(await runHeadless()).toEqual(home.host.version.startsWith('0.1.') ? refused : working)

  await runPluginCommand('remove', 'replaced')
  expect(await runHeadless()).toEqual(working)
})

it('tells users which package to remove for each row that can clash', () => {
  const page = readPage('docs/switching.md')
  for (const { directory, manifest } of PLUGINS) {
    const [, row] = /insert:\s+- id: (\S+)/.exec(readPage(`${directory}/cordis.patch.yml`)) ?? []
    expect(page).toMatch(new RegExp(`^\\| \`${row}\` .*\`${manifest.name}\``, 'm'))
  }
})

it('takes a rebuilt tarball of the same name and version after a remove', async () => {
  const path = join(home.root, 'rebuilt.tgz')
  const installed = join(home.dshHome, 'profiles/headless/node_modules/build/index.js')
  for (const text of ['// first', '// second']) {
    copyFileSync(await createTarball(home, 'build', {}, { 'index.js': text }), path)
    await runPluginCommand('add', path)
    expect(readFileSync(installed, 'utf8')).toBe(text)
    await runPluginCommand('remove', 'build')
  }
})
