import { bash, createHome } from '@dsh-reins/testkit'
import { expect, it } from 'vitest'
import { ACP, existsInWorkspace, ROOT } from '../support/home.ts'
import { startMockGateway } from '../support/mock-gateway.ts'
import { applyRows } from '../support/rows.ts'

/** Keeps a regression from sending the test's key anywhere: only a dropped `governBase` would select this address. */
const FALLBACK = { ACP_GOVERN_BASE: 'http://127.0.0.1:9', ACP_BEARER_TOKEN: 'gsk_test_key' }

it.each([
  ['the row of an earlier release', { acp: {} }],
  ["the replaced plugin's row", { acp: { name: 'dsh-plugin-acp' } }],
  ['our id with the name of the replaced plugin', { 'acp-govern': { name: '@agenticcontrolplane/dsh' } }],
])('uses the gateway address in %s, and says how to correct the row', async (_case, template) => {
  using gateway = await startMockGateway()
  const [[id, row]] = Object.entries(template)
  const rows = { [id]: { ...row, config: { governBase: gateway.url, agentTier: 'api' } } }
  await using home = await createHome({ plugins: [ACP], rows, env: FALLBACK })
  const { stderr } = await home.headless([bash('touch ran')])
  expect(existsInWorkspace(home, 'ran')).toBe(true)
  expect(gateway.requests[0].body.agent_tier).toBe('api')
  expect(stderr).toMatch(/change the row "id: acp.*to "id: acp-govern" with no name/)
})

it('reads a YAML patch file, and does not start if the address in a misaddressed row is an expression', async () => {
  await using home = await createHome({ plugins: [ACP], env: FALLBACK })
  const patch = '\ufeff# Gateway\r\n- id: acp\r\n  config:\r\n    governBase: !!js process.env.TEAM_GATEWAY\r\n'
  await home.write('dsh-home/cordis.patch.yml', patch)
  const { exitCode, stderr } = await home.headless([bash('touch ran')], { codeMode: false })
  expect([exitCode, existsInWorkspace(home, 'ran')]).toEqual([1, false])
  expect(stderr).toContain('(at governBase)')
})

it("says in the conversation that the replaced asc plugin's row is ignored", async () => {
  const rows = { 'asc-tools': { name: '@sleep9ull/dsh-asc-cli', config: { mode: 'write' } } }
  await using home = await createHome({ plugins: [new URL('packages/asc-tools', ROOT)], rows })
  const web = await home.web()
  const { events } = await (await web.session()).run([bash('true')])
  expect(web.output.stderr).toContain('its settings, such as mode, are ignored')
  expect(events.flatMap(({ data }) => (data.source?.kind === 'asc-tools' ? data.source.summary : []))).toEqual([
    expect.stringContaining('@sleep9ull/dsh-asc-cli'),
  ])
})

it('denies every call after an invalid edit of the config, until it is corrected', async () => {
  await using home = await createHome({ plugins: [ACP] })
  const web = await home.web()
  const runCommand = async (command) => (await (await web.session()).run([bash(command)])).results[0].text
  expect(await runCommand('echo first')).toContain('first')
  const applyConfig = (config, expected) =>
    applyRows(home, { 'acp-govern': { config } }, async () => {
      expect(await runCommand('echo $((6 * 7))')).toContain(expected)
    })
  await applyConfig({ timeoutMs: 'soon' }, 'No tool call runs: acp-govern has an invalid config')
  await applyConfig({ timeoutMs: 3000 }, '42')
})
