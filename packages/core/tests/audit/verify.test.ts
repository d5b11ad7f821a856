import { rmSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, it } from 'vitest'
import { exportCheckpoint, parseCheckpoint, verifyAuditLog } from '../../src/audit/index.ts'
import { editLines, listDiagnostics, listLogFiles, appendCalls, createAuditPath } from './fixtures.ts'

it.each([
  ['an edit', (lines) => lines.with(2, lines[2].replace('echo', 'ohce')), [['edited', 3]]],
  ['an edit of the last line', (lines) => lines.with(4, lines[4].replace('echo', 'ohce')), [['edited', 5]]],
  ['a truncated line', (lines) => lines.with(1, lines[1].slice(0, 50)), [['edited', 2]]],
  ['a swap', (lines) => [lines[0], lines[2], lines[1], lines[3], lines[4]], [['reordered', 3]]],
  ['a repeat', (lines) => [...lines, lines[1]], [['reordered', 6]]],
  ['an added line', (lines) => lines.toSpliced(1, 0, '{}'), [['edited', 2]]],
  ['a deleted first line', (lines) => lines.slice(1), [['missing', 1]]],
  ['deleted lines', (lines) => lines.toSpliced(1, 2), [['missing', 2]]],
  ['deleted last lines', (lines) => lines.slice(0, 3), [['cut', 3]]],
  ['an emptied file', () => [], [['cut', undefined]]],
])('locates %s', (_, edit, expected) => {
  const directory = appendCalls(createAuditPath(), 5)
  editLines(listLogFiles(directory)[0], edit)
  expect(listDiagnostics(directory)).toEqual(expected)
  expect(verifyAuditLog(directory)).toMatchObject({
    ok: false,
    problems: [{ file: basename(listLogFiles(directory)[0]) }],
  })
})

it('finds any deleted segment', () => {
  for (const index of [0, 1, -1]) {
    const directory = appendCalls(createAuditPath(), 40, { maxBytes: 40_000 })
    rmSync(listLogFiles(directory).at(index))
    expect(listDiagnostics(directory).map(([kind]) => kind)).toEqual([index < 0 ? 'cut' : 'missing'])
  }
})

it('finds a deleted writer, journal or list of writers', () => {
  for (const suffixes of [['.jsonl', '.journal', '.owner'], ['.journal'], ['writers']]) {
    const directory = appendCalls(createAuditPath(), 3)
    for (const suffix of suffixes) rmSync(listLogFiles(directory, suffix)[0])
    expect(listDiagnostics(directory)).toEqual([['missing', undefined]])
  }
})

it('detects a full rewrite only against an exported checkpoint', () => {
  const directory = appendCalls(createAuditPath(), 3)
  const checkpoint = parseCheckpoint(`\ufeff${JSON.stringify(exportCheckpoint(directory), null, 2)}\r\n`)
  expect(listDiagnostics(appendCalls(directory, 2), { checkpoint })).toEqual([])
  expect(listDiagnostics(directory, { checkpoint: { heads: [{ ...checkpoint.heads[0], hash: '0' }] } })).toEqual([
    ['rewritten', 3],
  ])
  rmSync(directory, { recursive: true })
  expect(listDiagnostics(appendCalls(directory, 5))).toEqual([])
  expect(listDiagnostics(directory, { checkpoint })).toEqual([['missing', undefined]])
})
