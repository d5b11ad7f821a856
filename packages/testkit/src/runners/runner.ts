import type { Env } from '../host/process.ts'
import type { RunnerName } from '../model/constants.ts'

export interface Mounts {
  /** The only directory that plugin code can write to. */
  root: string
  readOnly: string[]
  tmpfs: string[]
}

/** Runs the worker, and with it all plugin code. */
export interface Runner {
  name: RunnerName
  /** The Node version or the image id. Part of the baseline's cache key. */
  identity: string
  /** PATH in the runner. */
  path: string
  /** Flags that make pnpm install for the runner's platform. */
  installFlags: string[]
  /** Builds the command that runs `node <script>` with only `env`. `cleanUp` kills what outlives that command. */
  buildCommand(script: string, mounts: Mounts, env: Env): { argv: string[]; env: Env; cleanUp?: () => unknown }
}
