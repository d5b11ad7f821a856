import { type ContentBlock, getSessionEvents, type Session, type SessionEvent } from '@dsh-reins/core/host'
import { createCallStep, type TranscriptStep, createUserStep } from './prompt.ts'

interface EventData {
  source?: { kind: string }
  content?: readonly ContentBlock[]
  name?: string
  args?: string
  callId?: string
  subCallId?: string
  arguments?: unknown
}

/** The session log stores arguments as the text that the model sent, which may not be valid JSON. */
function parseArguments(args: unknown): unknown {
  try {
    return typeof args === 'string' ? JSON.parse(args) : args
  } catch {
    return args
  }
}

/** Checks `source.kind`, because notices, instruction files, goal rounds and summaries are user-role messages too. */
function toTranscriptStep({ type, data }: SessionEvent): TranscriptStep | undefined {
  const event = data as EventData
  if (type === 'user/message' && event.source?.kind === 'user') {
    return createUserStep(
      (event.content ?? []).map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n'),
    )
  }
  // The argument of `/goal` may be the only thing that the user types in a session.
  if (type === 'command/run' && event.source?.kind === 'user' && event.name === 'goal')
    return createUserStep(`/goal${event.args ?? ''}`)
  // In code mode, the program is a `tool/call` event, and each call that it makes is a `…-dispatch-start` event.
  if (type !== 'tool/call' && !type.endsWith('-dispatch-start')) return undefined
  return {
    ...createCallStep(event.name ?? '', () => parseArguments(event.arguments)),
    callId: event.subCallId ?? event.callId ?? '',
  }
}

/** The user messages and tool calls of one session. It never contains tool output or assistant text. */
export class Transcript {
  userMessageCount = 0
  readonly #steps: TranscriptStep[] = []
  #readEventCount = 0

  /** Reads the events that were appended to the session's log since the last update. */
  update(session: Session): void {
    const events = getSessionEvents(session)
    for (; this.#readEventCount < events.length; this.#readEventCount++) {
      const step = toTranscriptStep(events[this.#readEventCount] as SessionEvent)
      if (step) this.#steps.push(step)
      if (step?.author === 'user') this.userMessageCount++
    }
  }

  /** Returns every step except the call under review. */
  getStepsExcept(callId: string): TranscriptStep[] {
    const index = this.#steps.findLastIndex((step) => step.callId === callId)
    return index < 0 ? this.#steps : this.#steps.toSpliced(index, 1)
  }
}
