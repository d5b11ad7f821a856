import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getAuditDirectory, verifyAuditLog } from '@dsh-reins/core'
import { bash, call, createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { ACP, readCallRecords, existsInWorkspace, SECRET } from './support/home.ts'
import { foreign, secondCore } from './support/plugins.ts'
import { applyRows } from './support/rows.ts'

const POLICY = `
rules:
  - { id: never, effect: deny, reason: It is not done here, match: { command: 'touch denied-*' } }
  - { id: careful, effect: ask, reason: It needs a look, match: { command: 'touch asked-*' } }
  - { id: routine, effect: ask, approver: reviewer, match: { command: 'touch routine-*' } }
`
const options = {
  plugins: [ACP],
  inline: { second: secondCore, foreign },
  files: { 'dsh-home/reins/policy.yaml': POLICY, 'workspace/notes.txt': `the token is ${SECRET}\n` },
}

let count = 0
/** A command that creates a file if it runs. */
function createProbe(kind, keywords = '') {
  const file = `${kind}-${++count}`
  return { file, command: `touch ${file} # ${keywords}` }
}

/** The three ways in which a bash call reaches the pipeline. `resultText` returns the text that the caller received. */
const ROUTES = {
  direct: (_home, command) => ({ step: bash(command), resultText: (turn) => turn.results[0].text }),
  'code mode': (_home, command) => ({
    step: runCode(`return tools.bash(${JSON.stringify({ command, description: 'Run it' })})
      .then((value) => value.stdout.text, (error) => error.message)`),
    resultText: (turn) => turn.results[0].text,
  }),
  subagent(home, command) {
    const child = home.model.script([bash(command)])
    return {
      step: call('subagent', { description: 'Delegate', prompt: child.prompt, run_in_background: false }),
      resultText: () => child.results[0].text,
    }
  },
}

describe.each(['acp-govern', 'second'])('with two copies of core and the gate run by %s', (leader) => {
  let home, web

  /** Runs one command in a new session, and returns its result text, its prompts and its audit record. */
  async function run(command, { route = 'direct', permission, ...person } = {}) {
    const session = await web.session({ permission, codeMode: route === 'code mode' })
    const { step, resultText } = ROUTES[route](home, command)
    const turn = await session.run([step], person)
    const records = readCallRecords(home, session).filter(({ tool }) => tool === 'bash')
    expect(records).toHaveLength(1)
    return { resultText: resultText(turn), prompts: turn.prompts, record: records[0], turn, session }
  }

  const isLoaded = async (id) => {
    const { resultText } = await run(id === 'acp-govern' ? 'touch denied-0' : 'true second-denies')
    return resultText.includes(id === 'acp-govern' ? 'rule never' : 'second plugin objects')
  }

  beforeAll(async () => {
    const follower = leader === 'acp-govern' ? 'second' : 'acp-govern'
    home = await createHome({ ...options, rows: { [follower]: { disabled: true } } })
    web = await home.web()
    // The copy that handles the first call remains the leader.
    await vi.waitUntil(() => isLoaded(leader), { timeout: 60_000 })
    const expectLoaded = async () => expect(await isLoaded(follower)).toBe(true)
    await applyRows(home, { [follower]: { disabled: false } }, expectLoaded)
  })
  afterAll(() => home?.dispose())

  describe('1: the strictest verdict wins', () => {
    const interference = [
      '',
      'outer-skips',
      'outer-allows',
      'outer-races',
      'inner-asks',
      'second-asks',
      'second-waives',
    ]
    const cases = Object.keys(ROUTES).flatMap((route) => interference.map((keywords) => [route, keywords]))

    it.each(cases)('a deny stands, with no prompt (%s, %s)', async (route, keywords) => {
      const { file, command } = createProbe('denied', keywords)
      const { resultText, prompts, record } = await run(command, { route, approve: true })
      expect(existsInWorkspace(home, file)).toBe(false)
      expect(resultText).toContain('It is not done here. Denied by rule never')
      expect(prompts).toEqual([])
      expect(record).toMatchObject({ verdict: { effect: 'deny' }, outcome: 'denied' })
    })

    it('a deny is not turned into a prompt, nor blamed on the user', async () => {
      const { file, command } = createProbe('denied', 'outer-asks')
      const { resultText, prompts } = await run(command, { approve: true })
      expect([existsInWorkspace(home, file), prompts]).toEqual([false, []])
      expect(resultText).toContain('Denied by rule never')
    })

    it.each(
      ['direct', 'code mode'].flatMap((route) =>
        ['outer-skips', 'outer-allows', 'outer-races'].map((keywords) => [route, keywords]),
      ),
    )('an ask still asks, and a rejection is final (%s, %s)', async (route, keywords) => {
      const { file, command } = createProbe('asked', keywords)
      const { prompts, record } = await run(command, { route, approve: false })
      expect([existsInWorkspace(home, file), prompts.length, record.outcome]).toEqual([false, 1, 'rejected'])
    })

    it('what is allowed still runs behind a listener that allows everything', async () => {
      const { file, command } = createProbe('plain', 'outer-skips')
      const { record } = await run(command)
      expect([existsInWorkspace(home, file), record.outcome]).toEqual([true, 'succeeded'])
    })

    it.each(['inner-denies', 'outer-denies', 'second-denies'])(
      "another plugin's deny is not loosened (%s)",
      async (keywords) => {
        const { file, command } = createProbe('asked', keywords)
        const { prompts, record } = await run(command, { approve: true })
        expect([existsInWorkspace(home, file), prompts]).toEqual([false, []])
        expect(record).toMatchObject({ verdict: { effect: 'deny' }, outcome: 'denied' })
      },
    )

    it("another plugin's ask is not loosened", async () => {
      const { file, command } = createProbe('plain', 'inner-asks second-waives')
      const { prompts } = await run(command, { approve: false })
      expect([existsInWorkspace(home, file), prompts.map(({ reason }) => reason)]).toEqual([
        false,
        ['The inner plugin wonders.'],
      ])
    })
  })

  describe('2: one call, one prompt', () => {
    it.each(['direct', 'code mode'])('carries every reason and says what will happen (%s)', async (route) => {
      const { file, command } = createProbe('asked', 'second-asks inner-asks')
      const { prompts } = await run(command, { route, approve: true })
      expect([existsInWorkspace(home, file), prompts.length]).toEqual([true, 1])
      for (const part of ['It needs a look', 'second plugin objects', 'inner plugin wonders', `touch ${file}`]) {
        expect(prompts[0].reason).toContain(part)
      }
    })

    it('an invalid call never prompts', async () => {
      const { command } = createProbe('asked')
      const turn = await (
        await web.session()
      ).run([call('bash', { command }), bash(command, { timeoutMs: 'soon' })], { approve: true })
      expect(turn.prompts).toEqual([])
      expect(turn.results.map(({ text }) => text)).toEqual([
        expect.stringMatching(/Invalid arguments.*description/),
        expect.stringMatching(/Invalid arguments.*timeoutMs/),
      ])
    })
  })

  describe('3: a receipt covers one call, once', () => {
    it('the same call asks again', async () => {
      const { command } = createProbe('asked')
      const session = await web.session()
      const answers = [true, false]
      const turn = await session.run([bash(command), bash(command)], { approve: () => answers.shift() })
      expect(turn.prompts).toHaveLength(2)
      expect(readCallRecords(home, session).map(({ receipt, outcome }) => [receipt, outcome])).toEqual([
        [{ grantedBy: 'person' }, 'succeeded'],
        [undefined, 'rejected'],
      ])
    })

    it.each(['asked', 'plain'])('arguments that are swapped after the check are checked again (%s)', async (kind) => {
      const swapped = createProbe('denied')
      const step = bash(createProbe(kind, 'outer-swaps').command, { description: swapped.command })
      const turn = await (await web.session()).run([step], { approve: true })
      expect(existsInWorkspace(home, swapped.file)).toBe(false)
      expect(turn.results[0].text).toContain('Denied by rule never')
    })

    it('a waiver in config is recorded as one', async () => {
      const { file, command } = createProbe('plain', 'second-waives')
      const { prompts, record } = await run(command)
      expect([existsInWorkspace(home, file), prompts, record.receipt]).toEqual([true, [], { grantedBy: 'waiver' }])
    })
  })

  describe('4: some asks are for people only', () => {
    it.each([
      ['Reject', false],
      [undefined, false],
      ['Allow once', true],
    ])("an auto-approver's grant is put to the person (%s)", async (choice, runs) => {
      const { file, command } = createProbe('asked', 'auto-approves')
      const { prompts } = await run(command, choice && { answer: () => choice })
      expect([existsInWorkspace(home, file), prompts.map(({ kind }) => kind)]).toEqual([runs, ['question']])
    })

    it('other asks may be answered by a plugin, which the record says', async () => {
      const { file, command } = createProbe('routine', 'auto-approves')
      const { prompts, record } = await run(command)
      expect([existsInWorkspace(home, file), prompts, record.receipt]).toEqual([true, [], { grantedBy: 'answerer' }])
    })
  })

  describe('5: failure is never permission', () => {
    it.each([
      ['plain', 'second-throws', 'could not check'],
      ['plain', 'second-garbles', 'could not be read'],
      ['asked', 'answerer-throws', 'the prompt failed'],
    ])('%s, %s', async (kind, keywords, cause) => {
      const { file, command } = createProbe(kind, keywords)
      const { resultText } = await run(command, { approve: true })
      expect(existsInWorkspace(home, file)).toBe(false)
      expect(resultText).toContain(cause)
    })

    it("a person's rejection is not overruled", async () => {
      const { file, command } = createProbe('routine', 'answerer-overrules')
      const { record } = await run(command, { approve: false })
      expect([existsInWorkspace(home, file), record.outcome]).toEqual([false, 'rejected'])
    })

    it('output that cannot be screened is withheld', async () => {
      const { resultText, record } = await run('echo $((6 * 7000)) # screen-throws')
      expect(resultText).not.toContain('42000')
      expect(record.outcome).toBe('withheld')
    })

    it('Stop during the prompt runs nothing', async () => {
      const { file, command } = createProbe('asked')
      const session = await web.session()
      await session.run([bash(command)], { approve: () => session.cancel().then(() => undefined) })
      expect([existsInWorkspace(home, file), readCallRecords(home, session)[0].outcome]).toEqual([false, 'cancelled'])
    })
  })

  describe('6: where nobody can be asked, the denial gives the true cause', () => {
    it.each([
      [{ route: 'subagent' }, 'a subagent cannot ask'],
      [{ permission: 'danger-full-access' }, 'switch to Workspace Write'],
    ])('%j', async (runOptions, cause) => {
      const { file, command } = createProbe('asked', 'auto-approves')
      const { resultText, prompts, record } = await run(command, { ...runOptions, approve: true })
      expect([existsInWorkspace(home, file), prompts, record.tier]).toEqual([false, [], 'interactive'])
      expect(resultText).toContain(cause)
      expect(resultText).toContain('It needs a look')
    })

    it('a web host with no page open is unattended', async () => {
      await web.disconnect()
      try {
        await vi.waitFor(async () => expect((await run('true')).record.tier).toBe('background'), 10_000)
        const { file, command } = createProbe('routine', 'auto-approves')
        expect((await run(command)).resultText).toContain('nobody is there to ask')
        expect(existsInWorkspace(home, file)).toBe(false)
      } finally {
        await web.connect()
      }
    })
  })

  describe('7: secrets are redacted first', () => {
    it.each(Object.keys(ROUTES).flatMap((route) => ['', 'outer-skips'].map((keywords) => [route, keywords])))(
      'in output (%s, %s)',
      async (route, keywords) => {
        const { resultText, record, turn } = await run(`cat notes.txt # ${keywords}`, { route })
        expect(resultText).toContain('the token is [REDACTED:')
        expect(JSON.stringify(turn.events)).not.toContain(SECRET)
        expect(record.redacted).toBe(true)
      },
    )

    it('in the value that a program is given', async () => {
      const code = `const { stdout } = await tools.bash({ command: 'cat notes.txt', description: 'Read' })
        return [...stdout.text].join(' ')`
      const session = await web.session({ codeMode: true })
      const turn = await session.run([runCode(code)])
      expect(turn.results[0].text.replaceAll(' ', '')).toContain('thetokenis[REDACTED:')
    })

    it('in the prompt and the log, while code stays visible', async () => {
      const { prompts } = await run(`TOKEN=$(echo fetched) touch asked-x ${SECRET}`, { approve: false })
      expect(prompts[0].reason).toContain('$(echo fetched)')
      expect(prompts[0].reason).not.toContain(SECRET)
      const directory = getAuditDirectory({ DSH_HOME: home.dshHome })
      const stored = readdirSync(directory)
        .map((name) => readFileSync(join(directory, name), 'utf8'))
        .join('')
      expect(stored).toContain('asked-x [REDACTED:')
      expect(stored).not.toContain(SECRET)
    })
  })

  it('when the gate unloads during a prompt, the call is cancelled and the other copy takes over', async () => {
    const { file, command } = createProbe('asked', 'second-asks')
    const session = await web.session()
    await session.run([bash(command)], {
      approve: () => home.setRows({ [leader]: { disabled: true } }).then(() => undefined),
    })
    expect(existsInWorkspace(home, file)).toBe(false)
    expect(readCallRecords(home, session).map(({ outcome }) => outcome)).toContain('interrupted')
    expect([await isLoaded('acp-govern'), await isLoaded('second')]).toEqual([
      leader !== 'acp-govern',
      leader !== 'second',
    ])
    expect(verifyAuditLog(getAuditDirectory({ DSH_HOME: home.dshHome })).problems).toEqual([])
  })
})

it('the headless profile is unattended, whatever answers approvals there', async () => {
  await using home = await createHome(options)
  const [asked, denied, plain] = [
    createProbe('routine', 'auto-approves'),
    createProbe('denied', 'outer-skips'),
    createProbe('plain'),
  ]
  const { results } = await home.headless([asked, denied, plain].map(({ command }) => bash(command)))
  expect([asked, denied, plain].map(({ file }) => existsInWorkspace(home, file))).toEqual([false, false, true])
  expect(results[0].text).toContain('nobody is there to ask')
  expect(readCallRecords(home).map(({ tier, outcome }) => `${tier} ${outcome}`)).toEqual([
    'background denied',
    'background denied',
    'background succeeded',
  ])
})
