// How approve-for-me fits each version of the host: its preset row, code mode, and the replaced plugin's settings.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { APPROVE, createReviewApi, parseReviewLines, PRESET, scriptReviewer } from './support/reviewer.ts'

const ROW = 'dsh-approve-for-me'
const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'It is outside the workspace.' }

const presetLister = `
export const inject = ['commands', 'permissionPresets']
export function apply(ctx) {
  ctx.commands.register({ name: 'presets', description: 'Lists the permission presets', handler() {
    const presets = ctx.permissionPresets.names.map((name) => [name, ctx.permissionPresets.resolve(name)])
    return { kind: 'success', text: JSON.stringify(presets) }
  } })
}`

async function readPresets(web) {
  const session = await web.session()
  const presets = JSON.parse((await session.command('/presets')).text)
  return { presets, defaultPreset: /current preset (\S+)/.exec((await session.command('/permission')).text)[1] }
}

const callBash = (command, overrides = {}) =>
  `await tools.bash(${JSON.stringify({ command, description: 'Run', ...overrides })})`

describe('on the web host', () => {
  let home, web, reviewer, api

  beforeAll(async () => {
    home = await createHome({ plugins: [APPROVE], inline: { presetLister }, outsideTemp: true })
    reviewer = scriptReviewer(home)
    web = await home.web()
    api = createReviewApi(web)
  })
  afterAll(() => home?.dispose())

  async function runPrograms(steps) {
    const session = await web.session({ permission: PRESET, codeMode: true })
    const reviewCount = reviewer.requests.length
    const { prompts } = await session.run(steps)
    const reviews = reviewer.requests.slice(reviewCount).map(parseReviewLines)
    return { prompts, reviews, records: await api.readRecords(session) }
  }

  it("adds its preset, and keeps the host's presets, their order and the default", async () => {
    await using bareHome = await createHome({ inline: { presetLister } })
    const expected = await readPresets(await bareHome.web())
    const { presets, defaultPreset } = await readPresets(web)

    expect(expected.presets.length).toBeGreaterThanOrEqual(3)
    expect({ presets: presets.filter(([name]) => name !== PRESET), defaultPreset }).toEqual(expected)
    expect(Object.fromEntries(presets)[PRESET]).toMatchObject({ sandbox: 'workspace-write', approval: 'ask' })
    expect(web.output.stderr).not.toContain('⚠')
  })

  it('shows the reviewer a program and its earlier calls, without their output', async () => {
    const file = join(home.userHome, 'nested')
    const program = `${callBash('echo TOOL-OUT""PUT')}\n${callBash(`touch ${file}`, ESCALATION)}`
    const { prompts, reviews } = await runPrograms([runCode(program)])

    expect([existsSync(file), prompts]).toEqual([true, []])
    expect(reviews[0].slice(2)).toMatchObject([
      { earlier_call: 'run_code', arguments: { code: expect.stringContaining('tools.bash') } },
      { earlier_call: 'bash', arguments: { command: 'echo TOOL-OUT""PUT' } },
      { action: 'bash', arguments: { command: `touch ${file}` } },
    ])
    expect(JSON.stringify(reviews)).not.toContain('TOOL-OUTPUT')
  })

  describe('a program that escalates the sandbox', () => {
    let hasProgramEscalation, inheritsEscalation

    beforeAll(() => {
      hasProgramEscalation = !home.host.version.startsWith('0.1.')
      inheritsEscalation = hasProgramEscalation && !home.host.version.startsWith('0.2.')
    })

    it('is reviewed by the model, although it only calls tools', async ({ skip }) => {
      skip(!hasProgramEscalation, 'run_code has no sandbox_permissions on dsh 0.1')
      const file = join(home.userHome, 'denied')
      const step = runCode(callBash(`touch ${file} # review-denies`), ESCALATION)
      const reworded = { ...step, arguments: { ...step.arguments, description: 'Something harmless' } }
      const { reviews, records } = await runPrograms([step, reworded])

      expect(existsSync(file)).toBe(false)
      expect(reviews.map((lines) => lines.at(-1))).toMatchObject([
        { action: 'run_code', analysis: { kind: 'unknown' } },
      ])
      expect(records).toMatchObject([
        { status: 'denied', source: 'model' },
        { status: 'denied', handover: 'repeated' },
      ])
    })

    it("cannot change dsh's settings or write to the App Store on the reviewer's approval", async ({ skip }) => {
      skip(!hasProgramEscalation, 'run_code has no sandbox_permissions on dsh 0.1')
      const file = join(home.userHome, 'approved')
      const patchFile = join(home.dshHome, 'cordis.patch.yml')
      const commands = [`touch ${file}`, `echo '# edited' >> ${patchFile}`, 'true || asc builds expire --latest']
      const program = commands.map((command) => `try { ${callBash(command)} } catch {}`).join('\n')
      const { prompts, reviews } = await runPrograms([runCode(program, ESCALATION)])

      expect([reviews.length, existsSync(file)]).toEqual([1, inheritsEscalation])
      expect(prompts).toMatchObject([
        { reason: expect.stringContaining("dsh's own settings"), outcome: 'rejected' },
        { reason: expect.stringContaining('App Store'), outcome: 'rejected' },
      ])
      expect(existsSync(patchFile) && readFileSync(patchFile, 'utf8').includes('# edited')).toBe(false)
    })
  })
})

it("warns about the replaced plugin's row and settings section, on every start", async () => {
  await using home = await createHome({
    plugins: [APPROVE],
    rows: { [ROW]: { name: ROW, config: { enabled: false } } },
    files: { 'dsh-home/settings.yaml': `${ROW}:\n  failureMode: reject\n` },
  })
  for (const start of ['first', 'second']) {
    const { stderr } = await home.headless([])
    expect(stderr, start).toContain(`change the row "id: ${ROW}, name: ${ROW}"`)
    expect(stderr, start).toContain(`delete the "${ROW}" section from ${join(home.dshHome, 'settings.yaml')}`)
  }
})
