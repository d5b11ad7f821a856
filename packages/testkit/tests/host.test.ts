import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createHome, createToolContext, lacks, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { findProcessesByEnv } from '../src/host/process.ts'

const greeter = new URL('fixtures/greeter', import.meta.url)
const asker = `
  export const inject = ['tools']
  export function apply(ctx) {
    ctx.on('tools/pre-execute', (exec, next) => exec.arguments.name === 'Eve' ? { kind: 'ask', reason: 'Greet Eve?' } : next())
  }`
const greetEve = call('greet', { name: 'Eve' })

let home
beforeAll(async () => {
  const rows = { greeter: { config: { greeting: 'Hi' } } }
  home = await createHome({ plugins: [greeter], rows, inline: { asker }, env: { COLOUR: 'teal' }, outsideTemp: true })
})
afterAll(() => home.dispose())

it.each([false, true])(
  'runs a headless task with the plugin, its config and a private environment (codeMode %s)',
  async (codeMode) => {
    const steps = [call('greet', { name: 'Ada' }), greetEve, bash('echo $COLOUR $HOME $VITEST'), 'Bye']
    const run = await home.headless(steps, { codeMode })
    expect(run).toMatchObject({ exitCode: 0, stdout: 'Bye\n' })
    expect(run.results).toMatchObject([
      { tool: 'greet', arguments: { name: 'Ada' }, text: 'Hi, Ada!', isError: false },
      { isError: true },
      { text: `teal ${home.userHome}\n` },
    ])
    expect(run.requests[0].tools.includes('greet')).toBe(!codeMode)
  },
)

it('starts sessions with the permission preset of the home', async () => {
  await using readOnlyHome = await createHome({ permission: 'read-only', outsideTemp: true })
  const { results } = await readOnlyHome.headless([bash('touch created')])
  expect(results[0].text).toContain('read-only')
  expect(existsSync(join(readOnlyHome.workspace, 'created'))).toBe(false)
})

it('runs a call through the tool pipeline in this process', async () => {
  await using toolContext = await createToolContext()
  const output = { schema: {}, render: (_, { sum }) => [{ type: 'text', text: `Sum: ${sum}` }] }
  const execute = ({ a, b }) => ({ sum: a + b })
  toolContext.ctx.tools.register({ name: 'add', description: 'Adds', parameters: { type: 'object' }, output, execute })
  const { signal } = new AbortController()
  expect(await toolContext.execute({ callId: 'a', name: 'add', arguments: { a: 1, b: 2 }, signal })).toMatchObject({
    isError: false,
    value: { sum: 3 },
    content: [{ text: 'Sum: 3' }],
  })
})

describe.each([false, true])('a web host with codeMode %s', (codeMode) => {
  let web, session
  beforeAll(async () => {
    await home.setRows({ greeter: { config: { greeting: 'Hi' } } })
    web = await home.web({ codeMode })
    session = await web.session()
  })
  afterAll(() => web.stop())

  it('shows approvals to the person, who rejects unless scripted', async () => {
    const rejected = await session.run([greetEve])
    expect(rejected.prompts).toMatchObject([{ kind: 'approval', reason: 'Greet Eve?', outcome: 'rejected' }])
    expect(rejected.requests[0].tools.includes('greet')).toBe(!codeMode)
    expect(rejected.results).toMatchObject([{ isError: true }])
    const allowed = await session.run([greetEve, ({ results }) => `Saw ${results[0].text}`], { approve: true })
    expect(allowed).toMatchObject({ end: 'completed', text: 'Saw Hi, Eve!', prompts: [{ outcome: 'allowed-once' }] })
  })

  it('answers and dismisses questions', async () => {
    const questions = [{ id: 'q', question: 'Which?', options: [{ label: 'Red' }, { label: 'Blue' }] }]
    const ask = [call('ask_user_question', { questions })]
    expect((await session.run(ask, { answer: () => 'Blue' })).results[0].text).toContain('Blue')
    expect((await session.run(ask)).prompts).toMatchObject([{ kind: 'question', outcome: 'cancelled' }])
  })

  it('runs commands, and names one that does not exist', async () => {
    expect(await session.command('/greet Bo')).toEqual({ kind: 'success', text: 'Hi, Bo!' })
    await expect(session.command('/nothing')).rejects.toThrow('no command for "/nothing"')
  })

  it('cancels a turn that waits for a person or for the model', async () => {
    const waiting = await session.run([greetEve], { approve: () => session.cancel() })
    expect(waiting).toMatchObject({ end: 'aborted', prompts: [{ outcome: 'cancelled' }] })
    const hung = await session.run([() => (void session.cancel(), { hang: true })])
    expect(hung.end).toBe('aborted')
  })

  it('fails the turn when the script or the person throws', async () => {
    expect((await session.run([{ status: 401 }])).end).toBe('error')
    const other = await web.session()
    await expect(other.run([greetEve], { approve: () => Promise.reject(new Error('oops')) })).rejects.toThrow('oops')
    await other.cancel()
  })

  it('scripts sessions and subagents side by side, under their own presets', async () => {
    const child = home.model.script([bash('echo child')])
    const delegate = call('subagent', { description: 'Child', prompt: child.prompt, run_in_background: false })
    const [readOnly, codeSession] = await Promise.all([
      web.session({ permission: 'read-only' }),
      web.session({ codeMode: true }),
    ])
    const code = runCode('return await tools.greet({ name: "Cy" })')
    const turns = await Promise.all([readOnly.run([bash('touch created'), delegate]), codeSession.run([code])])
    expect(existsSync(join(home.workspace, 'created'))).toBe(false)
    expect(child.results).toMatchObject([{ text: 'child\n' }])
    expect(turns[1].results[0].text).toContain('Hi, Cy!')
  })

  it('lets a route answer ahead of a script', async () => {
    const route = home.model.when('open sesame', ['First', 'Later'])
    onTestFinished(route.remove)
    const other = await web.session()
    const texts = []
    for (let turn = 0; turn < 3; turn++) texts.push((await other.run(['Scripted'], { text: 'open sesame' })).text)
    expect(texts).toEqual(['First', 'Later', 'Later'])
    expect(route.requests[0].body.max_tokens).toBeGreaterThan(0)
  })

  it('runs turns while disconnected, and shows the open prompt on reconnecting', async () => {
    await web.disconnect()
    expect((await session.run(['Alone'])).text).toBe('Alone')
    const turn = session.run([greetEve], { approve: true })
    await expect.poll(async () => (await session.events()).at(-1).type, { timeout: 30_000 }).toBe('approval/asked')
    await web.connect()
    expect((await turn).results[0].text).toBe('Hi, Eve!')
  })

  it.skipIf(lacks('chromium'))('opens the web app on a session, and leaves prompts to the page', async () => {
    const { page, errors, composer, session: pageSession } = await web.open()
    await composer.fill(home.model.script([greetEve, 'All greeted']).prompt)
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByText('All greeted').waitFor()
    await web.waitForOutcomes()
    expect(web.prompts.at(-1)).toMatchObject({ sessionId: pageSession.id, outcome: 'allowed-once' })
    expect(errors).toEqual([])
  })

  it('applies a row change while running', async () => {
    await home.setRows({ greeter: { config: { greeting: 'Yo' } } })
    await expect.poll(async () => (await session.command('/greet Bo')).text, { timeout: 30_000 }).toBe('Yo, Bo!')
  })
})

it('removes a plugin from a copied profile', async () => {
  await home.plugin('web', ['remove', 'dsh-greeter'])
  expect(readFileSync(join(home.dshHome, 'profiles/web/package.json'), 'utf8')).not.toContain('greeter')
})

it("reports the host's error when it cannot boot, and leaves nothing behind", async () => {
  const source = `
    import { spawn } from 'node:child_process'
    export function apply() {
      spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).unref()
      throw new Error('apply failed')
    }`
  const broken = await createHome({ inline: { source } })
  await expect(broken.web()).rejects.toThrow('apply failed')
  await broken.dispose()
  expect(existsSync(broken.root)).toBe(false)
  await expect.poll(() => findProcessesByEnv(`HOME=${broken.userHome}`), { timeout: 30_000 }).toEqual([])
})
