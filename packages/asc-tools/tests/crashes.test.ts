import { assert, integer, property } from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseCrashSignature } from '../src/triage/crash-log.ts'
import { sampleEvenly } from '../src/triage/crashes.ts'
import { createCrashLog } from './fixtures/crash-log.ts'

describe('crash logs', () => {
  it("gives the app's top frames of the thread that crashed, whatever the addresses and lines", () => {
    const expected = {
      exception: 'EXC_BREAKPOINT (SIGTRAP)',
      frames: ['My Notes Store.save(_:)', 'My Notes closure #1 in Sync.run()'],
    }
    expect(
      parseCrashSignature(
        createCrashLog(['Store.save(_:) + 88 (Store.swift:12)', 'closure #1 in Sync.run() + 4', 'main + 1']),
      ),
    ).toEqual(expected)
    expect(
      parseCrashSignature(
        createCrashLog(['Store.save(_:) + 92 (Store.swift:14)', 'closure #1 in Sync.run() + 8'], '0x1f'),
      ),
    ).toEqual(expected)
  })

  it('reads stacks without symbols or addresses, and prefers the exception that was thrown', () => {
    expect(parseCrashSignature(createCrashLog(['0x104a00000 + 4242'])).frames).toEqual(['My Notes + 4242'])
    expect(parseCrashSignature('Thread 0 Crashed:\n0   Notes  Store.load() + 8\n').frames).toEqual([
      'Notes Store.load()',
    ])
    expect(
      parseCrashSignature(
        `Last Exception Backtrace:\n0  UIKitCore 0x1 -[UITableView reload] + 4\n\n${createCrashLog(['main'])}`,
      ).frames,
    ).toEqual(['UIKitCore -[UITableView reload]'])
    expect(parseCrashSignature('')).toBeUndefined()
  })
})

describe('the top frames', () => {
  it("include the app's own frameworks, and not compiler-generated symbols", () => {
    const text = [
      'Process: Notes [1]',
      'Thread 0 Crashed:',
      '0   SwiftUI   0x1 List.update() + 4',
      '1   NotesKit  0x2 specialized Parser.next() + 8 (Parser.swift:3)',
      '2   Notes     0x3 partial apply for closure #1 in Editor.load() + 1 (<compiler-generated>:0)',
      '3   Notes     0x4 Editor.load() + 12',
      '',
      'Binary Images:',
      '0x1 - 0x2 SwiftUI arm64e <a> /System/Library/Frameworks/SwiftUI.framework/SwiftUI',
      '0x2 - 0x3 NotesKit arm64 <b> /private/var/containers/Bundle/Application/1/Notes.app/Frameworks/NotesKit.framework/NotesKit',
    ].join('\n')
    expect(parseCrashSignature(text).frames).toEqual(['NotesKit Parser.next()', 'Notes Editor.load()'])
  })
})

it('samples crashes from the newest to the oldest, and includes every kind of periodic input', async () => {
  await assert(
    property(integer({ min: 101, max: 5000 }), integer({ min: 2, max: 6 }), (length, kinds) => {
      const sample = sampleEvenly([...Array(length).keys()], 100)
      expect(new Set(sample).size).toBe(100)
      expect(sample.at(-1)).toBeGreaterThanOrEqual(Math.floor(length * 0.99))
      expect(new Set(sample.map((index) => index % kinds)).size).toBe(kinds)
    }),
    { seed: 4 },
  )
})
