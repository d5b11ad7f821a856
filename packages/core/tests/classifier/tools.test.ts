import { describe, expect, it } from 'vitest'
import { classifyCall, isCredentialFile, writtenText } from '../../src/index.ts'

describe('classifyCall', () => {
  it.each([
    ['bash', { command: 'ls' }, 'read'],
    ['bash', { command: 7 }, 'unknown'],
    ['bash', { command: 'ls', workdir: 7 }, 'unknown'],
    ['bash', { command: 'ls', sandbox_permissions: 'danger-full-access' }, 'read'],
    ['pwsh', { command: 'ls' }, 'unknown'],
    ['read', { file_path: 'a.ts' }, 'read'],
    ['read', null, 'unknown'],
    ['glob', { pattern: '**/.env' }, 'read'],
    ['grep', { pattern: 'x', include: '*.ts' }, 'read'],
    ['grep', { pattern: 'x', path: ['.env'] }, 'unknown'],
    ['write', { file_path: 'a', content: '' }, 'local-write'],
    ['edit', { file_path: '.env', old_string: 'a', new_string: 'b' }, 'local-write'],
    ['str_replace_editor', { command: 'view', path: '/a' }, 'read'],
    ['str_replace_editor', { command: 'insert', path: '/a' }, 'local-write'],
    ['str_replace_editor', { command: 'undo', path: '/a' }, 'unknown'],
    ['todo_write', { todos: [] }, 'read'],
    ['todo_write', 'todos', 'unknown'],
    ['terminal_send', { sessionId: 'a', text: 'ls' }, 'unknown'],
    ['plugin_manager', { action: 'list_plugins' }, 'read'],
    ['cordis_define', {}, 'local-write'],
    ['run_code', { code: 1 }, 'unknown'],
    ['im_send', { text: 'Done' }, 'write'],
    ['schedule_edit', { id: 'a', action: 'update' }, 'local-write'],
    ['document_render', { input: 'a.docx' }, 'read'],
    ['apply_patch', {}, 'unknown'],
    ['constructor', {}, 'unknown'],
  ])('%s %j is %s', (tool, args, kind) => {
    expect(classifyCall(tool, args).kind).toBe(kind)
  })

  it.each([
    ['read', { file_path: '/home/me/.aws/credentials' }, 'read-credentials'],
    ['grep', { pattern: '.', path: '/home/me/.ssh' }, 'read-credentials'],
    ['grep', { pattern: '.', include: '*.{ts,pem}' }, 'read-credentials'],
    ['bash', { command: 'cat credentials', workdir: '/home/me/.aws' }, 'read-credentials'],
    ['cordis_run', { pluginId: 'a', packageId: 'b', mode: 'run' }, 'load-code'],
    ['plugin_manager', { action: 'set_plugin', target: 'acp' }, 'load-code'],
    ['terminal_send', { sessionId: 'a', text: 'git push -f' }, 'force-push'],
    ['cordis_run', null, 'load-code'],
    ['read', { file_path: '~/.aws/credentials' }, 'read-credentials'],
    ['im_send_file', { path: '.env' }, 'read-credentials'],
    ['lsp', { file_path: '.env', operation: 'hover' }, 'read-credentials'],
    ['document_convert', { input: '~/.ssh/id_rsa', format: 'txt' }, 'read-credentials'],
    ['web_search', { image: { source: 'server.key' } }, 'read-credentials'],
    ['stagehand_navigate', { url: 'file:///home/me/%2Eenv' }, 'read-credentials'],
    ['read_mcp_resource', { server: 'files', uri: 'file:///home/me/.netrc' }, 'read-credentials'],
    ['web_fetch', { url: 'https://example.com' }, 'network'],
  ])('%s %j has the hazard %s', (tool, args, hazard) => {
    expect(classifyCall(tool, args).evidence).toContainEqual(expect.objectContaining({ hazard }))
  })

  it('gives paths from the working directory, and takes those of file tools literally', () => {
    expect(classifyCall('bash', { command: 'rm a', workdir: '../x' }).paths).toEqual([
      { path: '../x/a', access: 'delete' },
    ])
    expect(classifyCall('write', { file_path: 'app/[id]/$x*.ts', content: '' }).paths).toEqual([
      { path: 'app/[id]/$x*.ts', access: 'write' },
    ])
  })
})

it.each([
  ['write', { file_path: 'a', content: 'new' }, 'new'],
  ['edit', { file_path: 'a', old_string: 'old', new_string: 'new' }, 'new'],
  ['str_replace_editor', { command: 'create', path: 'a', file_text: 'new' }, 'new'],
  ['str_replace_editor', { command: 'insert', path: 'a', new_str: 'new' }, 'new'],
  ['bash', { command: 'echo new > a' }, 'echo new > a'],
  ['read', { file_path: 'a' }, ''],
  ['write', null, ''],
])('finds the text that %s would write in %j', (tool, args, expected) => {
  expect(writtenText(tool, args)).toBe(expected)
})

describe('isCredentialFile', () => {
  const splitPaths = (text: string) => text.split(/\s+/)

  it('knows credentials by name or location', () => {
    const paths =
      splitPaths(String.raw`.env api/.env.production prod.env .ENV .env.local.bak /home/me/.ssh/deploy /home/me/.ssh id_ed25519
      /home/me/.aws/credentials /home/me/.aws/x/../credentials /root/.kube/config .npmrc .git-credentials .netrc .docker/config.json
      AuthKey_1.p8 tls/server.key /home/me/.acp/proxy-key /home/me/.dsh/.credentials.yaml /proc/1/environ C:\Users\me\.ssh\id_rsa`)
    expect(paths.filter((path) => !isCredentialFile(path))).toEqual([])
  })

  it('excludes public keys, templates and similar names', () => {
    const paths =
      splitPaths(`.env.example .env.local.sample /home/me/.ssh/id_rsa.pub /home/me/.ssh/known_hosts /home/me/.ssh/config
      src/env.ts .env.d.ts src/credentials.ts docs/keys.md fullchain.pem config.json .env/bin/activate /home/me/.ssh/../notes.txt
      .aws/task-definition.json /proc/cpuinfo`)
    expect(paths.filter(isCredentialFile)).toEqual([])
  })
})

it.each([
  ['/home/u/.kube/charts', 'cat $W/main.go $W/*.go; cd $W && grep -r x . $W', 'read'],
  ['/work/prod.env', 'grep -r x $W', 'read'],
  ['/home/u/.kube/charts', 'cat $W/.env', 'unknown'],
  ['/home/u/.kube/charts', 'cat $W/.en*', 'unknown'],
  ['/home/u/.kube/charts', 'cat $W/../config', 'unknown'],
  ['/home/u/.kube/charts', 'cat $W-old/config', 'unknown'],
  ['/home/u/.kube', 'cat $W/config', 'unknown'],
  ['/home/u', 'grep -r x $W', 'unknown'],
])('in the workspace %s, %s is %s', (workspace, text, kind) => {
  const command = text.replaceAll('$W', workspace)
  expect(classifyCall('bash', { command }, {}, workspace).kind).toBe(kind)
  expect(classifyCall('bash', { command }).kind).toBe('unknown')
})
