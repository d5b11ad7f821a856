import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { array, assert, constantFrom, integer, jsonValue, nat, pre, property, string, tuple } from 'fast-check'
import { expect, it, vi } from 'vitest'
import { openAuditLog, readAuditLog, verifyAuditLog } from '../../src/audit/index.ts'
import { createCallEntry, editLines, listLogFiles, appendCalls, createAuditPath, listOutcomes } from './fixtures.ts'

const OPTIONS = { seed: 20270102, numRuns: 100 }

function createCopier(original) {
  const directory = createAuditPath()
  return () => {
    rmSync(directory, { recursive: true, force: true })
    cpSync(original, directory, { recursive: true })
    return directory
  }
}

it('reads back any entry as it was written', async () => {
  const directory = createAuditPath()
  await assert(
    property(string({ unit: 'binary' }), jsonValue(), (summary, value) => {
      const log = openAuditLog(directory)
      log.append(createCallEntry(1, { summary: `${summary}\ud800\n`, notes: { value } }))
      log.close()
      const record = [...readAuditLog(directory)].at(-1)
      expect(JSON.stringify([record.summary, record.notes])).toBe(JSON.stringify([`${summary}\ud800\n`, { value }]))
    }),
    OPTIONS,
  )
})

it('records each call once and in time order, for any interleaving of begin, append and close', async () => {
  const steps = array(tuple(nat(2), constantFrom('begin', 'begin', 'complete', 'append', 'close'), nat()), {
    maxLength: 40,
    size: 'max',
  })
  await assert(
    property(steps, (script) => {
      const directory = createAuditPath()
      const writers = [0, 1, 2].map(() => ({ log: openAuditLog(directory), pendingKeys: [] }))
      const expected = []
      const closeWriter = ({ log, pendingKeys }) => {
        log.close()
        expected.push(...pendingKeys.splice(0).map(({ id }) => `${id} interrupted`))
      }
      for (const [id, [writerIndex, action, keyIndex]] of script.entries()) {
        vi.setSystemTime(id * 1000)
        const { log, pendingKeys } = writers[writerIndex]
        if (action === 'close') closeWriter(writers[writerIndex])
        else if (action === 'begin') log.begin(pendingKeys[pendingKeys.push({ id }) - 1], createCallEntry(id))
        else {
          const [key] = action === 'complete' ? pendingKeys.splice(keyIndex % pendingKeys.length, 1) : []
          log.append(createCallEntry(key?.id ?? id), key)
          expected.push(`${key?.id ?? id} succeeded`)
        }
      }
      for (const [index, writer] of writers.entries()) {
        vi.setSystemTime(100_000 + index)
        closeWriter(writer)
      }
      vi.useRealTimers()
      expect(listOutcomes(directory)).toEqual(expected)
      expect(verifyAuditLog(directory).problems).toEqual([])
    }),
    OPTIONS,
  )
})

it('locates any changed byte, and still reads the other lines', async () => {
  const restoreCopy = createCopier(appendCalls(createAuditPath(), 5))
  await assert(
    property(nat(), integer({ min: 1, max: 255 }), (position, bitMask) => {
      const directory = restoreCopy()
      const bytes = readFileSync(listLogFiles(directory)[0])
      const byteIndex = position % bytes.length
      const line = bytes.subarray(0, byteIndex).filter((byte) => byte === 10).length + 1
      bytes[byteIndex] ^= bitMask
      writeFileSync(listLogFiles(directory)[0], bytes)
      const { ok, problems } = verifyAuditLog(directory)
      expect([ok, problems[0].line]).toEqual([false, line])
      expect(listOutcomes(directory).length).toBeGreaterThanOrEqual(3)
    }),
    OPTIONS,
  )
})

it('fails on any other selection or order of lines, also after more records are appended', async () => {
  const restoreCopy = createCopier(appendCalls(createAuditPath(), 4))
  await assert(
    property(array(nat(3), { maxLength: 6 }), (order) => {
      pre(order.join('') !== '0123')
      const directory = restoreCopy()
      editLines(listLogFiles(directory)[0], (lines) => order.map((index) => lines[index]))
      expect(verifyAuditLog(directory).ok).toBe(false)
      expect(verifyAuditLog(appendCalls(directory, 1)).ok).toBe(false)
    }),
    OPTIONS,
  )
})

it('keeps a call exactly once, at whichever byte its writer stops', async () => {
  const original = createAuditPath()
  const log = openAuditLog(original)
  const key = {}
  log.begin(key, createCallEntry('x'))
  const journal = readFileSync(listLogFiles(original, '.journal')[0])
  log.append(createCallEntry('x'), key)
  log.close()
  const size = readFileSync(listLogFiles(original)[0]).length
  const restoreCopy = createCopier(original)
  await assert(
    property(nat(size), (writtenBytes) => {
      const directory = restoreCopy()
      writeFileSync(listLogFiles(directory, '.journal')[0], journal)
      truncateSync(listLogFiles(directory)[0], writtenBytes)
      const expectedOutcome = writtenBytes >= size - 1 ? 'x succeeded' : 'x interrupted'
      expect([listOutcomes(directory), verifyAuditLog(directory).ok]).toEqual([[expectedOutcome], true])
      expect([listOutcomes(appendCalls(directory, 1)), verifyAuditLog(directory).ok]).toEqual([
        [expectedOutcome, '1 succeeded'],
        true,
      ])
    }),
    { ...OPTIONS, examples: [[0], [size - 2], [size - 1], [size]] },
  )
})
