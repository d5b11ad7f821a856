import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { classifyCall } from '../../src/entries/shell.ts'
import {
  type BackupSelector,
  beginBackup,
  computeUndoLimits,
  finishBackup,
  formatLossNotice,
  planBackup,
  restoreBackup,
  selectBackup,
  UndoStore,
} from '../../src/undo/index.ts'
import { createTemporaryDirectory } from '../temporary-directory.ts'

/** Each entry below `directory` with its mode and content, by its path with the bytes read as Latin-1. */
export function readTree(directory, { includesGit = false } = {}) {
  const tree = {}
  const visit = (prefix) => {
    for (const name of readdirSync(Buffer.from(`${directory}/${prefix}`, 'latin1'), 'latin1')) {
      const subpath = prefix + name
      if (subpath === '.git' && !includesGit) continue
      const path = Buffer.from(`${directory}/${subpath}`, 'latin1')
      const stats = lstatSync(path)
      const mode = stats.mode.toString(8)
      if (stats.isSymbolicLink()) tree[subpath] = `symlink ${readlinkSync(path, 'latin1')}`
      else if (stats.isFile()) tree[subpath] = `${mode} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`
      else tree[subpath] = mode
      if (stats.isDirectory()) visit(`${subpath}/`)
    }
  }
  visit('')
  return tree
}

/** The disk usage of `directory` in bytes. */
export function measureDiskUsage(directory) {
  return 1024 * Number.parseInt(execFileSync('du', ['-sk', directory], { encoding: 'utf8' }))
}

/** A workspace, a home and a store in a new temporary directory. Commands really run there. */
export function createWorkspace(files = {}, limitOverrides = {}) {
  const root = createTemporaryDirectory()
  const [workspace, home] = [join(root, 'project'), join(root, 'home')]
  for (const directory of [workspace, home]) mkdirSync(directory)
  writeFileSync(
    join(home, '.gitconfig'),
    '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n',
  )
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' }
  const store = new UndoStore(join(home, '.dsh/reins/undo'), { ...computeUndoLimits(), ...limitOverrides })
  let callCount = 0

  const context = {
    root,
    workspace,
    home,
    store,
    env,
    getPath: (subpath) => join(workspace, subpath),
    readText: (subpath) => readFileSync(join(workspace, subpath), 'utf8'),
    readTree: (options?) => readTree(workspace, options),
    /** Writes files as the user did an hour ago. */
    writeFiles: (contents) => {
      for (const [subpath, content] of Object.entries<string | Buffer>(contents)) {
        const path = join(workspace, subpath)
        mkdirSync(dirname(path), { recursive: true })
        writeFileSync(path, content)
        utimesSync(path, new Date(), new Date(Date.now() - 3_600_000))
      }
    },
    /** Runs a command as the user, with no backup. Throws if it fails. */
    runShell: (command) =>
      execFileSync('bash', ['-ec', command], { cwd: workspace, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    commitAll: () => context.runShell('git init -q; git add -A; git commit -qm commit --allow-empty'),
    createCall: (command, overrides = {}) => {
      const callId = `call-${++callCount}`
      const classification = classifyCall('bash', { command }, {}, workspace)
      const pathContext = { workspace, cwd: workspace, env, local: true }
      return {
        key: callId,
        callId,
        sessionId: 'session-1',
        summary: command,
        classification,
        pathContext,
        ...overrides,
      }
    },
    planCall: (command, overrides?) => planBackup(store, context.createCall(command, overrides)),
    /** Backs up for a command and runs it, but does not finish the backup: as if the host was then killed. */
    startCall: async (command, overrides?) => {
      const call = context.createCall(command, overrides)
      const plan = await planBackup(store, call)
      const start = await beginBackup(store, call, plan)
      spawnSync('bash', ['-c', command], { cwd: workspace, env, stdio: 'ignore' })
      return { call, plan, start }
    },
    /** Runs a command as an agent's call. */
    runCall: async (command, overrides?) => {
      const { call, plan, start } = await context.startCall(command, overrides)
      const outcome = await finishBackup(store, call.key)
      return { plan, start, id: start?.id, backup: outcome?.backup, notice: outcome && formatLossNotice(outcome) }
    },
    restore: async (selector: BackupSelector = { lastInDirectory: workspace }, options = {}, paths: string[] = []) => {
      return restoreBackup(store, await selectBackup(store, selector, paths.map(context.getPath)), options)
    },
    /** The paths in a backup, relative to the workspace. */
    listPaths: (backup) => (backup?.changes ?? []).map(({ path }) => path.replace(`${workspace}/`, '')).sort(),
    /** Whether any file in the store contains `text`. */
    isInStore: (text) => spawnSync('grep', ['-rqF', text, store.directory]).status === 0,
  }
  context.writeFiles(files)
  return context
}

/** A command that runs `script`, and whose effects the classifier cannot see. */
export function createOpaqueCommand({ root }, script) {
  const path = join(root, `script-${createHash('sha1').update(script).digest('hex')}`)
  writeFileSync(path, `#!/bin/bash\n${script}\n`, { mode: 0o755 })
  return path
}

export function createFiles(count, getPath, getContent = (index) => `content ${index}\n`) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [getPath(index), getContent(index)]))
}
