import { mkdir } from 'node:fs/promises'
import { startProcess } from '../host/process.ts'
import { StageFailure } from '../model/stage.ts'
import type { Source } from '../model/request.ts'

/** Checks out one commit of a repository into a new directory. */
export async function fetchCommit(
  { location, ref }: Source & { kind: 'git' },
  cwd: string,
  signal: AbortSignal,
): Promise<void> {
  await mkdir(cwd)
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0' }
  const runGit = async (...args: string[]) => {
    const { exitCode, stderr } = await startProcess(['git', ...args], { cwd, env, signal }).exited
    signal.throwIfAborted()
    if (exitCode === 0) return
    throw new StageFailure('infrastructure', 'source.fetch', {
      cause: `Cannot fetch ${ref} from ${location}.`,
      error: stderr.trim(),
      fix: 'Check the URL, the commit and your access to it.',
    })
  }
  await runGit('init', '-q')
  await runGit('fetch', '-q', '--depth=1', '--', location, ref)
  await runGit('checkout', '-q', 'FETCH_HEAD')
}

/** Returns null outside a repository. */
export async function getHeadCommit(cwd: string): Promise<string | null> {
  const { exitCode, stdout } = await startProcess(['git', 'rev-parse', 'HEAD'], { cwd }).exited
  return exitCode === 0 ? stdout.trim() : null
}
