import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getDefaultApp } from '../src/app-store-connect/default-app.ts'
import { Config } from '../src/config.ts'
import { mountPlugin } from './mount.ts'

it('stores the default app for one directory after approval, keeps it across a restart, and removes it', async () => {
  const { callTool, reloadPlugin, root, workdir } = await mountPlugin({ requireApproval: false })
  const setDefaultApp = (args) => callTool('asc_setup', { action: 'set-default-app', confirm: true, ...args })
  const viewApp = async () => (await callTool('asc', { action: 'apps-view' })).summary
  expect((await setDefaultApp({ app: 'Notes Lite', confirm: false })).error).toContain('ASC_CONFIRM_REQUIRED')
  expect((await setDefaultApp({ app: 'Nope' })).error).toContain('No app has')
  expect((await setDefaultApp({})).error).toContain('needs `app`')
  expect(await setDefaultApp({ app: 'Notes Lite' })).toMatchObject({
    ok: true,
    prompt: expect.stringContaining(`Make Notes Lite (2222222222) the default app in ${workdir}.`),
    record: { kind: 'local-write' },
  })
  await reloadPlugin()
  expect(await viewApp()).toContain('Notes Lite')
  expect((await callTool('asc_setup', { action: 'diagnose' })).data).toMatchObject({
    defaultApp: '2222222222',
    defaultAppSource: 'set-default-app',
  })
  mkdirSync(join(root, 'other'))
  expect(getDefaultApp(Config.parse({ defaultAppId: 1 }), join(root, 'other'))).toEqual({
    app: '1',
    source: 'defaultAppId',
  })
  expect((await setDefaultApp({})).prompt).toContain('Remove the default app 2222222222')
  expect(await viewApp()).toBe('Notes (com.example.notes).')
})

it('stores nothing when nobody can approve', async () => {
  const { callTool, workdir } = await mountPlugin()
  expect(
    (await callTool('asc_setup', { action: 'set-default-app', app: 'Notes Lite', confirm: true })).error,
  ).toContain('needs approval')
  expect(getDefaultApp(Config.parse({}), workdir)).toBeUndefined()
})
