import type { RunnerName } from './constants.ts'
import type { Report } from './report.ts'

const available = (mode: string, ...limitations: string[]) => ({ available: true, mode, limitations })
const unavailable = (reason: string) => ({ available: false, mode: 'unavailable', limitations: [reason] })

/** Returns what each observer can detect in `runner`. */
export function getObserverCoverage(runner: RunnerName): Report['observerCoverage'] {
  const sandboxed = {
    filesystem: available('snapshot', 'Covers the dsh home, the user home and the workspace, but not TMPDIR.'),
    process: available('pid-namespace'),
    ports: available('network-namespace', 'TCP only.'),
    network: available(
      'socket-hooks+kernel-counters',
      'Detects attempts by child processes, worker threads and native code, but not their addresses.',
    ),
    canary: available('environment-variable', "Finds the value only as plain text in the host's output."),
  }
  if (runner !== 'local') return sandboxed
  return {
    ...sandboxed,
    process:
      process.platform === 'linux'
        ? available('environment-marker', 'Misses a process that clears its environment.')
        : unavailable('Needs Linux, or a sandbox.'),
    ports: unavailable('Needs a sandbox.'),
    network: available('socket-hooks', 'Blocks nothing, and misses child processes, worker threads and native code.'),
  }
}
