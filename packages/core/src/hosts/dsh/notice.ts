import { randomUUID } from 'node:crypto'
import type { Notice } from '../../gate/notifier.ts'
import { redact } from '../../redact/redact.ts'
import { createTextBlocks } from '../../types/tool-result.ts'
import { escapeControlCharacters } from '../../util/text.ts'
import type { Agent } from './types.ts'

export { type Notifier, printRedactedWarning } from '../../gate/notifier.ts'

/** The host's limit on the line that the web app displays for a notice. */
const MAX_SUMMARY_CHARS = 120

/** Adds a row to an agent's conversation. `source` is the plugin's name, which labels the row. */
export function showNotice(agent: Agent, source: string, { text, forModel }: Notice): void {
  const line = escapeControlCharacters(redact(text))
  const summary = line.length > MAX_SUMMARY_CHARS ? `${line.slice(0, MAX_SUMMARY_CHARS - 1).toWellFormed()}…` : line
  try {
    agent.inject({
      id: randomUUID(),
      role: 'user',
      content: createTextBlocks(forModel),
      source: { kind: source, form: 'notice', summary },
    })
  } catch {
    // From dsh 0.2 on, an agent that is closing rejects input. Nobody would read the row.
  }
}
