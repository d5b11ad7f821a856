// The host's tools truncate long output before the gate receives it, and the redactor cannot recognise part of a secret.

/** The most characters that are removed at one truncation point. */
const MAX_DROPPED_CHARS = 256
const WORD = String.raw`[^\s"',<>\]\x7f-\uffff]`
const LAST_WORD = new RegExp(`${WORD}*$`)
const FIRST_LINE = new RegExp(String.raw`^(?:.{0,${MAX_DROPPED_CHARS}}\n|${WORD}{0,${MAX_DROPPED_CHARS}})`)

// Each marker matches only at the position where the host puts it, so a file that quotes one is left unchanged.
const TRUNCATED_LINE = /\.\.\. \(line truncated to \d+ chars\)$/
const CLIPPED =
  /<response clipped><NOTE>To save on context[^<]{0,300}<\/NOTE>(?:\n(?:\[|The persistent ).{0,200}){0,2}$/
const SCROLLED = /^(?:.{0,200}\n)?<response clipped><NOTE>The beginning[^<]{0,300}<\/NOTE>\n/
const DROPPED = /\n\[some output was dropped from memory.*(?:\n\[.*){0,2}$/

function dropWordBefore(marker: RegExp, text: string): string {
  const index = text.search(marker)
  if (index < 0) return text
  const from = Math.max(0, index - MAX_DROPPED_CHARS)
  return text.slice(0, from) + text.slice(from, index).replace(LAST_WORD, '') + text.slice(index)
}

/** Removes the whole line, because the key that identifies a secret may be in the truncated part. */
function dropLineAt(index: number, text: string): string {
  return text.slice(0, index) + text.slice(index).replace(FIRST_LINE, '')
}

function expandInText(text: string): string {
  const scrolled = SCROLLED.exec(text)
  return dropWordBefore(CLIPPED, scrolled ? dropLineAt(scrolled[0].length, text) : text)
}

interface Stream {
  text: string
  truncated: boolean
}
interface Fields {
  lines?: { text: string }[]
  stdout?: Stream
  stderr?: Stream
  text?: string
  output?: string
}

function expandInStream(stream: Stream): Stream {
  return stream.truncated ? { ...stream, text: dropLineAt(0, stream.text) } : stream
}

function expandInJobOutput(fields: Fields, key: 'text' | 'output'): Fields | undefined {
  const text = fields[key]
  return typeof text === 'string' && DROPPED.test(text) ? { ...fields, [key]: dropLineAt(0, text) } : undefined
}

/** Expands each truncation in a built-in tool's value to a whole word or line. Returns `value` itself if it has none. */
export function expandTruncation(tool: string, value: unknown): unknown {
  const isShell = tool === 'bash' || tool === 'pwsh'
  if (typeof value === 'string') return isShell || tool === 'str_replace_editor' ? expandInText(value) : value
  const fields = Object(value) as Fields
  const { lines, stdout, stderr } = fields
  if (tool === 'read' && Array.isArray(lines) && lines.some((line) => TRUNCATED_LINE.test(line.text)))
    return { ...fields, lines: lines.map((line) => ({ ...line, text: dropWordBefore(TRUNCATED_LINE, line.text) })) }
  if (isShell && stdout && stderr && (stdout.truncated || stderr.truncated))
    return { ...fields, stdout: expandInStream(stdout), stderr: expandInStream(stderr) }
  // From dsh 0.2 on, a shell call that times out becomes a job, and returns what it has printed so far.
  if (isShell) return expandInJobOutput(fields, 'output') ?? value
  return tool === 'job_output' ? (expandInJobOutput(fields, 'text') ?? value) : value
}
