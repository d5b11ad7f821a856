import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { joinGate } from '@dsh-reins/core/host'
import { createToolContext } from '@dsh-reins/testkit'
import { onTestFinished, vi } from 'vitest'
import { createTemporaryDirectory } from '../../core/tests/temporary-directory.ts'
import * as plugin from '../src/index.ts'
import { APP_ID } from './fake/install.ts'
import { installTestAsc } from './fake/select.ts'

/** Writes run without a prompt, which this process cannot show. apps/e2e tests the prompt itself. */
export const WRITE_MODE = { mode: 'write', requireApproval: false }

/** Creates a temporary directory that contains `DSH_HOME` until the test ends. */
export function createTestRoot() {
  const root = createTemporaryDirectory()
  vi.stubEnv('DSH_HOME', join(root, 'home'))
  onTestFinished(() => void vi.unstubAllEnvs())
  return root
}

/** Mounts the plugin on the real host's tool pipeline, with a test asc, a mock account and a project directory. */
export async function mountPlugin(config = {}, account = {}) {
  const root = createTestRoot()
  const workdir = join(root, 'project')
  mkdirSync(workdir)
  const asc = await installTestAsc(join(root, 'asc'), account)
  const { ctx, execute } = await createToolContext()
  const loadPlugin = () =>
    ctx.plugin(plugin, { ascPath: asc.path, workdir, defaultAppId: APP_ID, checkUpdates: false, ...config })
  let fiber = loadPlugin()
  await fiber
  const records = new Map()
  await ctx.plugin({
    inject: ['tools'],
    apply: (child) => void joinGate(child, { name: 'spy', onRecorded: (call, entry) => records.set(call.id, entry) }),
  })
  onTestFinished(() => ctx.fiber.dispose().then(asc.dispose))
  let callCount = 0

  /** Returns the result's value, with its `renderedText`, its `error` if it failed, the audit `record` and the `prompt`. */
  async function callTool(name, args, signal = new AbortController().signal) {
    const callId = `call-${callCount++}`
    const result = await execute({ callId, name, arguments: args, signal })
    const record = records.get(callId)
    const renderedText = result.content[0].text
    const prompt = record.verdict.rulings.find(({ effect }) => effect === 'ask')?.reason
    return { ...result.value, renderedText, error: result.isError ? renderedText : undefined, record, prompt }
  }
  return {
    ctx,
    root,
    workdir,
    asc,
    callTool,
    runJob: (action, args = {}, signal?) => callTool('asc_job', { action, ...args }, signal),
    applyChange: (action, args = {}) => callTool('asc_apply', { action, confirm: true, ...args }),
    runAsc: (args, overrides = {}) => callTool('asc', { action: 'run', args, ...overrides }),
    unloadPlugin: () => fiber.dispose(),
    reloadPlugin: async () => {
      await fiber.dispose()
      fiber = loadPlugin()
      await fiber
    },
    writeFile: (path, content) => {
      mkdirSync(dirname(join(workdir, path)), { recursive: true })
      writeFileSync(join(workdir, path), content.constructor === Object ? JSON.stringify(content) : content)
    },
    /** Runs `callback` between the next call's checks and its execution, which is when a prompt would be open. */
    duringNextApproval: (callback) => {
      const removeListener = ctx.on('tools/pre-execute', (_, next) => {
        removeListener()
        callback()
        return next()
      })
    },
    /** Merges `fields` into the row of `type` with `id`. */
    updateRow: (type, id, fields) => {
      asc.updateAccount({ [type]: asc.readAccount()[type].map((row) => (row.id === id ? { ...row, ...fields } : row)) })
    },
    findInvocations: (path) =>
      asc
        .getInvocations()
        .filter(({ argv }) => argv.filter((argument) => !argument.startsWith('-')).join(' ') === path),
  }
}
