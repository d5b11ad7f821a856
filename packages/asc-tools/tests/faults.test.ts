// Files that cannot be written. A host that is killed is tested in apps/e2e.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { createIpa } from './fake/install.ts'
import { REAL_ASC } from './fake/select.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

const SHIP_ARGUMENTS = { file: 'App.ipa', group: 'Internal Testers', confirm: true }

it('still answers when a large result cannot be saved, and saves the next one', async () => {
  const customerReviews = Array.from({ length: 200 }, (_, id) => ({ id: `r${id}`, body: 'word '.repeat(50) }))
  const { callTool, root } = await mountPlugin({}, { customerReviews })
  const listReviews = () => callTool('asc', { action: 'reviews-list', limit: 200 })
  await callTool('asc_setup', { action: 'version' })
  vi.stubEnv('TMPDIR', join(root, 'tmp'))
  const { spillPath, ...result } = await listReviews()
  expect([spillPath, result]).toMatchObject([
    undefined,
    { ok: true, counts: { data: 200 }, hint: expect.stringContaining('could not be written') },
  ])
  mkdirSync(join(root, 'tmp'))
  expect(JSON.parse(readFileSync((await listReviews()).spillPath, 'utf8')).data).toHaveLength(200)
})

it('starts no upload whose record cannot be written', async () => {
  const { runJob, asc, root, writeFile } = await mountPlugin(WRITE_MODE)
  writeFile('App.ipa', createIpa('42'))
  mkdirSync(join(root, 'home/reins'), { recursive: true })
  writeFileSync(join(root, 'home/reins/asc-uploads'), '')
  expect(await runJob('ship-testflight', SHIP_ARGUMENTS)).toMatchObject({
    errorClass: 'disk',
    hint: expect.stringContaining('asc-uploads writable'),
  })
  expect(asc.getWrites()).toEqual([])
})

it.skipIf(REAL_ASC)('reports an upload whose record could not be updated, and does not send it again', async () => {
  const { runJob, asc, root, writeFile } = await mountPlugin(WRITE_MODE, {
    commandFaults: [{ at: 'builds upload: sending', once: true, delayMs: 1500 }],
  })
  writeFile('App.ipa', createIpa('42'))
  const pendingResult = runJob('ship-testflight', SHIP_ARGUMENTS)
  await expect.poll(() => asc.readAccount().commandFaults, { timeout: 60_000 }).toEqual([])
  const recordDirectory = join(root, 'home/reins/asc-uploads')
  mkdirSync(join(recordDirectory, `${readdirSync(recordDirectory)[0]}.new`))
  expect(await pendingResult).toMatchObject({ ok: true, data: { uploaded: true } })
  expect(await runJob('ship-testflight', SHIP_ARGUMENTS)).toMatchObject({ ok: true, data: { uploaded: false } })
})
