// Installs the packed testkit as a user would, and runs it on every plugin under packages/, itself included.
// DSH_TESTKIT_HOST selects the host. Arguments are passed to each run, as in `pnpm gate --suite full`.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pack } from '../packages/testkit/src/index.ts'
import './default-host.ts'
import { captureOutput, PLUGINS, ROOT } from './release/workspace.ts'

// Ctrl-C also reaches the child process. Wait for it to exit, then delete `project`.
process.on('SIGINT', () => {})
const project = mkdtempSync(join(tmpdir(), 'reins-gate-'))
const failedPlugins: string[] = []
try {
  writeFileSync(join(project, 'package.json'), '{}')
  captureOutput('pnpm', ['add', await pack(join(ROOT, 'packages/testkit')), '--prefer-offline'], { cwd: project })
  for (const plugin of PLUGINS) {
    console.log(`\n## ${plugin.directory}\n`)
    const args = [plugin.directory, '--config', join(plugin.directory, 'dsh-testkit.yaml'), ...process.argv.slice(2)]
    const { status } = spawnSync(join(project, 'node_modules/.bin/dsh-test'), args, { cwd: ROOT, stdio: 'inherit' })
    if (status !== 0) failedPlugins.push(plugin.directory)
    if (status === null || status > 128) break
  }
} finally {
  rmSync(project, { recursive: true, force: true })
}
console.log(
  failedPlugins.length > 0 ? `\nNot passed: ${failedPlugins.join(', ')}` : `\nAll ${PLUGINS.length} plugins pass.`,
)
process.exitCode = failedPlugins.length > 0 ? 1 : 0
