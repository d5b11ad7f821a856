// The probe's adapters against shapes that record-probe-shapes.ts recorded from each real host.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import newestHost from '../src/checks/support/newest-host-rows.json' with { type: 'json' }
import { NEWEST_VERSION, SUPPORTED_VERSIONS } from '../src/host/versions/index.ts'
import { diagnoseError } from '../src/probe/diagnose.ts'
import { findLoadFailure } from '../src/probe/startup-messages.ts'
import { getProbeAdapter } from '../src/probe/versions/index.ts'
import { createInstallFailure } from '../src/source/install-error.ts'

const readShapes = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/probe-shapes/${version}.json`, import.meta.url), 'utf8'))

/** Creates a context whose tools service has only the recorded methods. */
function createContext({ schemas, getAll, registrations, executorSchemas }) {
  const tools = {
    schemas: schemas && (() => schemas),
    getAll: getAll && (() => getAll),
    registrations: registrations && { getAll: () => registrations },
    selectExecutor: executorSchemas && (() => ({ describe: () => ({ schemas: executorSchemas }) })),
  }
  return { get: () => tools }
}

it('has the row ids of the newest supported host', () => {
  expect(newestHost.version).toBe(NEWEST_VERSION)
})

describe.each(SUPPORTED_VERSIONS)('the adapter for dsh %s', (version) => {
  const adapter = getProbeAdapter(version)
  const shapes = readShapes(version)

  it.each(['native', 'code'])('lists the tools and detects %s mode', (mode) => {
    const ctx = createContext(shapes[mode])
    expect(adapter.listTools(ctx)).toContainEqual({ name: 'echo' })
    expect(adapter.isCodeMode(ctx)).toBe(mode === 'code')
  })

  it('distinguishes a provider error from a completed turn', () => {
    const hasProviderError = (events) => events.some((event) => adapter.isProviderError(event))
    expect([shapes.providerErrorTurn, shapes.completedTurn].map(hasProviderError)).toEqual([true, false])
  })
})

describe.each(SUPPORTED_VERSIONS.slice(1))('dsh %s, which boots without a plugin that it cannot load,', (version) => {
  const { startupMessages, installRefusal } = readShapes(version)

  it.each([
    ['throws', /threw while it was loading/],
    ['pending', /injects nothing/],
    ['incompatible', /refuses to install or load dsh-old@1.0.0/],
  ])('has a diagnosis for a plugin that is recorded as "%s"', (id, cause) => {
    const { exitCode, messages } = startupMessages[id]
    expect([exitCode, diagnoseError(findLoadFailure(messages), 'load').cause]).toEqual([
      0,
      expect.stringMatching(cause),
    ])
  })

  it('has a diagnosis for a refused install', () => {
    const { diagnostic } = createInstallFailure('install.command', { stdout: '', stderr: installRefusal })
    expect(diagnostic.fix).toContain(`set engines.dsh to a range that includes ${version}`)
  })
})
