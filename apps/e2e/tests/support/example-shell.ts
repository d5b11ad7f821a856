import { chmodSync, cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { createHome } from '@dsh-reins/testkit'
import { execa } from 'execa'
import { getCachePath } from '../../../../packages/testkit/src/host/cache.ts'
import { ROOT } from '../../../../scripts/release/workspace.ts'

export const BINS = {
  reins: join(ROOT, 'apps/cli/dist/index.js'),
  'reins-gateway': join(ROOT, 'apps/gateway/dist/index.js'),
  'dsh-test': join(ROOT, 'packages/testkit/dist/cli.js'),
}

/**
 * The environment that the docs' examples run in: a temporary home with dsh, the built packages and offline package
 * managers. Its workspace is a git repository that contains a sample plugin and `tarballs/`.
 */
export async function createExampleShell(tarballs) {
  const home = await createHome()
  const { root, workspace, host } = home
  const installShim = async (name, command) =>
    chmodSync(await home.write(`bin/${name}`, `#!/bin/sh\nexec ${command} "$@"`), 0o755)
  for (const [name, file] of Object.entries({ ...BINS, dsh: host.bin })) await installShim(name, `node '${file}'`)
  await installShim('tour', `node '${ROOT}/apps/tour/src/main.ts'`)
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(join(ROOT, 'apps/e2e/node_modules/@dsh-reins'), join(root, 'node_modules/@dsh-reins'))
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(root, 'node_modules/vitest'))
  cpSync(join(import.meta.dirname, '../fixtures/notes'), workspace, { recursive: true })
  cpSync(tarballs, join(workspace, 'tarballs'), { recursive: true })

  const env = {
    ...home.env,
    PATH: [join(root, 'bin'), home.env.PATH].join(delimiter),
    NO_COLOR: '1',
    CI: process.env.CI,
    DSH_TESTKIT_CHROMIUM: process.env.DSH_TESTKIT_CHROMIUM,
    DSH_TESTKIT_CACHE: getCachePath('..'),
    DSH_TESTKIT_HOST: process.env.DSH_TESTKIT_HOST,
    npm_config_prefix: join(root, 'global'),
    npm_config_offline: 'true',
    pnpm_config_offline: 'true',
    pnpm_config_update_notifier: 'false',
  }
  const shell = execa({
    shell: 'bash',
    cwd: workspace,
    env,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
  })

  /** Runs `line` and returns its output, or throws unless it exits with 0. Sends SIGTERM once it prints `stopText`. */
  async function sh(line: string, stopText?: string) {
    const subprocess = shell(line)
    if (stopText) subprocess.all.on('data', (chunk) => String(chunk).includes(stopText) && subprocess.kill())
    const { failed, message, all } = await subprocess
    if (failed) throw new Error(message)
    return all
  }
  await sh('git init --quiet')
  return { home, sh, [Symbol.asyncDispose]: () => home.dispose() }
}
