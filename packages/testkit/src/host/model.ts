import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { CallTranslator, readRecordedResults } from './code-mode.ts'
import { chatCompletions } from './protocols/chat-completions.ts'
import { messages as messagesProtocol } from './protocols/messages.ts'
import type { Completion, ModelProtocol } from './protocols/protocol.ts'
import type { Message, ModelRequest, Reply, Step, ToolResult } from './script.ts'
import type { HostAdapter } from './versions/adapter.ts'

// An import would also load Node's WebSocket client, which takes longer than starting Node.
const { createServer } = process.getBuiltinModule('node:http')

const PROTOCOLS = [chatCompletions, messagesProtocol]
const MARKER = /\[script [0-9a-f]{8}\]/g
const TITLE_INSTRUCTION = 'Create a concise title'

export interface Script {
  /** The prompt that selects this script, in a session or a subagent. */
  prompt: string
  requests: ModelRequest[]
  /** The tool results in the latest request. */
  readonly results: ToolResult[]
}

export interface Route {
  requests: ModelRequest[]
  remove(): void
}

/** A prompt as plain text, a script, or the steps of a new script. */
export type Task = string | Script | readonly Step[]

/** A scripted model on loopback. It serves the Chat Completions and the Messages protocol. */
export class Model {
  /** Every request received, except those for session titles. */
  readonly requests: ModelRequest[] = []
  readonly translator: CallTranslator
  readonly #recordedResultsPath: string | undefined
  readonly #scripts = new Map<string, Script & { steps: readonly Step[] }>()
  readonly #routes = new Set<Route & { matches(request: ModelRequest): boolean; steps: readonly Step[] }>()
  readonly #server = createServer((request, response) => {
    this.#handleRequest(request, response).catch((error: unknown) => {
      // The host does not retry a 400, so a script that throws ends its turn immediately.
      const body = JSON.stringify({ error: { message: `The script threw ${String(error)}` } })
      sendError(response, { status: 400, body })
    })
  })

  private constructor(adapter: HostAdapter, recordedResultsPath: string | undefined) {
    this.translator = new CallTranslator(adapter)
    this.#recordedResultsPath = recordedResultsPath
  }

  /** Without `recordedResultsPath`, a script's result for a wrapped call has the text that its program printed. */
  static async start(adapter: HostAdapter, recordedResultsPath?: string): Promise<Model> {
    const model = new Model(adapter, recordedResultsPath)
    await once(model.#server.listen(0, '127.0.0.1').unref(), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Scripts an agent's turn, one step per model request. After the last step the model replies "Done.". */
  script(steps: readonly Step[], text = 'Follow the script.'): Script {
    const marker = `[script ${randomBytes(4).toString('hex')}]`
    const requests: ModelRequest[] = []
    const script = {
      prompt: `${text} ${marker}`,
      steps,
      requests,
      get results() {
        return requests.at(-1)?.results ?? []
      },
    }
    this.#scripts.set(marker, script)
    return script
  }

  /**
   * Answers matching requests, such as a plugin's own model calls, in preference to any script. A string matches
   * anywhere in the messages. Steps are used in order and the last repeats. The newest matching route is used.
   */
  when(match: string | ((request: ModelRequest) => boolean), steps: readonly Step[]): Route {
    const matches = typeof match === 'string' ? ({ text }: ModelRequest) => text.includes(match) : match
    const route = { matches, steps, requests: [], remove: () => void this.#routes.delete(route) }
    this.#routes.add(route)
    return route
  }

  /** Returns the script for `task`. Plain text without a script marker is sent unchanged. */
  resolveScript(task: Task, text?: string): Script {
    if (typeof task !== 'string') return 'prompt' in task ? task : this.script(task, text)
    return this.#scripts.get(task.match(MARKER)?.at(-1) ?? '') ?? { prompt: task, requests: [], results: [] }
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections()
    await new Promise((resolve) => this.#server.close(resolve))
  }

  async #handleRequest(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = PROTOCOLS.find(({ path }) => incoming.url?.split('?')[0]?.endsWith(path))
    if (!protocol) return sendError(response, { status: 404 })
    const body = (await json(incoming)) as ModelRequest['body']
    const { messages, tools, reasoningEffort } = protocol.parseRequest(body)
    if (messages[0]?.text.startsWith(TITLE_INSTRUCTION)) return this.#send(response, protocol, 'Scripted session', [])

    // The host adds its own messages and runs sessions concurrently, so the order of arrival identifies nothing.
    const markers = messages.map(({ role, text }) => (role === 'user' ? text.match(MARKER) : null))
    const promptIndex = markers.findLastIndex(Boolean)
    const turnMessages = messages.slice(promptIndex + 1)
    const request: ModelRequest = {
      body,
      sessionId: incoming.headersDistinct['x-deepseek-harness-session-id']?.[0],
      messages,
      reasoningEffort,
      tools,
      text: messages.map(({ text }) => text).join('\n'),
      results: this.translator.decodeResults(getToolResults(turnMessages), () =>
        readRecordedResults(this.#recordedResultsPath),
      ),
      notices: turnMessages.filter(({ role }) => role === 'user').map(({ text }) => text),
    }
    this.requests.push(request)

    const route = [...this.#routes].findLast((candidate) => candidate.matches(request))
    // A request without tools is not the agent's, even when it quotes the agent's prompt.
    const script = tools.length > 0 ? this.#scripts.get(markers[promptIndex]?.at(-1) ?? '') : undefined
    ;(route ?? script)?.requests.push(request)
    const step = route
      ? (route.steps[route.requests.length - 1] ?? route.steps.at(-1))
      : script?.steps[turnMessages.filter(({ role }) => role === 'assistant').length]
    this.#send(response, protocol, typeof step === 'function' ? await step(request) : (step ?? 'Done.'), tools)
  }

  #send(response: ServerResponse, protocol: ModelProtocol, reply: Reply, offeredTools: string[]): void {
    if (typeof reply === 'string') return this.#send(response, protocol, { text: reply }, offeredTools)
    if ('hang' in reply) return
    if ('status' in reply) return sendError(response, reply)
    const completion: Completion =
      'text' in reply
        ? { text: reply.text, isTruncated: reply.finishReason === 'length' }
        : { calls: [reply].flat().flatMap((scriptedCall) => this.translator.encodeCall(scriptedCall, offeredTools)) }
    const body = protocol.formatResponse(completion)
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(body)
  }
}

function sendError(response: ServerResponse, { status, body, headers }: Extract<Reply, { status: number }>): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(body ?? JSON.stringify({ error: { message: `Scripted HTTP ${status}` } }))
}

/** Pairs each tool message with its call. */
function getToolResults(messages: readonly Message[]): ToolResult[] {
  const callsById = new Map(messages.flatMap(({ calls = [] }) => calls.map((call) => [call.callId, call])))
  return messages.flatMap(({ callId = '', text, isError = false }) => {
    const call = callsById.get(callId)
    return call ? { ...call, text, isError } : []
  })
}
