import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { createTemporaryDirectory } from '../temporary-directory.ts'

const SECRET = 'plainlowercasevalue'
const PLACEHOLDER = '[REDACTED:secret]'

/** Runs `script` in a new process, where `first` and `second` are two copies of the built package that share no module. */
function runWithTwoCopies(script) {
  const imports = ['first', 'second'].map((name) => {
    const directory = createTemporaryDirectory()
    cpSync(new URL('../../dist', import.meta.url), join(directory, 'dist'), { recursive: true })
    cpSync(new URL('../../package.json', import.meta.url), join(directory, 'package.json'))
    return `import * as ${name} from '${pathToFileURL(join(directory, 'dist/redact/index.js')).href}'`
  })
  const source = `${imports.join('\n')}
    const secret = '${SECRET}'
    const results = []
    ${script}
    console.log(JSON.stringify(results))`
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', source], { encoding: 'utf8' }))
}

it('redacts a value in every copy of core while any copy has it registered', () => {
  const results = runWithTwoCopies(`
    results.push(first.redact === second.redact, second.redact(secret))
    const releaseFirst = first.holdSecret(secret)
    results.push(second.redact(secret), second.redactValue({ note: secret }).note)
    const releaseSecond = second.holdSecret(secret)
    releaseFirst()
    results.push(first.redact(secret))
    releaseSecond()
    results.push(first.redact(secret), second.redact(secret))`)
  expect(results).toEqual([false, SECRET, PLACEHOLDER, PLACEHOLDER, PLACEHOLDER, SECRET, SECRET])
})

it('keeps the shared format that other versions of core read and write', () => {
  const results = runWithTwoCopies(`
    const registrations = (globalThis[Symbol.for('reins/v1/registered-secrets')] = new Set([{ value: secret }]))
    first.holdSecret('another-value')
    results.push(second.redact(secret), [...registrations])`)
  expect(results).toEqual([PLACEHOLDER, [{ value: SECRET }, { value: 'another-value' }]])
})

it('does not print registered values when the global object is logged', () => {
  const results = runWithTwoCopies(`
    const { inspect } = await import('node:util')
    first.holdSecret(secret)
    results.push(inspect(globalThis, { depth: 4 }))`)
  expect(results[0]).toContain('setTimeout')
  expect(results[0]).not.toContain(SECRET)
})
