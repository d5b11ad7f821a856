import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { getToolPath } from '../host/pnpm.ts'
import { findProcessesByEnv, sendSignal } from '../host/process.ts'
import { locate } from '../host/programs.ts'
import type { Runner } from './runner.ts'

/** Runs the worker with a private home and environment, and no other isolation. */
export const createLocalRunner = (): Runner => ({
  name: 'local',
  identity: process.version,
  path: getToolPath(),
  installFlags: [],
  buildCommand(script, { root }, env) {
    const temporaryDirectory = join(root, 'tmp')
    mkdirSync(temporaryDirectory, { recursive: true })
    return {
      argv: [process.execPath, script],
      env: { ...env, TMPDIR: temporaryDirectory, DSH_TESTKIT_CHROMIUM: locate('chromium') },
      cleanUp() {
        for (const pid of findProcessesByEnv(`TMPDIR=${temporaryDirectory}`)) sendSignal(pid, 'SIGKILL')
      },
    }
  },
})
