import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LogFollower, openAuditLog, readAuditLog, verifyAuditLog } from '@dsh-reins/core'
import { expect, it } from 'vitest'
import { createTemporaryDirectory } from '../temporary-directory.ts'

function createFollower(options = {}) {
  const directory = createTemporaryDirectory()
  const follower = new LogFollower(directory)
  const pollNumbers = () => (follower.poll(), follower.getEntries().map(({ n }) => n)).toSorted((a, b) => a - b)
  const getSegmentPath = () =>
    join(
      directory,
      readdirSync(directory).find((name) => name.endsWith('.jsonl')),
    )
  return { directory, follower, pollNumbers, getSegmentPath, openLog: () => openAuditLog(directory, options) }
}

it('follows two writers, and drops the entries of deleted files', () => {
  const { directory, pollNumbers, openLog } = createFollower()
  const [a, b] = [openLog(), openLog()]
  a.append({ n: 1, text: '多字节' })
  expect(pollNumbers()).toEqual([1])
  b.append({ n: 2 })
  a.append({ n: 3 })
  expect(pollNumbers()).toEqual([1, 2, 3])
  rmSync(directory, { recursive: true })
  b.append({ n: 4 })
  expect(pollNumbers()).toEqual([4])
})

it.each([
  ['an added line', (file) => appendFileSync(file, 'junk\n')],
  ['an incomplete line that is not a record', (file) => appendFileSync(file, 'junk')],
  ['an edit', (file) => writeFileSync(file, readFileSync(file, 'utf8').replace('"n":10', '"n":1'))],
])('reports %s until the file is restored', (_name, corruptFile) => {
  const { follower, getSegmentPath, openLog } = createFollower()
  openLog().append({ n: 10 })
  expect(follower.poll()).toEqual([])
  const originalBytes = readFileSync(getSegmentPath())
  corruptFile(getSegmentPath())
  expect(follower.poll()).toEqual([getSegmentPath()])
  writeFileSync(getSegmentPath(), originalBytes)
  expect(follower.poll()).toEqual([])
})

it('keeps at least maxRecords, and not many more', () => {
  const { directory, pollNumbers, openLog } = createFollower({ maxRecords: 80 })
  const log = openLog()
  for (let n = 1; n <= 500; n++) {
    log.append({ n })
    const retained = pollNumbers()
    expect(retained.length).toBeGreaterThanOrEqual(Math.min(n, 80))
    expect(retained.length).toBeLessThanOrEqual(100)
  }
  expect([...readAuditLog(directory)].at(-1).n).toBe(500)
  expect(verifyAuditLog(directory).ok).toBe(true)
})
