import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { HttpTransport, parseLoginUrl } from '../../../packages/testkit/src/host/transport.ts'

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url))
const options = { stdin: 'ignore', env: { NO_COLOR: '1', DEEPSEEK_API_KEY: '', BROWSER: 'true' } } as const

it('runs to the end with no key and no input, and verifies its own audit trail', async () => {
  const { stdout } = await execa(process.execPath, [MAIN], options)
  for (const part of [
    'are scripted',
    'read → allow',
    '→ ask',
    '→ deny',
    '[REDACTED:',
    'Sync notes between devices.',
    'The log is intact',
  ]) {
    expect(stdout).toContain(part)
  }
})

// Elsewhere, opening the page cannot be turned off.
it.runIf(process.platform === 'linux')('serves the web app until it is stopped, and then leaves nothing', async () => {
  const child = execa(process.execPath, [MAIN, '--web'], {
    ...options,
    env: { ...options.env, DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: '' },
  })
  let stdout = ''
  child.stdout.on('data', (chunk) => (stdout += chunk))
  try {
    await expect.poll(() => stdout, { timeout: 100_000 }).toContain('Ctrl-C')
    const transport = new HttpTransport(parseLoginUrl(stdout))
    expect(await (await transport.fetch('/')).text()).toContain('<html')
  } finally {
    child.kill('SIGINT')
  }
  expect((await child).exitCode).toBe(0)
  expect(existsSync(/Policy: (\S+)\/reins/.exec(stdout)[1])).toBe(false)
})
