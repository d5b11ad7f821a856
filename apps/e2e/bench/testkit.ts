// The release gate beside the bare host commands that it has to run, on a plugin that changes every round.
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { resolveHost } from '@dsh-reins/testkit'
import { roundFigure, measureInterleaved } from './support/measure.ts'

const ROUNDS = Number(process.argv[2] ?? 6)
const testkit = join(import.meta.dirname, '../../../packages/testkit')
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'bench-testkit-'))
const plugin = join(temporaryDirectory, 'plugin')
cpSync(join(testkit, 'tests/fixtures/greeter'), plugin, { recursive: true })
const change = () => appendFileSync(join(plugin, 'index.js'), `// ${Math.random()}\n`)

// The floor stops each boot as soon as the loader has settled.
const stopper = join(temporaryDirectory, 'stop.mjs')
writeFileSync(stopper, "export const apply = (ctx) => void ctx.get('loader').await().then(() => ctx.get('appExit')(0))")
writeFileSync(join(temporaryDirectory, 'stop.yml'), JSON.stringify([{ insert: [{ id: 'stop', name: stopper }] }]))
const host = await resolveHost()

function floor(profile: string): void {
  change()
  const home = mkdtempSync(join(temporaryDirectory, 'home-'))
  const env = { PATH: process.env.PATH, HOME: home, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  const dsh = (...args: string[]) =>
    execFileSync(process.execPath, [host.bin, ...args], { cwd: home, env, stdio: 'ignore' })
  const boot = () =>
    dsh(
      '--profile',
      profile,
      '--patch',
      join(temporaryDirectory, 'stop.yml'),
      ...(profile === 'web' ? ['--no-open', '--port', '0'] : []),
    )
  const tarball = join(home, 'plugin.tgz')
  execFileSync('pnpm', ['pack', '--out', tarball], { cwd: plugin, env })
  dsh('plugin', '--profile', profile, 'add', tarball)
  dsh('--profile', profile, '--dump-config')
  boot()
  dsh('plugin', '--profile', profile, 'remove', 'dsh-greeter')
  boot()
}

function gate(...flags: string[]): void {
  change()
  execFileSync(process.execPath, [join(testkit, 'dist/cli.js'), plugin, '--dsh', host.version, ...flags], {
    cwd: temporaryDirectory,
    stdio: 'ignore',
  })
}

try {
  const ms = await measureInterleaved(ROUNDS, {
    baseFloor: () => floor('base'),
    webFloor: () => floor('web'),
    quick: () => gate(),
    full: () => gate('--suite', 'full'),
  })
  const row = (time: number, against: object = {}) => ({ 'wall s': roundFigure(time / 1000), ...against })
  console.table({
    'bare commands, base profile': row(ms.baseFloor),
    'bare commands, web profile': row(ms.webFloor),
    'dsh-test, quick (web profile)': row(ms.quick, {
      '× base': roundFigure(ms.quick / ms.baseFloor),
      '× web': roundFigure(ms.quick / ms.webFloor),
    }),
    'dsh-test, full': row(ms.full, { '× quick': roundFigure(ms.full / ms.quick) }),
  })
} finally {
  rmSync(temporaryDirectory, { recursive: true, force: true })
}
