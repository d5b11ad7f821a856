import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { showSettingsWarning } from '@dsh-reins/core/host'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createTemporaryDirectory } from '../../core/tests/temporary-directory.ts'
import { apply, Config } from '../src/index.ts'
import { startService } from '../src/service.ts'

vi.mock('@dsh-reins/core/host')
vi.mock('../src/service.ts', () => ({ startService: vi.fn(() => ({ store: { pruneExpiredRecords() {} } })) }))

function applyPlugin(presets, files = {}) {
  const home = createTemporaryDirectory()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text)
  vi.stubEnv('DSH_HOME', home)
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  apply({ effect() {}, inject: (_, callback) => callback({ permissionPresets: { names: presets } }) }, Config.parse({}))
  return home
}

it('loads the store for pruning only if its directory exists', async () => {
  const home = applyPlugin(['approve-for-me'])
  const countLoadsAfterOneHour = async () => {
    vi.advanceTimersByTime(3_600_000)
    await vi.dynamicImportSettled()
    return startService.mock.calls.length
  }
  expect(await countLoadsAfterOneHour()).toBe(0)
  mkdirSync(join(home, 'approve-for-me'))
  expect(await countLoadsAfterOneHour()).toBe(1)
})

it.each([
  ['settings.yaml', 'dsh-approve-for-me:\n  enabled: false\n', 1],
  ['settings.yaml', '\ufeffdsh-approve-for-me:\r\n  enabled: false\r\n', 1],
  ['settings.yaml', '{"a":1,"dsh-approve-for-me":{"enabled":false}}', 1],
  ['settings.yaml.imported', "a: 1\n'dsh-approve-for-me': { enabled: false }\n", 1],
  ['settings.yaml', '# dsh-approve-for-me:\npermission:\n  defaultPreset: approve-for-me\n', 0],
])("checks %s for the replaced plugin's section: %j", (name, text, warningCount) => {
  vi.mocked(showSettingsWarning).mockClear()
  applyPlugin(['approve-for-me'], { [name]: text })
  expect(showSettingsWarning).toHaveBeenCalledTimes(warningCount)
})

it('prints the missing preset when another bundle has replaced the presets', () => {
  const warn = vi.spyOn(console, 'error').mockReturnValue()
  applyPlugin(['approve-for-me'])
  expect(warn).not.toHaveBeenCalled()
  applyPlugin(['workspace-write'])
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('approve-for-me: { sandbox: workspace-write'))
})
