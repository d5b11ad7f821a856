import { readdirSync, readFileSync } from 'node:fs'
import { lacks } from '@dsh-reins/testkit'
import { describe, expect, it } from 'vitest'
import { CHECKS } from '../src/checks/index.ts'
import { faultyPlugins, hostModifier, workingPlugins } from './fixtures/plugins.ts'
import { createPlugin, runGate } from './support.ts'

const lacksChromium = lacks('chromium')
const isRunnable = (plugin) => !(plugin.client && lacksChromium)

describe('the check registry', () => {
  const ids = CHECKS.map(({ id }) => id)

  /** Returns the longest check id that is a prefix of the assertion in `stage/assertion`. */
  function findCheckId(key) {
    const assertionId = key.replace(/^[\w-]+\/(?:note\.)?/, '')
    return ids.filter((id) => `${assertionId}.`.startsWith(`${id}.`)).toSorted((a, b) => b.length - a.length)[0]
  }

  it('has one check for each file, named after its id', () => {
    const files = readdirSync(new URL('../src/checks', import.meta.url)).filter(
      (name) => !['index.ts', 'support'].includes(name),
    )
    expect(ids.map((id) => `${id}.ts`).toSorted()).toEqual(files.toSorted())
  })

  it('has a fixture that triggers each check', () => {
    const keys = [...Object.values(faultyPlugins), hostModifier].flatMap(({ expected }) => Object.keys(expected))
    expect(ids.filter((id) => !keys.some((key) => findCheckId(key) === id))).toEqual([])
  })

  it('has one row in the docs for each check', () => {
    const page = readFileSync(new URL('../../../docs/testkit.md', import.meta.url), 'utf8')
    const section = /^## Checks$([^]*?)^##/m.exec(page)[1]
    expect(Array.from(section.matchAll(/^\| `([^`]+)`/gm), ([, id]) => id)).toEqual(ids)
  })
})

describe.skipIf(lacks('bubblewrap'))('the gate', () => {
  const faultyCases = Object.entries(faultyPlugins).filter(([, { plugin }]) => isRunnable(plugin))
  it.each(faultyCases)('reports a plugin that %s', async (_title, fixture) => {
    const { plugin, expected, scenario, args = [], getSource = String } = fixture
    const keys = Object.keys(expected)
    const hasFailure = keys.some((key) => !key.includes('/note.'))
    // By default the run stops after the stage of the last expected message, which saves a boot.
    const { lastStage = keys.at(-1).split('/')[0], exitCode = hasFailure ? 1 : 0 } = fixture
    const run = await runGate(getSource(createPlugin(plugin)), { scenario, args: [...args, '--case', lastStage] })
    const notes = Object.values(run.assertions).filter(
      ({ stage, id }) => id.startsWith('note.') && `${stage}/${id}` in expected,
    )
    expect({
      ...run.failures,
      ...Object.fromEntries(notes.map(({ stage, id, message }) => [`${stage}/${id}`, message])),
    }).toEqual(Object.fromEntries(keys.map((key) => [key, expect.stringMatching(expected[key])])))
    const failures = Object.values(run.assertions).filter(({ status }) => status === 'failed')
    expect(failures.filter(({ message }) => !/\nFix: \S/.test(message))).toEqual([])
    expect(run.exitCode).toBe(exitCode)
  })

  const workingCases = Object.entries(workingPlugins).filter(([, [plugin]]) => isRunnable(plugin))
  it.each(workingCases)('passes a plugin that %s', async (_title, [plugin, profile = 'web']) => {
    const { exitCode, failures, report } = await runGate(createPlugin(plugin))
    expect(failures).toEqual({})
    expect([exitCode, report.scenario.profile]).toEqual([0, profile])
  })
})
