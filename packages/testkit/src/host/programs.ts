import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { execaSync } from 'execa'
import which from 'which'

/** The absolute path of the first of `names` that is executable, on PATH or in `extraDirectories`. */
function findProgram(names: readonly string[], extraDirectories: readonly string[] = []): string | undefined {
  const path = [process.env.PATH ?? [], extraDirectories].flat().join(delimiter)
  return names.map((name) => which.sync(name, { path, nothrow: true })).find((match) => match !== null)
}

function findPostgres(): string | undefined {
  // Debian keeps the server's programs off PATH.
  const debian = '/usr/lib/postgresql'
  const directories = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []
  return findProgram(['initdb'], directories)
}

function findBubblewrap(): string | undefined {
  const path = findProgram(['bwrap'])
  const args = ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']
  return path && !execaSync(path, args, { reject: false }).failed ? path : undefined
}

const findChromium = () =>
  process.env.DSH_TESTKIT_CHROMIUM ||
  findProgram(
    ['google-chrome', 'chromium', 'chromium-browser', 'Google Chrome', 'Chromium'],
    ['/Applications/Google Chrome.app/Contents/MacOS', '/Applications/Chromium.app/Contents/MacOS'],
  )

const PROGRAMS = {
  chromium: [findChromium, 'Chromium is not installed (DSH_TESTKIT_CHROMIUM can name its binary)'],
  bubblewrap: [findBubblewrap, 'bubblewrap is not installed, or may not create namespaces'],
  docker: [
    () => (process.getuid?.() === 0 && findProgram(['docker']) ? findProgram(['dockerd'], ['/usr/sbin']) : undefined),
    'a private Docker daemon needs docker, dockerd and root',
  ],
  postgres: [findPostgres, 'the PostgreSQL server is not installed'],
} as const

export type Program = keyof typeof PROGRAMS

/** The path of Chromium, `bwrap`, `dockerd` or PostgreSQL's `initdb`, when it is usable here. */
export const locate = (program: Program): string | undefined => PROGRAMS[program][0]()

/** For `describe.skipIf(lacks('chromium'))`: prints why a suite is skipped, and throws instead under `CI=true`. */
export function lacks(...programs: Program[]): boolean {
  const reasons = programs.filter((program) => !locate(program)).map((program) => PROGRAMS[program][1])
  if (reasons.length === 0) return false
  if (process.env.CI === 'true') throw new Error(`This suite may not be skipped in CI, but ${reasons.join(', and ')}.`)
  process.stderr.write(`Skipping a suite: ${reasons.join(', and ')}.\n`)
  return true
}
