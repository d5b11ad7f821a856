import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'

export const BIN = fileURLToPath(new URL('../dist/index.js', import.meta.url))

/** Runs the built program. `DSH_HOME` is a new temporary directory unless `env` sets it. */
export function runReins(args, { env = {}, ...options } = {}) {
  const result = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    env: { TZ: 'UTC', DSH_HOME: createTemporaryDirectory(), ...env },
    ...options,
  })
  return { status: result.status, stdout: result.stdout, stderr: result.stderr }
}
