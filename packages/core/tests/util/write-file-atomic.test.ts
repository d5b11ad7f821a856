import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { writeFileAtomic } from '../../src/util/write-file-atomic.ts'
import { createTemporaryDirectory } from '../temporary-directory.ts'

it.each(['state.json', 'state.json.new'])('does not write through a symbolic link at %s', (linkName) => {
  const directory = createTemporaryDirectory()
  const [path, linkTarget] = [join(directory, 'state.json'), join(directory, 'target')]
  writeFileSync(linkTarget, 'original')
  symlinkSync(linkTarget, join(directory, linkName))

  writeFileAtomic(path, 'updated', 0o600)

  expect(readFileSync(linkTarget, 'utf8')).toBe('original')
  expect(readFileSync(path, 'utf8')).toBe('updated')
  expect(lstatSync(path).mode).toBe(0o100600)
  expect(readdirSync(directory).toSorted()).toEqual(['state.json', 'target'])
})
