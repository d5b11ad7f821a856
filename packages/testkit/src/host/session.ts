import type { NestedResult } from './code-mode.ts'
import type { Task } from './model.ts'
import type { Person, Prompt } from './prompts.ts'
import { call, type Content, getContentText, type ModelRequest, type ToolResult } from './script.ts'
import type { HostAdapter, SessionEvent } from './versions/adapter.ts'
import type { Web } from './web.ts'

const POLL_INTERVAL_MS = 250

export interface Turn {
  /** The model's last text. */
  text: string
  /** Why the turn ended: `completed`, `aborted`, `error`, `blocked` or `max-tokens`. */
  end: string
  results: ToolResult[]
  /** Prompts shown for this session during the turn. */
  prompts: Prompt[]
  /** User-role messages that the host or a plugin gave the model after the prompt. */
  notices: string[]
  requests: ModelRequest[]
  events: SessionEvent[]
}

export interface TurnOptions extends Person {
  /** The user's message, when the task is a list of steps. */
  text?: string
}

type ToolCallData = { callId: string; name: string; arguments: string }
type NestedResultData = { parentCallId: string; subCallId: string; content: Content; isError: boolean }
type AssistantMessageData = { message: { content: { type: string; text?: string }[] } }

const getEventData = <T>(events: readonly SessionEvent[], type: string) =>
  events.filter((event) => event.type === type).map(({ data }) => data as T)

/** The results of the model's direct calls in `events`. */
export function getLoggedResults(events: readonly SessionEvent[], adapter: HostAdapter): ToolResult[] {
  const callsById = new Map(getEventData<ToolCallData>(events, 'tool/call').map((data) => [data.callId, data]))
  return getEventData<SessionEvent['data']>(events, 'tool/result').flatMap((data) => {
    const { toolCallId: callId, content, isError = false } = adapter.parseToolResult(data)
    const toolCall = callsById.get(callId)
    if (!toolCall) return []
    return { callId, ...call(toolCall.name, JSON.parse(toolCall.arguments)), text: getContentText(content), isError }
  })
}

/** The results of the calls that programs made in `events`. */
export const getLoggedNestedResults = (events: readonly SessionEvent[], adapter: HostAdapter): NestedResult[] =>
  getEventData<NestedResultData>(events, adapter.nestedResultEventType).map(
    ({ parentCallId, subCallId, content, isError }) => ({
      parentCallId,
      callId: subCallId,
      text: getContentText(content),
      isError,
    }),
  )

/** A session of a running web host. */
export class Session {
  readonly id: string
  readonly cwd: string
  readonly #web: Web

  constructor(web: Web, id: string, cwd: string) {
    this.#web = web
    this.id = id
    this.cwd = cwd
  }

  /** Sends a prompt and waits for its turn to end. `approve` and `answer` respond to the prompts of that turn. */
  async run(task: Task, { text, ...person }: TurnOptions = {}): Promise<Turn> {
    const web = this.#web
    const script = web.model.resolveScript(task, text)
    const firstPromptIndex = web.prompts.length
    const lastSeq = (await web.api.readEvents(this.id, { maxMessages: 1 })).events.at(-1)?.seq ?? -1
    web.personBySession.set(this.id, { ...web.person, ...person })
    try {
      const events = await this.#runTurn(lastSeq, script.prompt)
      await web.waitForOutcomes()
      const content = getEventData<AssistantMessageData>(events, 'assistant/message').at(-1)?.message.content
      return {
        text: getContentText(content?.filter(({ type }) => type === 'text')),
        end: getEventData<{ reason: { kind: string } }>(events, 'turn/end').at(-1)?.reason.kind ?? 'aborted',
        results: web.model.translator.decodeResults(getLoggedResults(events, web.adapter), () =>
          getLoggedNestedResults(events, web.adapter),
        ),
        prompts: web.prompts.slice(firstPromptIndex).filter(({ sessionId }) => sessionId === this.id),
        notices: script.requests.at(-1)?.notices ?? [],
        requests: script.requests,
        events,
      }
    } finally {
      web.personBySession.delete(this.id)
    }
  }

  /** Runs a slash command, such as `/permission read-only`. */
  async command(line: string): Promise<{ kind: 'success' | 'error'; text: string }> {
    const execution = await this.#web.api.executeCommand(this.id, line)
    if (!execution) throw new Error(`The host has no command for "${line}".`)
    return { kind: execution.result.kind, text: execution.result.text ?? '' }
  }

  /** Cancels the running turn, as the Stop button does. */
  async cancel(): Promise<void> {
    await this.#web.api.cancelTurn(this.id)
  }

  /** The session log, or the part after `afterSeq`. */
  async events(afterSeq = -1): Promise<SessionEvent[]> {
    let events: SessionEvent[] = []
    for (let hasMore = true; hasMore;) {
      const page = await this.#web.api.readEvents(this.id, { maxMessages: 20, beforeSeq: events[0]?.seq })
      events = [...page.events, ...events]
      hasMore = page.hasMore && (events[0]?.seq ?? -1) > afterSeq
    }
    return events.filter(({ seq }) => seq > afterSeq)
  }

  async #isRunning(): Promise<boolean> {
    return (await this.#web.api.listSessions()).some(({ sessionId, running }) => sessionId === this.id && running)
  }

  /** Sends `text`, and returns the events from `lastSeq`, exclusive, to the end of the turn. */
  async #runTurn(lastSeq: number, text: string): Promise<SessionEvent[]> {
    const { api, emitter } = this.#web
    let wakeUp = Promise.withResolvers<void>()
    const failure = Promise.withResolvers<never>()
    // The race below reports a failure during the turn. One that occurs after the turn is ignored.
    failure.promise.catch(() => {})
    const onTurnEnd = (sessionId: string) => sessionId === this.id && wakeUp.resolve()
    emitter.on('turnEnd', onTurnEnd).on('failure', failure.reject)
    // A disconnected client receives no events, so it polls.
    const pollTimer = setInterval(() => wakeUp.resolve(), POLL_INTERVAL_MS)
    try {
      await api.sendPrompt(this.id, text)
      for (;;) {
        await Promise.race([failure.promise, wakeUp.promise])
        wakeUp = Promise.withResolvers()
        const events = await this.events(lastSeq)
        const startIndex = events.findIndex(({ type }) => type === 'turn/start')
        if (startIndex < 0) continue
        const endIndex = events.findIndex(({ type }, index) => type === 'turn/end' && index > startIndex)
        if (endIndex >= 0) return events.slice(0, endIndex + 1)
        // A turn that is cancelled before the model's first byte may log no `turn/end`.
        if (events.some(({ type }) => type === 'step/end') && !(await this.#isRunning()))
          return await this.events(lastSeq)
      }
    } finally {
      clearInterval(pollTimer)
      emitter.off('turnEnd', onTurnEnd).off('failure', failure.reject)
    }
  }
}
