import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { startApiServer } from './api/server.mjs'
import { installFakeAsc } from './install.ts'

/**
 * The path of a real asc to test with, in place of the stand-in. A test that needs `commandFaults`, `ascVersion` or
 * `isLoggedIn` is then skipped, since only the stand-in implements them.
 */
export const REAL_ASC = process.env.ASC_CONTRACT_BINARY

/** Installs the stand-in or, with `REAL_ASC`, that binary with a mock API server. Call `dispose` afterwards. */
export async function installTestAsc(directory, overrides = {}) {
  if (!REAL_ASC) return { ...installFakeAsc(directory, overrides), dispose() {} }
  const asc = installFakeAsc(directory, overrides, 'real-asc.mjs')
  const { env, stopServer } = await startApiServer(directory)
  writeFileSync(join(directory, 'real-asc.json'), JSON.stringify({ binary: resolve(REAL_ASC), env }))
  return { ...asc, dispose: stopServer }
}
