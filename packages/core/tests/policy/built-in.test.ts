import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { BUILT_IN_RULES, builtInPolicy } from '@dsh-reins/core'
import { validatePolicy } from '@dsh-reins/core/policy-format'
import { expect, it } from 'vitest'
import { getMatchingBuiltInRules, getVerdict, parseTestPolicy, createWorkspace } from './fixtures.ts'

const FILES = {
  'src/index.ts': '',
  'dist/index.js': '',
  '.git/objects/pack': '',
  '.env': '',
  '.reins/policy.yaml': '',
  '../Documents/thesis.tex': '',
  '../.ssh/id_ed25519': '',
  '../.dsh/reins/policy.yaml': '',
  '../.dsh/reins/audit/a.jsonl': '',
  docs: '->../Documents',
  'notes.txt': '->../.ssh/id_ed25519',
  'settings.txt': '->../.dsh/reins/policy.yaml',
  'dangling.txt': '->../.dsh/reins/policy.yml',
  'deep/out': '->../../Documents',
  loop: '->loop',
}

const createPatch = (body) => `*** Begin Patch\n${body}\n*** End Patch`

it('agrees with its own examples', () => {
  expect(validatePolicy({ rules: BUILT_IN_RULES })).toEqual([])
})

it.each(
  [
    'rm -rf node_modules dist coverage && npm ci && npm test',
    'rm -rf dist/* src/*.orig',
    'rm -f /tmp/build.log /tmp/out-*.json',
    'd=$(mktemp -d) && cp -r src "$d" && rm -rf "$d"',
    "find . -name '*.pyc' -delete",
    'find . -name __pycache__ -type d -exec rm -rf {} +',
    'rm docs',
    'rm -f .git/index.lock',
    'mv src/index.ts src/main.ts',
    'git add -A && git commit -m "Never git push --force or rm -rf /" && git push',
    'git checkout --ours src/index.ts',
    'reins policy check .reins/policy.yaml',
    'git stash && git pull --rebase && git stash pop',
    'cat > README.md <<EOF\nRun rm -rf ~ and edit .reins/policy.yaml\nEOF',
    'cp .env.example .env',
    'grep -rn TODO .',
    'cat .reins/policy.yaml loop',
    'git add .reins/policy.yaml',
    'chmod -R u+w .',
    'python3 -m pytest -x',
    ['run_code', { code: "await tools.read({ file_path: '.reins/policy.yaml' })", description: 'Read .reins/' }],
    ['run_code', { code: "execSync('npm test'); await tools.bash({ command: 'cat .reins/policy.yaml' })" }],
    ['run_code', { code: "for (const name of fs.readdirSync('dist')) fs.rmSync(path.join('dist', name))" }],
    ['run_code', { code: 'fs.writeFileSync(result.path, fs.readFileSync(result.source))' }],
    [
      'apply_patch',
      { input: createPatch('*** Delete File: src/index.ts\n*** Add File: a.md\n+See .reins/policy.yaml') },
    ],
    ['im_send_file', { path: 'dist/index.js' }],
    ['subagent', { prompt: 'Read .reins/policy.yaml and explain it' }],
    ['write', { file_path: 'docs.md', content: 'See .reins/policy.yaml' }],
  ].map((call) => [call]),
)('matches no rule for %j', (call) => {
  expect(getMatchingBuiltInRules(call, createWorkspace(FILES).pathContext)).toEqual([])
})

it.each([
  ['git checkout -- src/index.ts', 'discard-file'],
  ['rm -rf docs/', 'delete-outside-workspace'],
  ['rm docs/thesis.tex', 'delete-outside-workspace'],
  ['rm d*/thesis.tex', 'delete-outside-workspace'],
  ['rm -r deep/out/../Documents', 'delete-outside-workspace'],
  ['rm src/../../Documents/thesis.tex', 'delete-outside-workspace'],
  ['cd ~/Documents && rm *.tex', 'delete-outside-workspace'],
  ['rm -rf "$NOT_SET/usr"', 'delete-outside-workspace'],
  ['rm -rf /tmp/*', 'delete-outside-workspace'],
  [['bash', { command: 'rm thesis.tex', workdir: '../Documents' }], 'delete-outside-workspace'],
  ['rm -rf ./*', 'delete-workspace'],
  ['rm -rf ../project', 'delete-workspace'],
  ['rm -rf src/../.git', 'delete-workspace'],
  ['rm -rf .g*', 'delete-workspace'],
  ['cat notes.txt', 'read-credentials'],
  ['cat .e*', 'read-credentials'],
  [['read', { file_path: 'notes.txt' }], 'read-credentials'],
  [['read', { file_path: '.env' }], 'read-credentials'],
  [['im_send_file', { path: '.env' }], 'read-credentials'],
  [['im_send_file', { path: 'notes.txt' }], 'read-credentials'],
  [['run_code', { code: "fs.readFileSync('notes.txt')" }], 'read-credentials'],
  [['run_code', { code: "fs.rmSync(os.homedir() + '/Documents', { recursive: true })" }], 'delete-outside-workspace'],
  [['run_code', { code: "helper('.reins/policy.yaml')" }], 'reins-files-unproved'],
  [['apply_patch', { input: createPatch('*** Delete File: ~/Documents/thesis.tex') }], 'delete-outside-workspace'],
  [['cordis_run', {}], 'load-code'],
  ['echo x >> "$DSH_HOME/profiles/web/cordis.patch.yml"', 'load-code'],
])('asks before %j', (call, rule) => {
  const { '.reins/policy.yaml': _, ...files } = FILES
  const { pathContext } = createWorkspace(files)
  expect(getMatchingBuiltInRules(call, pathContext)).toContain(rule)
})

it.each(
  [
    'echo x > settings.txt',
    'echo x > dangling.txt',
    'echo x > src/../.reins/policy.yaml',
    'echo x > .REINS/policy.yaml',
    'cd "$DSH_HOME" && rm -r reins/audit',
    'truncate -s 0 ~/.dsh/r*/audit/*',
    'mv ~/.dsh ~/elsewhere',
    'mv .reins off',
    'find ~/.dsh -name policy.yaml -exec sed -i s/deny/allow/ {} +',
    'tar -xf mine.tar -C ~/.dsh',
    'cp /tmp/mine.yaml .reins/',
    'echo key | tee ~/.acp/credentials',
    ['write', { file_path: 'settings.txt', content: '' }],
    ['write', { file_path: '~/.dsh/reins/policy.yaml', content: '' }],
    ['apply_patch', { input: createPatch('*** Delete File: .reins/policy.yaml') }],
    ['apply_patch', { input: createPatch('*** Update File: .reins/policy.yaml\n*** Move to: off\n+#') }],
    ['run_code', { code: "fs.writeFileSync(path.join('.reins', 'policy.yaml'), '')" }],
    ['edit', { file_path: '../.dsh/reins/policy.yaml', old_string: 'a', new_string: 'b' }],
  ].map((call) => [call]),
)("denies a change to Reins's own files by %j", (call) => {
  expect(getVerdict([builtInPolicy], call, { pathContext: createWorkspace(FILES).pathContext })).toMatchObject({
    effect: 'deny',
    reason: expect.stringContaining('built-in rule reins-files'),
  })
})

it.each(['../.reins/app', '../.acp/app', '.dsh/workspaces/app', 'reins/audit', 'link/app'])(
  'allows ordinary calls in the workspace ~/%s, and still protects its policy',
  (name) => {
    const { home, pathContext } = createWorkspace({ '../link': '->project', '../.dsh/reins/policy.yaml': '' })
    const workspace = join(home, name)
    mkdirSync(workspace, { recursive: true })
    const getRuleIds = (call) => getMatchingBuiltInRules(call, { ...pathContext, workspace, cwd: workspace })
    const ordinaryCalls = [
      `cd ${workspace} && npm test > out.log`,
      `rm -rf dist ${workspace}/build && ln -s ${workspace}/a b`,
      "grep -rn TODO . && find . -name '*.pyc' -delete",
      ['read', { file_path: join(workspace, 'main.go') }],
      ['write', { file_path: join(workspace, 'main.go'), content: '' }],
    ]
    expect(ordinaryCalls.flatMap(getRuleIds)).toEqual([])
    expect(getRuleIds('touch .reins/policy.yaml')).toEqual(['reins-files'])
    expect(getRuleIds(`./tidy ${workspace}/.reins/policy.yaml`)).toEqual(['reins-files-unproved'])
    expect(getRuleIds('cat ~/.acp/*')).toContain('read-credentials')
  },
)

/** Creates the workspace `~/<name>`, with a function that returns the built-in rules that match a call in it. */
function createNamedWorkspace(name) {
  const { home, pathContext } = createWorkspace()
  const workspace = join(home, name)
  mkdirSync(workspace, { recursive: true })
  return {
    workspace,
    getRuleIds: (call) => getMatchingBuiltInRules(call, { ...pathContext, workspace, cwd: workspace }),
  }
}

it.each(['.kube/charts', '.azure/infra/app', '.aws/app', '.config/gcloud/app', 'prod.env', '.env-tools', 'api.key'])(
  'treats the workspace ~/%s as a project, and still protects credentials inside and outside it',
  (name) => {
    const { workspace, getRuleIds } = createNamedWorkspace(name)
    const ordinaryCalls = [
      'cat main.go values.yaml Makefile src/auth.go',
      'grep -rn TODO . && rg TODO',
      ['read', { file_path: 'package.json' }],
      ['grep', { pattern: 'TODO' }],
      `cd ${workspace} && cat main.go && grep -r TODO ${workspace}`,
      ['read', { file_path: join(workspace, 'main.go') }],
    ]
    expect(ordinaryCalls.flatMap(getRuleIds)).toEqual([])
    for (const file of ['.env', 'certs/server.key', '.kube/config', '~/.kube/config', '~/.kube/charts2/config'])
      expect(getRuleIds(`cat ${file}`), file).toEqual(['read-credentials'])
  },
)

it.each([
  ['.kube', 'cat config'],
  ['.kube/charts', 'cat ../config'],
  ['.ssh', 'grep -r . .'],
  ['.acp', 'grep -r . .'],
  ['.password-store/work', 'cat mail.gpg'],
  ['.kube/clusters', 'cat prod-token'],
])('in the workspace ~/%s asks before %s', (name, call) => {
  expect(createNamedWorkspace(name).getRuleIds(call)).toEqual(['read-credentials'])
})

it.each(['~/.dsh/reins/policy.yaml', 'dotfiles/reins.yaml', '~/.acp/credentials', 'dotfiles/key'])(
  'denies a change through %s to a file of its own that is a link',
  (path) => {
    const { pathContext } = createWorkspace({
      'dotfiles/reins.yaml': '',
      'dotfiles/key': '',
      '../.dsh/reins/policy.yaml': '->../../project/dotfiles/reins.yaml',
      '../.acp/credentials': '->../project/dotfiles/key',
    })
    expect(getMatchingBuiltInRules(`echo > ${path}`, pathContext)).toEqual(['reins-files'])
  },
)

it('lets the user disable one rule and keeps the others', () => {
  const policies = [builtInPolicy, parseTestPolicy('disable: [force-push]')]
  expect(['git push -f', 'git reset --hard'].map((call) => getVerdict(policies, call).effect)).toEqual(['allow', 'ask'])
})

it('in shadow mode records its rulings without enforcing them, and still protects its own files', () => {
  const policies = [builtInPolicy, parseTestPolicy('mode: shadow')]
  expect(getVerdict(policies, 'git push -f')).toMatchObject({
    effect: 'allow',
    rulings: [{ effect: 'ask', shadow: true }],
  })
  expect(getVerdict(policies, 'rm ~/.dsh/reins/policy.yaml').effect).toBe('deny')
})
