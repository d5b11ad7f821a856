// Git runs here outside the sandbox, and an agent can write a repository's config, hooks and attributes. So only plumbing
// that never converts a file or writes the index is used, and each remaining way to start a program is disabled.
import { accessSync, closeSync, constants, openSync, realpathSync } from 'node:fs'
import { devNull } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { getRelativeSubpath } from '../../policy/path-context.ts'
import { decodePath } from '../files/raw-path.ts'
import { MIB } from '../limits.ts'
import { PRIVATE_FILE_MODE } from '../store/store.ts'
import type { Repository } from './repository.ts'

export type GitSubcommand =
  | 'cat-file'
  | 'diff-index'
  | 'for-each-ref'
  | 'ls-files'
  | 'pack-objects'
  | 'rev-list'
  | 'rev-parse'
  | 'unpack-objects'
  | 'update-ref'

export interface GitContext {
  repository: Repository
  /** Git is never taken from a `PATH` entry in here. */
  workspace: string
  /** Where pathspecs start. The root of the working tree by default. */
  cwd?: string
}

interface GitOptions {
  input?: string
  inputPath?: string
  /** Standard output goes to this new file. */
  outputPath?: string
}

const TIMEOUT_MS = 60_000
const MAX_OUTPUT_BYTES = 256 * MIB
const SAFE_OPTIONS = ['--no-pager', '--no-replace-objects', '-c', 'core.fsmonitor=', '-c', `core.hooksPath=${devNull}`]
const SAFE_ENV = {
  // An empty allowlist blocks the fetch that a partial clone starts for a missing object.
  GIT_ALLOW_PROTOCOL: '',
  GIT_NO_LAZY_FETCH: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
}

function findGitProgram({ repository, workspace }: GitContext): string {
  const directories = (process.env.PATH ?? '').split(delimiter).filter((directory) => isAbsolute(directory))
  for (const directory of directories) {
    const path = join(directory, process.platform === 'win32' ? 'git.exe' : 'git')
    try {
      accessSync(path, constants.X_OK)
      const locations = [join(realpathSync(directory), 'git'), realpathSync(path)]
      const isInside = (root: string) => locations.some((location) => getRelativeSubpath(root, location) !== undefined)
      if (!isInside(workspace) && !isInside(repository.root)) return path
    } catch {
      // This directory has no executable git.
    }
  }
  throw new Error('git was not found on PATH outside the workspace')
}

/** Returns git's standard output. Throws if git fails or times out. */
export async function runGit(
  context: GitContext,
  subcommand: GitSubcommand,
  args: readonly string[],
  { input, inputPath, outputPath }: GitOptions = {},
): Promise<Buffer> {
  const { root, gitDirectory } = context.repository
  const program = findGitProgram(context)
  const inheritedEnv = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))
  const stdin = inputPath === undefined ? 'pipe' : openSync(inputPath, 'r')
  const stdout = outputPath === undefined ? 'pipe' : openSync(outputPath, 'wx', PRIVATE_FILE_MODE)
  try {
    const child = process
      .getBuiltinModule('node:child_process')
      .spawn(program, [...SAFE_OPTIONS, subcommand, ...args], {
        cwd: context.cwd ?? root,
        env: { ...Object.fromEntries(inheritedEnv), ...SAFE_ENV, GIT_DIR: gitDirectory, GIT_WORK_TREE: root },
        stdio: [stdin, stdout, 'pipe'],
        windowsHide: true,
      })
    const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS)
    const chunks: Buffer[] = []
    let [outputBytes, stderr] = [0, '']
    child.stdout?.on('data', (chunk: Buffer) => {
      outputBytes += chunk.length
      if (outputBytes > MAX_OUTPUT_BYTES) child.kill('SIGKILL')
      else chunks.push(chunk)
    })
    child.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-500)))
    // If git exits before it reads its input, the exit code reports the failure.
    child.stdin?.on('error', () => {}).end(input)
    const exitCode = await new Promise((resolve, reject) => child.on('error', reject).on('close', resolve)).finally(
      () => clearTimeout(timer),
    )
    if (exitCode === 0) return Buffer.concat(chunks)
    const cause = exitCode === null ? 'it exceeded its time or output limit' : stderr.trim().split('\n').at(-1)
    throw new Error(`git ${subcommand} failed in ${root}: ${cause}`)
  } finally {
    for (const descriptor of [stdin, stdout]) if (typeof descriptor === 'number') closeSync(descriptor)
  }
}

/** The non-empty records of git's output. */
export function splitOutput(output: Buffer, separator: '\0' | '\n'): string[] {
  const records: string[] = []
  for (let start = 0; start < output.length;) {
    const index = output.indexOf(separator, start)
    const end = index < 0 ? output.length : index
    if (end > start) records.push(decodePath(output.subarray(start, end)))
    start = end + 1
  }
  return records
}
