import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { createTemporaryDirectory } from '../temporary-directory.ts'
import { Config } from '../../../acp-govern/src/config.ts'
import { findConnection } from '../../src/protocol/client/connection.ts'
import { CircuitBreaker } from '../../src/protocol/client/circuit-breaker.ts'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
})

function findTestConnection({ config, env = {}, files = {} }) {
  const home = createTemporaryDirectory()
  mkdirSync(join(home, '.acp'))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, '.acp', name), text)
  const variables = {
    HOME: home,
    ACP_BEARER_TOKEN: undefined,
    ACP_GOVERN_BASE: undefined,
    ACP_API_BASE: undefined,
    ...env,
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  return findConnection(Config.parse(config))
}

const files = { credentials: 'gsk_file\n', 'proxy-key': 'gsk_proxy' }

it.each([
  [{ config: { token: 'gsk_config' }, env: { ACP_BEARER_TOKEN: 'gsk_env' }, files }, 'gsk_config'],
  [{ env: { ACP_BEARER_TOKEN: 'gsk_env' }, files }, 'gsk_env'],
  [{ env: { ACP_BEARER_TOKEN: '' }, files }, 'gsk_file'],
  [{ files: { ...files, credentials: '\n' } }, 'gsk_proxy'],
  [{ config: { token: null, governBase: null }, files }, 'gsk_file'],
  [{ config: { token: '' }, files }, undefined],
  [{}, undefined],
])('finds the key in order (%#)', (input, key) => {
  expect(findTestConnection(input)?.key).toBe(key)
})

it.each([
  [
    { config: { governBase: 'http://127.0.0.1/a/' }, env: { ACP_GOVERN_BASE: 'http://127.0.0.1/b' } },
    'http://127.0.0.1/a',
  ],
  [{ env: { ACP_GOVERN_BASE: 'http://127.0.0.1/b', ACP_API_BASE: 'http://127.0.0.1/c' } }, 'http://127.0.0.1/b'],
  [{ env: { ACP_API_BASE: 'http://127.0.0.1/c' } }, 'http://127.0.0.1/c'],
  [{}, 'https://govern.agenticcontrolplane.com'],
])('finds the address in order (%#)', (input, base) => {
  expect(findTestConnection({ ...input, files })).toMatchObject({ base, error: undefined })
})

it.each([
  [{ files: { credentials: 'gsk_a\ngsk_b' } }, 'must hold the bare key'],
  [{ files: { credentials: Buffer.from('\ufeffgsk_a', 'utf16le') } }, 'as UTF-8'],
  [{ files, env: { ACP_GOVERN_BASE: 'localhost:8080' } }, 'must start with http'],
  [{ config: { token: 'rns_a' } }, 'set governBase'],
])('sends nothing, and says why, when %#', (input, error) => {
  expect(findTestConnection(input).error).toContain(error)
})

it('after a timeout, tries the gateway again only after a pause, and closes when it answers', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  const breaker = new CircuitBreaker()
  const attempt = vi.fn(async () => ({ kind: 'answered', status: 200, body: '' }))
  breaker.recordExchange({ kind: 'unreachable', cause: 'ECONNREFUSED' })
  expect(breaker.isOpen).toBe(false)
  breaker.recordExchange({ kind: 'timed-out' })
  expect([await breaker.runTrial(attempt), attempt.mock.calls.length]).toEqual([{ kind: 'timed-out' }, 0])
  vi.advanceTimersByTime(5000)
  expect([(await breaker.runTrial(attempt)).kind, breaker.isOpen]).toEqual(['answered', false])
})
