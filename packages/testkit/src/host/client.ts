import { EventEmitter } from 'node:events'
import { getPromptResponse, type Person, type Prompt, type PromptResponse } from './prompts.ts'
import { callRpc, HttpTransport } from './transport.ts'
import type { HostAdapter, HostListener, Subscription, WebApi } from './versions/adapter.ts'

/** A client of the web host, on the web app's own protocol. */
export class Client {
  /** Every prompt shown to this client. A prompt that is shown again after a reconnect is listed once. */
  readonly prompts: Prompt[] = []
  /** The host's origin. */
  readonly url: string
  /** The URL that the host printed. A browser that opens it is logged in. */
  readonly loginUrl: string
  readonly adapter: HostAdapter
  readonly api: WebApi
  /** Emits `turnEnd` with a session id, and `failure` when a callback of a `Person` throws or the host exits. */
  readonly emitter = new EventEmitter<{ turnEnd: [string]; failure: [unknown] }>().setMaxListeners(0)
  /** Overrides of `person`, by session id. */
  readonly personBySession = new Map<string, Person>()
  person: Person = {}
  /** Whether a page may also answer prompts. */
  protected hasPage = false
  readonly #transport: HttpTransport
  readonly #promptsById = new Map<string, Prompt>()
  readonly #outcomeUpdates = new Map<string, Promise<void>>()
  #subscription: Subscription | undefined

  constructor(loginUrl: string, adapter: HostAdapter) {
    this.loginUrl = loginUrl
    this.url = new URL(loginUrl).origin
    this.adapter = adapter
    this.#transport = new HttpTransport(loginUrl)
    this.api = adapter.createWebApi(this.#transport)
  }

  get connected(): boolean {
    return this.#subscription?.isOpen ?? false
  }

  /** Opens the event streams, as a page does when it loads. Open prompts are shown again. */
  async connect(): Promise<void> {
    if (this.connected) return
    const subscribing: Promise<Subscription> = this.api.subscribe({
      onPrompt: (id, prompt, respond) => {
        if (!this.#promptsById.has(id)) this.prompts.push(prompt)
        const listedPrompt = this.#promptsById.getOrInsert(id, prompt)
        this.#answerPrompt(listedPrompt, subscribing, respond).catch((error: unknown) => {
          this.emitter.emit('failure', error)
        })
      },
      onPromptClosed: (id, outcome) => this.#outcomeUpdates.set(id, this.#setOutcome(id, outcome)),
      onTurnEnd: (sessionId) => this.emitter.emit('turnEnd', sessionId),
    })
    this.#subscription = await subscribing
  }

  /** Closes the event streams, as closing the page does. Requests still work, but nobody receives prompts. */
  async disconnect(): Promise<void> {
    await this.#subscription?.close()
  }

  /** Calls a method of the host's API, or of a plugin's own `channel`, and returns its value. */
  rpc<T = unknown>(method: string, payload: unknown = {}, channel = '/api'): Promise<T> {
    return callRpc<T>(this.#transport, method, payload, channel)
  }

  /** Sends an HTTP request to `path` on the host, with the cookie and `Origin` header of a logged-in page. */
  fetch(path: string, init?: RequestInit): Promise<Response> {
    return this.#transport.fetch(path, init)
  }

  /** Resolves when every prompt that has closed so far has its `outcome`. */
  async waitForOutcomes(): Promise<void> {
    await Promise.all(this.#outcomeUpdates.values())
  }

  async #answerPrompt(
    prompt: Prompt,
    subscribing: Promise<Subscription>,
    respond: (response: PromptResponse) => Promise<void>,
  ): Promise<void> {
    const response = await getPromptResponse(this.personBySession.get(prompt.sessionId) ?? this.person, prompt)
    if (response && (await subscribing).isOpen) await respond(response)
  }

  async #setOutcome(id: string, pendingOutcome: Parameters<HostListener['onPromptClosed']>[1]): Promise<void> {
    // The outcome is unknown if the host exits before its log can be read.
    const reportedOutcome = await Promise.resolve(pendingOutcome).catch(() => undefined)
    // Without a page, only the host can have closed a prompt that this client did not answer.
    const outcome = reportedOutcome ?? (this.hasPage ? undefined : 'cancelled')
    const prompt = this.#promptsById.get(id)
    if (prompt && outcome) prompt.outcome = outcome
  }
}
