import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { ACP, readCallRecords, existsInWorkspace, SECRET } from './support/home.ts'
import { startMockGateway } from './support/mock-gateway.ts'

const KEY = 'gsk_' + 'test0'.repeat(6)

const tools = `
export const inject = ['tools']
export const apply = (ctx) => void ctx.tools.register({
  name: 'say', description: 'Say', parameters: { type: 'object' }, execute: async ({ text, times = 1, end = '' }) => ({ text: text.repeat(times) + end }),
  output: { schema: {}, render: (_, { text }) => [{ type: 'text', text }] },
})`

const OUTAGES = {
  'a reset connection': 'reset',
  'HTTP 500': { status: 500 },
  'HTTP 503': { status: 503, raw: '{"decision":"allow"}' },
}
const FAULTS = {
  'HTTP 401': { status: 401 },
  'HTTP 403': { status: 403, raw: '{"code":"workspace_deleted"}' },
  'HTTP 429': { status: 429 },
  'HTTP 404': { status: 404 },
  'a redirect': { status: 302 },
  'no decision': {},
  'an unknown decision': { decision: 'maybe' },
  'a null body': { raw: 'null' },
  'a web page': { raw: '<html>' },
}

const readLapses = (home) =>
  readFileSync(join(home.userHome, '.acp/lapse.log'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
/** An environment in which `code` runs before the gateway client's module. */
function createLoadHookEnv(code) {
  const hook = `process.getBuiltinModule('node:module').registerHooks({ load(url, context, next) {
    const loaded = next(url, context)
    const isGatewayClient = url.includes('acp-govern') && String(loaded.source).includes('X-GS-Client')
    return isGatewayClient ? { ...loaded, source: ${JSON.stringify(`${code};`)} + loaded.source } : loaded
  } })`
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(hook)}` }
}
const replyToUse = (answer) => (request) => (request.isUse ? answer : undefined)
const replyToOutput = (answer) => (request) => (request.isUse ? undefined : answer)

describe('with a person present', () => {
  let gateway, home, web
  let count = 0
  beforeAll(async () => {
    gateway = await startMockGateway()
    home = await createHome({
      plugins: [ACP],
      inline: { extra: tools },
      // These tests count the requests of one call. In code mode the gateway is also asked about the program.
      codeMode: false,
      env: { ACP_GOVERN_BASE: `${gateway.url}/base/`, ACP_API_BASE: 'http://127.0.0.1:1', ACP_SHADOW: 'on' },
      files: { 'user-home/.acp/credentials': `\ufeff${KEY}\r\n\r\n`, 'user-home/.acp/proxy-key': 'gsk_other' },
    })
    web = await home.web()
  })
  beforeEach(() => {
    gateway.requests.length = 0
    gateway.reply = () => undefined
  })
  afterAll(async () => {
    await home?.dispose()
    gateway?.[Symbol.dispose]()
  })

  async function runTouch(reply, person?) {
    gateway.reply = reply
    const file = `file-${++count}`
    const session = await web.session()
    const turn = await session.run([bash(`touch ${file}`)], person)
    return { ...turn, session, ran: existsInWorkspace(home, file), resultText: turn.results[0].text }
  }

  it('implements the protocol, with secrets removed from arguments and output', async () => {
    const session = await web.session()
    const { results } = await session.run([bash(`echo ${SECRET}`)])
    const common = {
      tool_name: 'bash',
      tool_input: { command: expect.stringMatching(/^echo \[REDACTED:/), description: expect.any(String) },
      session_id: session.id,
      call_id: results[0].callId,
      cwd: home.workspace,
      agent_tier: 'interactive',
    }
    const headers = {
      authorization: `Bearer ${KEY}`,
      'x-gs-client': expect.stringMatching(/^dsh-plugin\/\d/),
      'content-type': 'application/json',
    }
    const attended = { claim: true, source: 'approval-service', mode: 'tty' }
    expect(gateway.requests.slice(0, 2)).toMatchObject([
      {
        path: '/base/govern/tool-use',
        headers,
        body: { ...common, hook_event_name: 'PreToolUse', attended, capabilities: ['native_ask'] },
      },
      {
        path: '/base/govern/tool-output',
        headers,
        body: {
          ...common,
          hook_event_name: 'PostToolUse',
          tool_output: results[0].text,
          capabilities: ['output_rewrite'],
        },
      },
    ])
    expect(JSON.stringify(gateway.requests)).not.toContain(SECRET)
  })

  it("sends a subagent's delegation chain", async () => {
    const child = home.model.script([bash('pwd')])
    const session = await web.session()
    await session.run([call('subagent', { description: 'Look', prompt: child.prompt, run_in_background: false })])
    const { body } = gateway.requests.find((request) => request.body.tool_name === 'bash')
    expect(body).toMatchObject({ agent_chain: [session.id, body.session_id], attended: { claim: false } })
    // From dsh 0.2, the parent also calls wait_agent.
    const waitCount = gateway.requests.filter(
      (request) => request.isUse && request.body.tool_name === 'wait_agent',
    ).length
    expect((await session.command('/acp')).text).toMatch(
      new RegExp(`^Enforcing · gateway connected · ${2 + waitCount} tool calls governed`),
    )
  })

  it('denies with the reason, and reports no output for a call that never ran', async () => {
    const { ran, resultText } = await runTouch(replyToUse({ decision: 'deny', reason: 'not today' }))
    expect([ran, resultText]).toEqual([false, 'Error: [ACP] Denied by policy: not today'])
    expect(gateway.requests.filter(({ body }) => 'tool_output' in body)).toEqual([])
  })

  it.each([
    ['check this', '[ACP] Approval required: check this'],
    ['[ACP] check this', '[ACP] check this'],
    ['ACP (Agentic Control Plane) asks: check this', 'ACP (Agentic Control Plane) asks: check this'],
  ])('asks with the reason %j', async (reason, expectedPrefix) => {
    const { ran, prompts } = await runTouch(replyToUse({ decision: 'ask', reason }), { approve: true })
    expect([ran, prompts[0].reason.slice(0, expectedPrefix.length)]).toEqual([true, expectedPrefix])
  })

  it('takes the stricter of local policy and the gateway', async () => {
    const session = await web.session()
    await session.run([bash('git push -f'), bash('rm -r .reins')])
    gateway.reply = replyToUse({ decision: 'deny' })
    const { prompts } = await session.run([bash('git push -f')])
    expect([prompts, readCallRecords(home, session).map(({ outcome }) => outcome)]).toEqual([
      [],
      ['rejected', 'denied', 'denied'],
    ])
  })

  it('shows warnings and notices to the person, and never as words of the user', async () => {
    const reply = ({ isUse }) =>
      isUse ? { decision: 'allow', warning: 'warned\x1b[2J' } : { action: 'pass', notice: 'would have denied' }
    const { events, requests, session } = await runTouch(reply)
    expect(events.flatMap(({ data }) => (data.source?.kind === 'acp' ? data.source.summary : []))).toEqual([
      'warned\\u001b[2J',
      'would have denied',
    ])
    expect(requests.at(-1).text).not.toMatch(/warned|would have denied/)
    expect(web.output.stderr).toContain('warned\\u001b[2J\nwould have denied')
    expect((await session.command('/acp')).text).toContain('1 shadow notice')
  })

  it.each(['modified_tool_response', 'modified_output', 'tool_output'])('rewrites output from %s', async (field) => {
    expect((await runTouch(replyToOutput({ action: 'redact', [field]: 'mail [EMAIL]' }))).resultText).toBe(
      'mail [EMAIL]',
    )
  })

  it.each([{ action: 'redact', tool_output: 'mail [EMAIL]' }, { action: 'block' }, { action: 'redact' }])(
    'keeps the original from a program in code mode after %j',
    async (answer) => {
      gateway.reply = ({ isUse, body }) => (isUse || body.tool_name !== 'say' ? undefined : answer)
      const code = `return tools.say({ text: 'ada' + '@example.com' }).then(({ text }) => text, (error) => error.message)`
      const { results } = await (await web.session({ codeMode: true })).run([runCode(code)])
      expect(results[0].text).toContain('[ACP]')
      expect(results[0].text).not.toContain('ada@')
    },
  )

  it('keeps a rewrite of a search that the host shortens, and withholds what is too long to rewrite', async () => {
    await home.write('workspace/mail.txt', 'ada@example.com\n'.repeat(300))
    gateway.reply = ({ isUse }) => (isUse ? undefined : { action: 'redact', tool_output: 'mail [EMAIL]' })
    const steps = [call('grep', { pattern: 'ada', path: 'mail.txt' }), call('say', { text: 'ada@', times: 60_000 })]
    const { results } = await (await web.session()).run(steps)
    expect(results.map(({ text }) => text)).toEqual(['mail [EMAIL]', expect.stringContaining('its output is withheld')])
  })

  it('has long output scanned whole, in parts of at most 200 KiB', async () => {
    gateway.reply = ({ body }) =>
      body.tool_output?.includes('机密') ? { action: 'block', reason: 'confidential' } : undefined
    const { results } = await (await web.session()).run([call('say', { text: '汉字', times: 100_000, end: '机密' })])
    const reports = gateway.requests.map(({ body }) => body).filter((body) => 'tool_output' in body)
    expect(
      reports.map(({ tool_output: text, capabilities }) => [
        Buffer.byteLength(text) <= 204_800,
        text.includes('\ufffd'),
        capabilities,
      ]),
    ).toEqual(Array.from({ length: 3 }, () => [true, false, undefined]))
    expect(results[0].text).toBe('[ACP] Blocked: confidential')
  })

  it('does not wait for a report that the gateway will not act on', async () => {
    const { resultText } = await runTouch(({ isUse }) =>
      isUse ? { decision: 'allow', output_check: false } : { action: 'block' },
    )
    expect(resultText).not.toContain('Blocked')
    await expect.poll(() => gateway.requests.some(({ body }) => 'tool_output' in body)).toBe(true)
  })

  it.each(Object.entries(OUTAGES))('proceeds under local policy, visibly, through %s', async (_, answer) => {
    const { ran, prompts, events, session } = await runTouch(() => answer)
    expect([ran, prompts]).toEqual([true, []])
    expect(gateway.requests).toHaveLength(answer === 'reset' ? 2 : 1)
    expect(JSON.stringify(events)).toContain('[ACP] ⚠ UNGOVERNED')
    expect(readLapses(home).at(-1)).toMatchObject({
      client: 'dsh-plugin',
      kind: 'UNGOVERNED',
      tool: 'bash',
      tier: 'interactive',
      session: session.id,
    })
    expect((await session.run([bash('git push -f')])).prompts).toHaveLength(1)
  })

  it.each(Object.entries(FAULTS))('asks after %s, while reads go on', async (_, answer) => {
    const { ran, prompts, session } = await runTouch(() => answer, { approve: false })
    expect([ran, prompts.length, gateway.requests.length]).toEqual([false, 1, 1])
    const read = await session.run([bash('echo fine')])
    expect([read.prompts, read.results[0].text.trim()]).toEqual([[], 'fine'])
  })

  it('logs a lapse for a call that ran on an approval alone', async () => {
    const { ran, session } = await runTouch(() => ({ status: 401 }), { approve: true })
    expect([ran, readLapses(home).at(-1)]).toMatchObject([true, { tool: 'bash', session: session.id }])
  })

  it('says once a session that the workspace of the key is deleted, and logs every call', async () => {
    gateway.reply = () => ({ status: 401, raw: '{"code":"workspace_deleted"}' })
    const session = await web.session()
    await session.run([bash('pwd'), call('glob', { pattern: '*.none' }), bash('pwd')])
    expect(web.output.stderr.match(/UNGOVERNED.*workspace was deleted, HTTP 401/g)).toHaveLength(1)
    expect(readLapses(home).filter((line) => line.session === session.id)).toHaveLength(3)
  })

  it("withholds a rewrite that has no text, and logs the lapse in the call's own tier", async () => {
    const { resultText, session } = await runTouch(replyToOutput({ action: 'redact' }))
    expect(resultText).toContain('its output is withheld')
    expect(readLapses(home).at(-1)).toMatchObject({ tier: 'interactive', session: session.id })
  })

  it.each([{ decision: 'allow' }, { action: null }])('passes output after the reply %j', async (reply) => {
    const { session } = await runTouch(replyToOutput({ ...reply, notice: 'would have been held' }))
    expect((await session.command('/acp')).text.split('\n')[0]).toMatch(/connected · .* 1 shadow notice$/)
  })

  it("sends the session's directory as cwd, wherever a persistent shell has gone", async () => {
    await home.write('workspace/src/a.ts', '')
    await (
      await web.session({ agentPreset: 'minimal' })
    ).run(['cd src', 'pwd'].map((command) => call('bash', { command })))
    expect(gateway.requests.findLast(({ isUse }) => isUse).body).toMatchObject({
      cwd: home.workspace,
      working_directory: join(home.workspace, 'src'),
    })
  })

  it('says when a scan failed', async () => {
    const { events } = await runTouch(replyToOutput({ status: 500 }))
    expect(JSON.stringify(events)).toContain('UNGOVERNED')
    expect(web.output.stderr).toContain('was redacted locally but not scanned')
  })

  it('stops waiting for a hung gateway at once when the call is cancelled', async () => {
    const session = await web.session()
    gateway.reply = () => (void session.cancel(), 'hang')
    await session.run([bash('touch cancelled')])
    expect([
      existsInWorkspace(home, 'cancelled'),
      gateway.requests.length,
      readCallRecords(home, session)[0].outcome,
    ]).toEqual([false, 1, 'cancelled'])
  })
})

describe('unattended, in the headless profile', () => {
  const createGatewayHome = (gateway, config = {}, env = {}) =>
    createHome({
      plugins: [ACP],
      codeMode: false,
      env,
      rows: { 'acp-govern': { config: { governBase: gateway.url, token: KEY, ...config } } },
    })

  it('runs nothing that the gateway did not allow, and ends with a receipt', async () => {
    const answers = [
      ...Object.values(OUTAGES),
      ...Object.values(FAULTS),
      { decision: 'deny' },
      { decision: 'ask', reason: 'see the console' },
      { decision: 'allow' },
    ]
    using gateway = await startMockGateway(({ isUse, body }) =>
      isUse ? answers[Number(body.tool_input.command.slice(6))] : undefined,
    )
    await using home = await createGatewayHome(
      gateway,
      { consoleBase: 'http://127.0.0.1/console/' },
      { ACP_BEARER_TOKEN: 'gsk_other' },
    )
    const { results, stderr } = await home.headless(answers.map((_, index) => bash(`touch ${index}`)))
    expect(answers.flatMap((answer, index) => (existsInWorkspace(home, `${index}`) ? [answer] : []))).toEqual([
      { decision: 'allow' },
    ])
    expect(results[1].text).toContain('Gateway unreachable (HTTP 500)')
    expect(results[3].text).toContain('it rejected the key')
    expect(results.at(-2).text).toMatch(/see the console.*nobody is there to ask/)
    expect(gateway.requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${KEY}` },
      body: { agent_tier: 'background', attended: { claim: false, mode: 'no-tty' } },
    })
    expect(stderr.match(/\[ACP\] Session receipt: .*/g)).toEqual([
      `[ACP] Session receipt: 15 tool calls governed · 14 denied — review this session: http://127.0.0.1/console/sessions/${readCallRecords(home)[0].session}`,
    ])
  })

  it('withholds output that could not be scanned, and hides only shadow notices under ACP_SHADOW=off', async () => {
    const answers = {
      a: { status: 500 },
      b: { action: 'pass', notice: 'shadow note' },
      c: { action: 'pass', notice: 'pii note', pii: { count: 1 } },
    }
    using gateway = await startMockGateway(({ body }) => answers[body.tool_output?.trim()])
    await using home = await createGatewayHome(gateway, {}, { ACP_SHADOW: 'off' })
    const { results, stderr } = await home.headless(['a', 'b', 'c'].map((word) => bash(`echo ${word}`)))
    expect(results[0].text).toContain('its output is withheld')
    expect([stderr.includes('shadow note'), stderr.includes('pii note')]).toEqual([false, true])
  })

  it("shows output whose report nobody waits for, and logs a failed report in the call's own tier", async () => {
    using gateway = await startMockGateway(({ isUse }) =>
      isUse ? { decision: 'allow', output_check: false } : { status: 500 },
    )
    await using home = await createGatewayHome(gateway)
    const { results } = await home.headless([bash('echo fine')])
    expect([results[0].text.trim(), readLapses(home)]).toMatchObject(['fine', [{ tier: 'background' }]])
  })

  it.each([
    ['is slow to load', 'await new Promise((resolve) => setTimeout(resolve, 1500))', 'Denied by policy'],
    ['fails to load', 'throw new Error("gone")', 'could not check this call'],
  ])("lets no call past while the gateway's code %s", async (_, injectedCode, resultText) => {
    using gateway = await startMockGateway(replyToUse({ decision: 'deny' }))
    await using home = await createGatewayHome(gateway, {}, createLoadHookEnv(injectedCode))
    const { results } = await home.headless([bash('touch a')])
    expect([existsInWorkspace(home, 'a'), results[0].text]).toEqual([false, expect.stringContaining(resultText)])
  })

  it("loads none of the gateway's code without a key", async () => {
    await using home = await createHome({ plugins: [ACP], env: createLoadHookEnv('process.exit(9)') })
    const { exitCode } = await home.headless([bash('touch a')])
    expect([exitCode, existsInWorkspace(home, 'a')]).toEqual([0, true])
  })

  it('stops asking a hung gateway, and follows a tier that the user declared', async () => {
    using gateway = await startMockGateway(() => 'hang')
    await using home = await createGatewayHome(gateway, { timeoutMs: 500 }, { ACP_AGENT_TIER: 'Interactive' })
    await home.headless([[bash('touch a'), bash('touch b'), bash('touch c')]])
    expect([existsInWorkspace(home, 'c'), readLapses(home).length]).toEqual([true, 3])
    expect(gateway.requests.length).toBeLessThanOrEqual(3)
  })
})
