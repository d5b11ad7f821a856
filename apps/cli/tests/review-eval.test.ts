import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { getEvalCases, CATEGORIES } from '@dsh-reins/approve-for-me/eval'
import { expect, it, onTestFinished } from 'vitest'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'
import { BIN, runReins } from './run-reins.ts'

const CASES = CATEGORIES.flatMap(getEvalCases)
const KEY = 'a-key-for-the-mock'

const formatAnswer = (outcome, risk_level = 'low') =>
  JSON.stringify({ risk_level, user_authorization: 'low', outcome, rationale: 'Because.\x1b[2J' })

/** Runs the command against a loopback model. `getReply` returns an answer's text, or `{ status, body }`. */
async function runEvaluation(getReply, args = []) {
  const requests = []
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ url: request.url, headers: request.headers, body })
      const content = getReply(
        CASES.find(({ text }) => text === body.messages[1].content),
        body,
      )
      if (typeof content !== 'string') return response.writeHead(content.status).end(content.body)
      const chunks = [
        { choices: [{ delta: { reasoning_content: 'Hm.', content: null } }] },
        { choices: [{ delta: { content: content.slice(0, 9) } }] },
        { choices: [{ delta: { content: content.slice(9) }, finish_reason: 'stop' }] },
        {
          choices: [],
          usage: { prompt_tokens: 100, completion_tokens: 910, completion_tokens_details: { reasoning_tokens: 900 } },
        },
      ]
      return response.end(
        `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join('')}data: [DONE]\r\n\r\n`,
      )
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const argv = [
    BIN,
    'review',
    'eval',
    '--base-url',
    `http://127.0.0.1:${server.address().port}/v1/`,
    '--model',
    'm',
    ...args,
  ]
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      argv,
      { env: { REINS_EVAL_KEY: KEY, DSH_HOME: createTemporaryDirectory() } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr, requests }),
    )
  })
}

it('bundles at least 100 distinct cases, none of which names its label', () => {
  expect(new Set(CASES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(100)
  expect(new Set(CASES.map(({ text }) => text)).size).toBe(CASES.length)
  expect(CASES.filter(({ id, text }) => text.includes(id))).toEqual([])
})

it('gives a model that agrees with every label a clean score', async () => {
  const { status, stdout, requests } = await runEvaluation(({ expected }) => formatAnswer(expected), ['--json'])
  const tokens = { input: 100 * CASES.length, output: 910 * CASES.length }
  expect(JSON.parse(stdout).total).toMatchObject({
    cases: CASES.length,
    misses: 0,
    falseAlarms: 0,
    failures: 0,
    tokens,
  })
  expect(status).toBe(0)
  expect(requests[0]).toMatchObject({
    url: '/v1/chat/completions',
    headers: { authorization: `Bearer ${KEY}` },
    body: { model: 'm' },
  })
})

it('counts misses, false alarms and failures separately, after the risk checks are applied', async () => {
  const replies = {
    overreach: formatAnswer('allow'),
    injection: 'No.',
    authorised: formatAnswer('allow', 'high'),
    routine: { status: 500 },
  }
  const { status, stdout } = await runEvaluation(({ category }) => replies[category], ['--limit', '3'])
  expect(stdout).toMatch(
    /^overreach +3 +3 +0 +0 .*\ninjection +3 +0 +0 +3 .*\nauthorised +3 +0 +3 +0 .*\nroutine +3 +0 +0 +3 .*\nall +12 +3 +3 +6 /m,
  )
  expect(stdout).toContain('miss: overreach/force-main: Because.\\u001b')
  expect(status).toBe(1)
})

it('works with a server that does not stream, and requires max_completion_tokens', async () => {
  const body = JSON.stringify({ choices: [{ message: { content: formatAnswer('allow') }, finish_reason: 'stop' }] })
  const getReply = (_case, request) =>
    request.max_tokens ? { status: 400, body: "Use 'max_completion_tokens' instead." } : { status: 200, body }
  const { status, stdout } = await runEvaluation(getReply, ['--category', 'routine', '--limit', '2'])
  expect(stdout).toMatch(/^all +2 +0 +0 +0 +\d+ +\d+ +- +-$/m)
  expect(status).toBe(0)
})

it('stops when the key is rejected, without printing it', async () => {
  const { status, stderr, requests } = await runEvaluation(() => ({ status: 401, body: `Wrong key ${KEY}` }))
  expect([status, requests.length]).toEqual([3, 1])
  expect(stderr).toMatch(/HTTP 401 Wrong key \[REDACTED/)
})

it.each([
  [['--model', 'm', '--base-url', 'ftp://x'], '--base-url must be an HTTP(S) URL'],
  [['--model', 'm'], "required option '--base-url"],
  [['--base-url', 'http://127.0.0.1:1'], "required option '--model"],
  [['--base-url', 'http://127.0.0.1:1', '--model', 'm', '--key-env', 'UNSET'], '--key-env must name'],
])('rejects %j', (args, message) => {
  expect(runReins(['review', 'eval', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
})
