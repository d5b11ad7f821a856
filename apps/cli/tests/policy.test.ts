import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { createAuditPath } from '../../../packages/core/tests/audit/fixtures.ts'
import { runReins } from './run-reins.ts'

function createFixture() {
  const [home, workspace] = [createAuditPath(), dirname(createAuditPath())]
  const runCommand = (...args) => runReins(args, { env: { DSH_HOME: home }, cwd: workspace })
  return { runCommand, workspace, userPolicy: join(home, 'reins/policy.yaml') }
}

it('explains a command without running it', () => {
  const { runCommand, workspace } = createFixture()
  const { stdout, status } = runCommand('explain', `touch ${workspace}/created && git push --force`)
  expect([status, existsSync(join(workspace, 'created'))]).toEqual([0, false])
  expect(stdout).toMatch(/^Verdict +ask\nKind +write, destructive\nRules +ask .*built-in rule force-push.*\nEvidence /)
})

it('prints JSON, and accepts split words and other tools', () => {
  const { runCommand } = createFixture()
  expect(JSON.parse(runCommand('explain', '--json', '--', 'grep', '-r', 'a; rm b', '.').stdout)).toMatchObject({
    kind: 'read',
    verdict: { effect: 'allow' },
  })
  expect(
    JSON.parse(runCommand('explain', '--json', '--tool', 'read', '{"file_path":".env"}').stdout).verdict.rulings,
  ).toMatchObject([{ rule: 'read-credentials' }])
})

it.each([
  [['--tool', 'bash', '{"command":"git push --force"}']],
  [['--tool', 'bash', '-'], '\ufeff{\r\n  "command": "git push --force"\r\n}\r\n'],
  [['-'], '\ufeffgit push --force\r\n'],
  [['{ "git" push --force; }']],
])('asks about the force push in %j, with input %j', (args, input) => {
  const { verdict } = JSON.parse(runReins(['explain', '--json', ...args], { input }).stdout)
  expect(verdict).toMatchObject({ effect: 'ask', rulings: [{ rule: 'force-push' }] })
})

it.each([
  [['{"command":"git push --force"}'], 'pass --tool'],
  [['{ "command" : "git push --force"'], 'pass --tool'],
  [['--tool', 'bash', '{"command":"git push --force"'], 'give the arguments as JSON'],
  [['--tool', 'bash', '{command:git push --force}'], 'give the arguments as JSON'],
  [['--tool', 'bash', 'git push --force'], 'omit --tool'],
  [['--tool', 'bash', '"git push --force"'], 'not a JSON object'],
  [['--tool', 'read', '[".env"]'], 'not a JSON object'],
])('gives no verdict for %j, whose operand has the wrong form', (args, message) => {
  expect(runReins(['explain', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
})

it.each([
  ['asc web auth login', 'forbidden', ['ASC_FORBIDDEN']],
  ['cd app && env A=1 /usr/local/bin/asc web auth login', 'forbidden', ['ASC_FORBIDDEN']],
  ['asc builds expire --build-id 1 --confirm', 'write', ['ASC_READ_ONLY']],
  ['asc apps list', 'read', []],
])('applies the command table and the ruling of asc-tools to "%s"', (command, kind, ruleIds) => {
  const { verdict, ...classification } = JSON.parse(runReins(['explain', '--json', command]).stdout)
  const ascRulings = verdict.rulings.filter(({ source }) => source === 'asc-tools')
  expect([classification.kind, ascRulings.map(({ rule }) => rule)]).toEqual([kind, ruleIds])
  expect(verdict.effect).toBe(ruleIds.length > 0 ? 'deny' : 'allow')
})

it('says that a ruling of asc-tools assumes its default settings', () => {
  expect(runReins(['explain', 'asc web auth login']).stdout).toMatch(/^Rules +deny: .*asc-tools, under its default/m)
})

it.each([
  [['explain', '--tier', 'interactive,background', 'ls'], 2],
  [['explain', '--expect', 'ask', 'rm -rf .'], 0],
  [['explain', '--expect', 'allow', 'rm -rf .'], 1],
  [['explain'], 2],
  [['explain', '--tool', 'read', '.env'], 2],
  [['explain', '--policy', 'missing.yaml', 'ls'], 3],
  [['policy', 'check'], 0],
  [['policy', 'check', 'missing.yaml'], 3],
])('%j exits with %i', (args, status) => {
  expect(createFixture().runCommand(...args).status).toBe(status)
})

it('does not treat a file as a credential merely because of the workspace path', () => {
  const kube = join(createAuditPath(), '.kube')
  const workspace = join(kube, 'charts')
  mkdirSync(workspace, { recursive: true })
  const getEffect = (file) =>
    JSON.parse(
      runReins(['explain', '--json', '--workspace', workspace, `cat ${file}`], { env: { DSH_HOME: kube } }).stdout,
    ).verdict.effect
  const files = [`${workspace}/values.yaml`, `${workspace}/.env`, `${kube}/config`, '../config']
  expect(files.map(getEffect)).toEqual(['allow', 'ask', 'ask', 'ask'])
})

it('does not write through symlinks in a cloned project', () => {
  const { runCommand, workspace } = createFixture()
  const linkTarget = join(workspace, 'link-target')
  writeFileSync(linkTarget, 'original')
  mkdirSync(join(workspace, '.reins'))
  for (const name of ['policy.schema.json', 'policy.schema.json.new', 'policy.yaml.new'])
    symlinkSync(linkTarget, join(workspace, '.reins', name))
  expect([runCommand('policy', 'init', '--project').status, readFileSync(linkTarget, 'utf8')]).toEqual([0, 'original'])
})

it('writes starter policies that are valid and take effect, and never overwrites a policy', () => {
  const { runCommand, userPolicy } = createFixture()
  expect([runCommand('policy', 'init').status, runCommand('policy', 'init', '--project').status]).toEqual([0, 0])
  const validReport = { rules: 1, examples: 3, problems: [] }
  expect(JSON.parse(runCommand('policy', 'check', '--json').stdout)).toMatchObject({
    ok: true,
    files: [
      { scope: 'user', ...validReport },
      { scope: 'project', ...validReport },
    ],
  })
  expect(runCommand('explain', '--expect', 'ask', 'npm publish').status).toBe(0)

  writeFileSync(userPolicy, '\nrule: []')
  expect(JSON.parse(runCommand('policy', 'init', '--json').stdout).created).toBe(false)
  expect(readFileSync(userPolicy, 'utf8')).toBe('\nrule: []')
  expect(runCommand('policy', 'check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${userPolicy}:2: Unknown key "rule"`),
  })
  expect(runCommand('explain', 'ls')).toMatchObject({ status: 1, stderr: expect.stringContaining(`${userPolicy}:2:`) })
})
