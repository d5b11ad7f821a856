import { bash, createHome } from '@dsh-reins/testkit'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { ACP, readCallRecords, ROOT, SECRET } from '../support/home.ts'

const node24 = process.env.REINS_NODE_24
const isSkipped = !node24 && process.env.CI !== 'true'
if (isSkipped) console.warn('Skipping the Node 24 smoke test: set REINS_NODE_24 to the path of a Node 24 executable.')

it.skipIf(isSkipped)("loads the three runtime plugins on the desktop app's Node 24", async () => {
  expect((await execa(node24, ['--version'])).stdout).toMatch(/^v24\./)
  await using home = await createHome({
    plugins: [ACP, new URL('packages/asc-tools', ROOT), new URL('packages/approve-for-me', ROOT)],
    permission: 'approve-for-me',
    files: { 'workspace/notes.txt': 'draft' },
  })
  const commands = [`echo ${SECRET}`, 'rm notes.txt', 'asc auth token', 'git push --force']
  const script = home.model.script(commands.map((command) => bash(command)))
  const [, ...args] = await home.getArgv('headless', [script.prompt])
  await execa(node24, args, { cwd: home.workspace, env: home.env, extendEnv: false, stdin: 'ignore' })

  const [redacted, deleted, forbidden, reviewed] = readCallRecords(home)
  expect([redacted.redacted, deleted.outcome]).toEqual([true, 'succeeded'])
  expect(forbidden.verdict.rulings).toContainEqual(expect.objectContaining({ rule: 'ASC_FORBIDDEN' }))
  expect(reviewed.notes['approve-for-me'].reviews).toHaveLength(1)
})
