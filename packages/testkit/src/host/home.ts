import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, realpath, rename, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'
import { getCachePath, getOrCreateCacheEntry, removeTree } from './cache.ts'
import { formatRecorderPlugin } from './code-mode.ts'
import type { Host } from './install.ts'
import { createLayout, getIsolatedEnv, type Layout, toPath } from './layout.ts'
import { Model, type Task } from './model.ts'
import { pack } from './pack.ts'
import { getPnpmEnv, getToolPath } from './pnpm.ts'
import {
  type Env,
  findProcessesByEnv,
  type ManagedProcess,
  type ProcessResult,
  runOrThrow,
  sendSignal,
  type SpawnOptions,
  startProcess,
} from './process.ts'
import type { Person } from './prompts.ts'
import { type HostOptions, resolveHost } from './resolve.ts'
import type { ModelRequest, ToolResult } from './script.ts'
import { getSettingsPatches, type Settings } from './settings.ts'
import { parseLoginUrl } from './transport.ts'
import type { HostAdapter, Patch } from './versions/adapter.ts'
import { getHostAdapter } from './versions/index.ts'
import { Web } from './web.ts'

const RECORDER_ROW_ID = 'dsh-testkit-recorder'

/** Changes to a row. `config` replaces the row's whole config. */
export type RowPatch = Omit<Patch, 'id'>

export interface HomeOptions extends HostOptions {
  /** Built plugin directories or tarballs, in bundle order. */
  plugins?: readonly (string | URL)[]
  rows?: Record<string, RowPatch>
  /** Test plugins by row id: the source text of an ES module, or its file. */
  inline?: Record<string, string | URL | { file: string | URL }>
  /** Added to the host's environment, which inherits only PATH. `undefined` removes a variable. */
  env?: Env
  settings?: Settings
  /** The permission preset that sessions start with. */
  permission?: string
  /** Whether tools are offered through `run_code`. The default is the host's own. */
  codeMode?: boolean | undefined
  /** Initial files by path relative to the root, such as `workspace/a.txt` or `dsh-home/reins/policy.yaml`. */
  files?: Record<string, string>
  /** Creates the home outside the system temporary directory, which the host's sandbox leaves writable. */
  outsideTemp?: boolean
}

export interface RunOptions {
  env?: Env | undefined
  cwd?: string | undefined
  /** Overrides the home's `codeMode` for this process. */
  codeMode?: boolean | undefined
}

export interface HeadlessRun extends ProcessResult {
  results: ToolResult[]
  notices: string[]
  requests: ModelRequest[]
}

// Host packages resolve only from files under `profiles`.
const getInlinePath = (id: string) => `dsh-home/profiles/.inline/${id}.mjs`

/** Creates a temporary home for a real dsh, with a scripted model. Call `dispose()` to delete it. */
export async function createHome(options: HomeOptions = {}): Promise<Home> {
  const [host, tarballs] = await Promise.all([resolveHost(options), Promise.all((options.plugins ?? []).map(pack))])
  const parent = options.outsideTemp ? getCachePath('homes') : tmpdir()
  await mkdir(parent, { recursive: true })
  const layout = await createLayout(await realpath(await mkdtemp(join(parent, 'dsh-home-'))))
  const recordedResultsPath = join(layout.root, 'nested-results.jsonl')
  const model = await Model.start(getHostAdapter(host.version), recordedResultsPath)
  const inline = { ...options.inline, [RECORDER_ROW_ID]: formatRecorderPlugin(recordedResultsPath) }
  const home = new Home(host, layout, model, tarballs, { ...options, inline })
  const permission = options.permission && { permission: { defaultPreset: options.permission } }
  await home.setSettings({ ...permission, ...options.settings })
  for (const [path, text] of Object.entries(options.files ?? {})) await home.write(path, text)
  for (const [id, source] of Object.entries(inline)) {
    if (typeof source === 'string') await home.write(getInlinePath(id), source)
  }
  await home.setRows(options.rows ?? {})
  return home
}

export class Home implements Layout {
  readonly root: string
  readonly dshHome: string
  readonly userHome: string
  readonly workspace: string
  readonly host: Host
  readonly model: Model
  /** The environment that the host runs in. */
  readonly env: Env
  readonly #adapter: HostAdapter
  readonly #codeMode: boolean | undefined
  readonly #tarballs: string[]
  readonly #inlineRows: { id: string; name: string }[]
  readonly #rows: Record<string, RowPatch> = {}
  readonly #settings: Settings = {}
  readonly #profileCopies = new Map<string, Promise<void>>()
  readonly #children: Pick<ManagedProcess, 'stop'>[] = []

  constructor(host: Host, layout: Layout, model: Model, tarballs: string[], options: HomeOptions) {
    this.root = layout.root
    this.dshHome = layout.dshHome
    this.userHome = layout.userHome
    this.workspace = layout.workspace
    this.host = host
    this.model = model
    this.#adapter = getHostAdapter(host.version)
    this.#codeMode = options.codeMode
    this.#tarballs = tarballs
    this.#inlineRows = Object.entries(options.inline ?? {}).map(([id, source]) => ({
      id,
      name:
        typeof source === 'string'
          ? join(this.root, getInlinePath(id))
          : resolve(toPath(source instanceof URL ? source : source.file)),
    }))
    this.env = {
      PATH: getToolPath(),
      ...getIsolatedEnv(layout),
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: `${model.url}/search`,
      ...options.env,
    }
  }

  /** Writes a file at `path`, relative to the root, and returns its absolute path. */
  async write(path: string, text: string): Promise<string> {
    const file = resolve(this.root, path)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text)
    return file
  }

  /** Patches rows in `$DSH_HOME/cordis.patch.yml`. A running web host applies the change asynchronously. */
  async setRows(rows: Record<string, RowPatch>): Promise<void> {
    const patches = Object.entries(Object.assign(this.#rows, rows)).map(([id, patch]) => ({ id, ...patch }))
    const temporaryPath = await this.write('patch.tmp', JSON.stringify([{ insert: this.#inlineRows }, ...patches]))
    await rename(temporaryPath, join(this.dshHome, 'cordis.patch.yml'))
  }

  /** Replaces sections of the host's settings, for the hosts that are started afterwards. */
  async setSettings(settings: Settings): Promise<void> {
    Object.assign(this.#settings, settings)
    const { defaultSettings } = this.#adapter
    if (!defaultSettings) return
    await this.write('dsh-home/settings.yaml', JSON.stringify({ ...defaultSettings, ...this.#settings }))
  }

  /** Runs one task in the `headless` profile, which has nobody to answer prompts. */
  async headless(task: Task, options: RunOptions & { text?: string } = {}): Promise<HeadlessRun> {
    const script = this.model.resolveScript(task, options.text)
    const result = await this.dsh('headless', [script.prompt], options)
    const { requests, results } = script
    return { ...result, results, requests, notices: requests.at(-1)?.notices ?? [] }
  }

  /** Boots the `web` profile and connects a client, unless `connect` is false. Throws if a row fails to load. */
  async web(options: RunOptions & Person & { connect?: boolean } = {}): Promise<Web> {
    const { connect = true, env, cwd, codeMode, ...person } = options
    const loginUrl = Promise.withResolvers<string>()
    const onOutput = ({ stdout }: { stdout: string }) => {
      const url = parseLoginUrl(stdout)
      if (url) loginUrl.resolve(url)
    }
    const argv = await this.getArgv('web', ['--no-open', '--port', '0'], { codeMode })
    const child = this.#startProcess(argv, { env, cwd, onOutput })
    void child.exited.then(({ stderr }) => loginUrl.reject(new Error(`The web host did not boot.\n${stderr}`)))
    const { model, workspace } = this
    const web = new Web({ loginUrl: await loginUrl.promise, adapter: this.#adapter, child, model, workspace })
    web.person = person
    this.#children.push(web)
    // After a round trip, the warnings that the host printed before its URL have been read.
    await (connect ? web.connect() : web.api.listSessions())
    if (this.#adapter.hasInactiveRows(child.output.stderr)) {
      throw new Error(`The web host did not load every row.\n${(await web.stop()).stderr}`)
    }
    return web
  }

  /** Runs `dsh --profile <profile> ...args` until it exits. */
  async dsh(profile: string, args: readonly string[], options: RunOptions = {}): Promise<ProcessResult> {
    return this.#startProcess(await this.getArgv(profile, args, options), options).exited
  }

  /** Prepares `profile`, and returns the command that `dsh(profile, args)` runs, for a test that spawns it itself. */
  async getArgv(profile: string, args: readonly string[], options: RunOptions = {}): Promise<string[]> {
    await this.#prepareProfile(profile)
    const argv = [process.execPath, this.host.bin, '--profile', profile]
    // The host refuses `--patch` together with this flag.
    if (args.includes('--dump-default-config')) return [...argv, ...args]
    const addPatches = async (patches: Patch[]) => {
      if (patches.length > 0)
        argv.push('--patch', await this.write(`patches/${randomUUID()}.json`, JSON.stringify(patches)))
    }
    await addPatches(this.#adapter.getPatches(profile, options.codeMode ?? this.#codeMode))
    if (!this.#adapter.defaultSettings && Object.keys(this.#settings).length > 0) {
      const spawnOptions = { cwd: this.workspace, env: this.env }
      const configDump = await runOrThrow('dsh --dump-config failed.', [...argv, '--dump-config'], spawnOptions)
      await addPatches(await getSettingsPatches(this.#settings, configDump))
    }
    return [...argv, ...args]
  }

  /** Runs `dsh plugin --profile <profile> ...args`, such as `remove <package>`, and throws if it fails. */
  async plugin(profile: string, args: readonly string[]): Promise<void> {
    await this.#prepareProfile(profile)
    await this.#runPluginCommand(this.dshHome, profile, args)
  }

  /** Stops every process that was started in this home, and deletes the home. */
  async dispose(): Promise<void> {
    await Promise.all(this.#children.map((child) => child.stop()))
    for (const pid of findProcessesByEnv(`HOME=${this.userHome}`)) sendSignal(pid, 'SIGKILL')
    await this.model.close()
    await removeTree(this.root)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose()
  }

  #startProcess(argv: string[], { cwd = this.workspace, env, onOutput }: SpawnOptions): ManagedProcess {
    const child = startProcess(argv, { cwd, env: { ...this.env, ...env }, onOutput })
    this.#children.push(child)
    return child
  }

  async #runPluginCommand(dshHome: string, profile: string, args: readonly string[]): Promise<void> {
    const argv = [process.execPath, this.host.bin, 'plugin', '--profile', profile, ...args]
    const env = {
      ...getPnpmEnv(),
      DSH_HOME: dshHome,
      DSH_TELEMETRY_DISABLED: '1',
      pnpm_config_store_dir: getCachePath('store'),
    }
    await runOrThrow(`dsh plugin ${args.join(' ')} failed.`, argv, { env })
  }

  #prepareProfile(profile: string): Promise<void> {
    return this.#profileCopies.getOrInsertComputed(profile, () => this.#copyProfile(profile))
  }

  /** Copies a cached profile, which the real `dsh plugin add` creates once for each list of tarballs. */
  async #copyProfile(profile: string): Promise<void> {
    const subpath = join('profiles', profile)
    if (this.#tarballs.length === 0 || existsSync(join(this.dshHome, subpath))) return
    const key = computeSha256(JSON.stringify([this.host.bin, this.host.version, profile, this.#tarballs])).slice(0, 24)
    const cachedHome = await getOrCreateCacheEntry('profiles', key, async (dshHome) => {
      // One command per tarball, because pnpm sorts the packages of a single command by name.
      for (const tarball of this.#tarballs) await this.#runPluginCommand(dshHome, profile, ['add', tarball])
    })
    await cp(join(cachedHome, subpath), join(this.dshHome, subpath), { recursive: true, verbatimSymlinks: true })
  }
}
