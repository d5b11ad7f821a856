import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { quoteShellArgument } from '@dsh-reins/core/base'
import { strToU8, zipSync } from 'fflate'
import { createAccount } from './account.ts'

export { APP_ID } from './account.ts'

interface Invocation {
  argv: string[]
  pid: number
  env: Record<string, string>
  cwd: string
}

type LogEntry = Partial<Invocation> & { write?: string; interrupted?: string[] }

const toPlist = (fields: Record<string, string>) =>
  `<?xml version="1.0"?><plist version="1.0"><dict>${Object.entries(fields)
    .map(([key, value]) => `<key>${key}</key><string>${value}</string>`)
    .join('')}</dict></plist>`

/** Creates an .ipa of version 1.2.3 that both the stand-in and a real asc can read. `fields` override its Info.plist. */
export function createIpa(buildNumber: string, fields: Record<string, string> = {}): Uint8Array {
  const identity = {
    CFBundleIdentifier: 'com.example.notes',
    CFBundleShortVersionString: '1.2.3',
    CFBundleVersion: buildNumber,
  }
  const files = {
    'Payload/Notes.app/Info.plist': strToU8(toPlist({ ...identity, ...fields })),
    'Payload/Notes.app/embedded.mobileprovision': strToU8(
      '<plist version="1.0"><dict><key>Entitlements</key><dict/></dict></plist>',
    ),
  }
  return zipSync(files, { mtime: '2027-01-01' })
}

/** Writes an `asc` executable and a mock account into `directory`. `script` is the file in this directory that it runs. */
export function installFakeAsc(directory: string, overrides: object = {}, script = 'asc.mjs') {
  const [path, stateFile, logFile] = [
    join(directory, 'asc'),
    join(directory, 'state.json'),
    join(directory, 'log.jsonl'),
  ]
  const readLog = () =>
    readFileSync(logFile, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line) as LogEntry)
  const readAccount = () => JSON.parse(readFileSync(stateFile, 'utf8')) as ReturnType<typeof createAccount>
  /** Restores the initial account, and clears the log. */
  const resetAccount = (fields: object = {}) => {
    writeFileSync(stateFile, JSON.stringify({ ...createAccount(), ...fields }))
    writeFileSync(logFile, '')
  }
  const command = [process.execPath, join(import.meta.dirname, script), directory].map(quoteShellArgument).join(' ')
  mkdirSync(directory, { recursive: true })
  writeFileSync(path, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 })
  resetAccount(overrides)
  return {
    path,
    readAccount,
    resetAccount,
    updateAccount: (fields: object) => writeFileSync(stateFile, JSON.stringify({ ...readAccount(), ...fields })),
    /** Every invocation except `asc version`. */
    getInvocations: () =>
      readLog().filter((entry): entry is Invocation => entry.argv !== undefined && entry.argv.at(-1) !== 'version'),
    /** The write requests that the mock API accepted, as `METHOD /path`. */
    getWrites: () => readLog().flatMap(({ write }) => write ?? []),
    getInterruptedInvocations: () => readLog().flatMap(({ interrupted }) => (interrupted ? [interrupted] : [])),
  }
}
