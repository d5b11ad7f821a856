import type { Browser, BrowserContextOptions, Locator } from 'playwright-core'
import { type AppPage, launchChromium, newPage } from './browser.ts'
import { Client } from './client.ts'
import type { Model } from './model.ts'
import type { ManagedProcess, ProcessOutput, ProcessResult } from './process.ts'
import { Session } from './session.ts'
import type { HostAdapter } from './versions/adapter.ts'

export interface SessionOptions {
  /** The workspace directory. The default is the home's workspace. */
  cwd?: string
  /** A permission preset: `read-only`, `workspace-write`, `danger-full-access`, or one that a plugin adds. */
  permission?: string
  /** Selects the agent preset that offers tools through `run_code`, or the one that offers them directly. */
  codeMode?: boolean | undefined
  /** The id of one of the host's agent presets, such as `standard` or `minimal`. It overrides `codeMode`. */
  agentPreset?: string
}

export interface WebOptions {
  /** The result of `parseLoginUrl`. */
  loginUrl: string
  adapter: HostAdapter
  child: Pick<ManagedProcess, 'output' | 'exited' | 'stop'>
  model: Model
  workspace: string
}

export interface SessionPage extends AppPage {
  session: Session
  /** The message input. */
  composer: Locator
}

/** A running web host, and a client of it. */
export class Web extends Client {
  readonly model: Model
  readonly #child: WebOptions['child']
  readonly #workspace: string
  #browser: Promise<Browser> | undefined

  constructor({ loginUrl, adapter, child, model, workspace }: WebOptions) {
    super(loginUrl, adapter)
    this.model = model
    this.#child = child
    this.#workspace = workspace
    void child.exited.then(({ exitCode, signal, stderr }) => {
      this.emitter.emit('failure', new Error(`The host exited (${signal ?? exitCode}) during the turn.\n${stderr}`))
    })
  }

  /** What the host has printed so far. */
  get output(): ProcessOutput {
    return this.#child.output
  }

  /** Creates a session in a workspace. */
  async session({ cwd = this.#workspace, permission, codeMode, agentPreset }: SessionOptions = {}): Promise<Session> {
    if (codeMode !== undefined) agentPreset ??= codeMode ? this.adapter.codeModePreset : 'standard'
    const session = new Session(this, await this.api.createSession(cwd, agentPreset), cwd)
    const result = permission === undefined ? undefined : await session.command(`/permission ${permission}`)
    if (result?.kind === 'error') throw new Error(`Cannot choose the preset "${permission}": ${result.text}`)
    return session
  }

  /**
   * Opens the web app in Chromium on `session`, or on a new one, and waits until it accepts input. This client then
   * leaves prompts to the page, unless `person` is set or `run` is given callbacks.
   */
  async open({ session, ...options }: { session?: Session } & BrowserContextOptions = {}): Promise<SessionPage> {
    this.#browser ??= launchChromium()
    const [browser, pageSession] = await Promise.all([this.#browser, session ?? this.session()])
    this.hasPage = true
    this.person = { approve: () => undefined, answer: () => undefined, ...this.person }
    const localStorage = [{ name: 'dsh.sessions.current', value: JSON.stringify({ sessionId: pageSession.id }) }]
    const storageState = { cookies: [], origins: [{ origin: this.url, localStorage }] }
    const { page, errors } = await newPage(browser, { storageState, ...options })
    await page.goto(this.loginUrl)
    const composer = page.locator(this.adapter.composerSelector).first()
    await composer.waitFor({ state: 'attached' }).catch((cause: unknown) => {
      throw new Error(`The web app did not become ready.\n${errors.join('\n')}`, { cause })
    })
    return { page, errors, composer, session: pageSession }
  }

  /** Shuts the host down gracefully. The home remains, and can boot again. */
  async stop(): Promise<ProcessResult> {
    // `open` has already reported a browser that failed to launch.
    await (await this.#browser?.catch(() => undefined))?.close()
    await this.disconnect()
    return this.#child.stop()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop()
  }
}
