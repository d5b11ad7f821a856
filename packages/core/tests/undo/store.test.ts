import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { computeUndoLimits, listBackups, pruneStore } from '../../src/undo/index.ts'
import { storeBytes } from '../../src/undo/store/objects.ts'
import { createFiles, createOpaqueCommand, createWorkspace, measureDiskUsage } from './fixtures.ts'

const DAY_MS = 86_400_000

function startWorker({ store, workspace, env }, name, roundCount) {
  const args = [join(import.meta.dirname, 'worker.ts'), store.directory, workspace, name, String(roundCount)]
  return spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
}

/** The content that each of a worker's calls has backed up for its file, by round. */
async function restoreVersions({ store, restore, root }, name) {
  const versions = []
  for (const { id, callId } of await listBackups(store, { sessionId: name })) {
    const outputDirectory = join(root, 'restored', id)
    expect((await restore({ id }, { outputDirectory })).failures).toEqual([])
    if (readdirSync(outputDirectory).includes(name))
      versions[Number(callId.split('-')[1])] = readFileSync(join(outputDirectory, name), 'utf8')
  }
  return versions
}

function listVersions(count) {
  return Array.from({ length: count }, (_, round) => `version ${round}`)
}

afterEach(() => void vi.useRealTimers())

describe('the store', () => {
  it('is private, and holds equal content once', async () => {
    const { store, runCall } = createWorkspace({ a: 'same', b: 'same', c: randomBytes(2 << 20) })
    await runCall('rm a b c')
    const paths = readdirSync(store.directory, { recursive: true, encoding: 'utf8' })
    expect(paths.filter((path) => /^objects\/.\/./.test(path))).toHaveLength(2)
    expect(['', ...paths].filter((path) => statSync(store.getPath(path)).mode & 0o077)).toEqual([])
  })

  it('serves several processes that back up and prune at once', async () => {
    const names = ['a', 'b', 'c']
    const context = createWorkspace(Object.fromEntries(names.map((name) => [name, 'version 0'])))
    const exits = await Promise.all(names.map((name) => once(startWorker(context, name, 30), 'exit')))
    expect(exits.map(([code]) => code)).toEqual([0, 0, 0])
    for (const name of names) expect(await restoreVersions(context, name)).toEqual(listVersions(30))
  })

  it('keeps every overwritten version through kill -9, and stays usable', async () => {
    const context = createWorkspace()
    for (const delayMs of [0, 1, 2, 3, 5, 8]) {
      const name = `file${delayMs}`
      context.writeFiles({ [name]: 'version 0' })
      const worker = startWorker(context, name, 1000)
      const exit = once(worker, 'exit')
      for await (const line of createInterface({ input: worker.stdout })) if (line === '3') break
      await sleep(delayMs)
      worker.kill('SIGKILL')
      await exit
      await pruneStore(context.store)
      const versions = await restoreVersions(context, name)
      expect(versions.length).toBeGreaterThanOrEqual(3)
      expect(versions).toEqual(listVersions(versions.length))
      // The kill can come between truncating the file and writing it.
      expect(['', `version ${versions.length}`]).toContain(context.readText(name))
    }
  })

  it('ignores files that a power failure truncated', async () => {
    const context = createWorkspace({ a: 'content a', b: 'content b' })
    const { store, runCall, restore, readText } = context
    await runCall(createOpaqueCommand(context, 'rm a'))
    for (const path of readdirSync(store.directory, { recursive: true, encoding: 'utf8' }))
      if (statSync(store.getPath(path)).isFile()) writeFileSync(store.getPath(path), '')
    await runCall(createOpaqueCommand(context, 'rm b'))
    await restore()
    expect(readText('b')).toBe('content b')
  })
})

describe('pruning', () => {
  it('keeps the store near its size limit, and evicts large backups before small ones', async () => {
    const { store, runCall, writeFiles, restore, readText } = createWorkspace(
      { 'notes.md': 'valuable' },
      computeUndoLimits({ maxSizeMb: 4, maxAgeDays: 14 }),
    )
    const { id } = await runCall('rm notes.md')
    for (let round = 0; round < 20; round++) {
      writeFiles(
        round % 2
          ? { 'data/big': randomBytes(500_000) }
          : createFiles(
              70,
              (index) => `data/${index}`,
              () => 'x'.repeat(8000),
            ),
      )
      await runCall('rm -r data')
      expect(measureDiskUsage(store.directory)).toBeLessThan(4.2 * 1024 * 1024)
    }
    expect((await restore()).failures).toEqual([])
    await restore({ id })
    expect(readText('notes.md')).toBe('valuable')
  })

  it('removes backups and checkpoints past the age limit, with their content', async () => {
    const { store, runCall, isInStore } = createWorkspace({ a: 'deleted content', b: 'checkpointed content' })
    await runCall('rm a')
    await runCall('make; sleep 0.02')
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 13 * DAY_MS })
    await runCall('touch c')
    expect([isInStore('deleted content'), isInStore('checkpointed content')]).toEqual([true, true])
    vi.advanceTimersByTime(2 * DAY_MS)
    await runCall('touch d')
    expect([await listBackups(store), isInStore('deleted content'), isInStore('checkpointed content')]).toEqual([
      [],
      false,
      false,
    ])
  })

  it('keeps an object that a running operation has stored or reused but not yet referenced', async () => {
    const { store, isInStore } = createWorkspace()
    await store.runOperation(async () => void storeBytes(store, Buffer.from('reused content')))
    await sleep(20)
    await store.runOperation(async () => {
      for (const text of ['reused content', 'new content']) storeBytes(store, Buffer.from(text))
      await sleep(20)
      await pruneStore(store)
    })
    expect([isInStore('reused content'), isInStore('new content')]).toEqual([true, true])
    await pruneStore(store)
    expect([isInStore('reused content'), isInStore('new content')]).toEqual([false, false])
  })
})
