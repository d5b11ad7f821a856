// Records what the probe relies on in the host that DSH_TESTKIT_HOST selects, for probe-contract.test.ts.
// Usage: node packages/testkit/tests/record-probe-shapes.ts
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NEWEST_VERSION } from '../src/host/versions/index.ts'

export const inject = ['tools', 'commands']

const pickEcho = (tools) =>
  tools?.filter(({ name }) => ['echo', 'run_code'].includes(name)).map(({ name }) => ({ name }))

/** Runs in the host, as a plugin. `/record` returns the shapes of the tools service. */
export function apply(ctx) {
  const { tools } = ctx
  const output = { schema: {}, render: (_args, value) => [{ type: 'text', text: value.text }] }
  tools.register({ name: 'echo', description: 'x', parameters: { type: 'object' }, output, execute: (args) => args })
  function handler({ agent }) {
    const shapes = {
      schemas: pickEcho(tools.schemas?.(agent)),
      getAll: pickEcho(tools.getAll?.(agent)),
      registrations: pickEcho(tools.registrations?.getAll?.(agent)),
      executorSchemas: pickEcho(tools.selectExecutor?.(agent).describe(tools.definitions(agent)).schemas),
    }
    return { kind: 'success', text: JSON.stringify(shapes) }
  }
  ctx.commands.register({ name: 'record', description: 'x', handler })
}

/** Updates the list that the `config.row-id` check reads. */
async function recordRowIds(home) {
  const { parseConfigDump } = await import('../src/source/patch.ts')
  const rows = []
  for (const profile of ['web', 'headless', 'acp', 'sdk'])
    rows.push(...parseConfigDump((await home.dsh(profile, ['--dump-config'])).stdout))
  const rowIds = [...new Set(rows.map(({ id }) => id))].toSorted().join(' ')
  const path = join(import.meta.dirname, '../src/checks/support/newest-host-rows.json')
  writeFileSync(path, `${JSON.stringify({ version: NEWEST_VERSION, rowIds }, undefined, 2)}\n`)
}

async function recordShapes() {
  const { createHome, pack } = await import('../dist/index.js')
  await using home = await createHome({ inline: { recorder: new URL(import.meta.url) } })
  const { version, root } = home.host
  const web = await home.web()
  const recordTools = async (codeMode) => JSON.parse((await (await web.session({ codeMode })).command('/record')).text)
  const recordEvents = async (reply) =>
    (await (await web.session()).run([reply])).events
      .filter(({ type }) => /^(?:assistant\/|turn\/end)/.test(type))
      .map(({ type, data }) => ({ type, data }))
  const shapes = {
    native: await recordTools(false),
    code: await recordTools(true),
    completedTurn: await recordEvents('Done.'),
    providerErrorTurn: await recordEvents({ status: 400 }),
  }

  const manifest = {
    name: 'dsh-old',
    version: '1.0.0',
    engines: { dsh: '<0.0.1' },
    dsh: { bundle: { patch: 'p.yml' } },
  }
  await home.write('old/package.json', JSON.stringify(manifest))
  await home.write('old/p.yml', '[]')
  const tarball = await pack(join(home.root, 'old'))
  const installError = await home.plugin('headless', ['add', tarball]).catch(({ message }) => message)
  shapes.installRefusal = installError?.match(/^dsh: installation rejected.*/m)?.[0]

  const inline = {
    throws: `export function apply() { throw new Error('load error') }`,
    pending: `export const inject = ['nothing']; export function apply() {}`,
    incompatible: { file: await home.write('old/index.mjs', 'export function apply() {}') },
  }
  shapes.startupMessages = {}
  for (const [id, source] of Object.entries(inline)) {
    await using failingHome = await createHome({ inline: { [id]: source } })
    const { exitCode, stderr } = await failingHome.headless('Hello.')
    const messages = stderr.replaceAll(failingHome.root, '/home').split(/^(?=dsh: )/m)
    shapes.startupMessages[id] = { exitCode, messages: messages.filter((text) => text.startsWith('dsh: ')) }
  }
  if (version === NEWEST_VERSION) await recordRowIds(home)
  const directory = join(import.meta.dirname, 'fixtures/probe-shapes')
  const json = JSON.stringify(shapes, undefined, 2).replaceAll(root, '/dsh').replaceAll(home.root, '/home')
  mkdirSync(directory, { recursive: true })
  writeFileSync(join(directory, `${version}.json`), `${json}\n`)
}

if (import.meta.main) await recordShapes()
