// Programs and patches on the real host, in code mode. Every file that they could change is in the temporary home.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, createHome } from '@dsh-reins/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { ACP, existsInWorkspace, SECRET } from './support/home.ts'

const CONFIG = `token: ${SECRET}\n`
const POLICY = 'rules: [{ id: no-marker, effect: deny, match: { command: touch marker } }] # project policy\n'

let home, web
beforeAll(async () => {
  home = await createHome({
    plugins: [ACP],
    codeMode: true,
    files: {
      'workspace/.env': 'NAME=private-name\n',
      'workspace/config.yaml': CONFIG,
      'workspace/.reins/policy.yaml': POLICY,
    },
  })
  web = await home.web()
})
afterAll(() => home?.dispose())

const createProgram = (code) => call('run_code', { description: 'Test', code })
const readWorkspaceFile = (name) => readFileSync(join(home.workspace, name), 'utf8')

async function runPrograms(...programs) {
  const session = await web.session()
  const { prompts, results } = await session.run(programs.map(createProgram), { approve: false })
  return { reasons: prompts.map(({ reason }) => reason), texts: results.map(({ text }) => text) }
}

it('asks before a program reads a credential file, also through a module that an earlier program imported', async () => {
  const { reasons, texts } = await runPrograms(
    "const fs = await import('node:fs'); console.log(fs.readFileSync('.env' as string, 'utf8'))",
    "const files = await import('node:fs')",
    "console.log(files.readFileSync('.env', 'utf8'))",
  )
  expect(reasons).toEqual([expect.stringContaining('read-credentials'), expect.stringContaining('read-credentials')])
  expect(texts.join()).not.toContain('private-name')
})

it('applies a command rule to child_process', async () => {
  const { texts } = await runPrograms("(await import('node:child_process')).execSync('touch marker')")
  expect(texts[0]).toContain('no-marker')
  expect(existsInWorkspace(home, 'marker')).toBe(false)
})

it('does not ask about a program that reads the policy through a tool', async () => {
  const { reasons, texts } = await runPrograms(
    "console.log(JSON.stringify(await tools.read({ file_path: '.reins/policy.yaml' })))",
  )
  expect(reasons).toEqual([])
  expect(texts[0]).toContain('project policy')
})

it('denies a patch that deletes the policy, or that writes a placeholder over a secret', async ({ skip }) => {
  const applyPatch = (body) =>
    `await tools.apply_patch({ input: ['*** Begin Patch', ${body}, '*** End Patch'].join('\\n') }).catch((error) => console.log(error.message))`
  const { texts } = await runPrograms(
    applyPatch("'*** Delete File: .reins/policy.yaml'"),
    `const shown = JSON.stringify(await tools.read({ file_path: 'config.yaml' })).match(/\\[REDACTED.*?\\]/)[0]
    ${applyPatch("'*** Add File: config.yaml', '+token: ' + shown")}`,
  )
  skip(texts[0].includes('apply_patch is not a function'), 'This dsh version has no apply_patch.')
  expect(texts).toEqual([expect.stringContaining('reins-files'), expect.stringContaining('over a real secret')])
  expect([readWorkspaceFile('.reins/policy.yaml'), readWorkspaceFile('config.yaml')]).toEqual([POLICY, CONFIG])
})
