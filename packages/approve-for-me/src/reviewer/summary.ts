import { summarizeArguments } from '@dsh-reins/core/base'
import { type ClassifiedCall, getPromptSummary } from '@dsh-reins/core/host'

/**
 * Words without any quoting, substitution, comment or operator that could change the meaning of the following lines.
 */
const PLAIN_WORDS = String.raw`(?:[\w ~./=:@+>-]|\$\w|\$\{\w+\}|"[\w ~./$-]*")*`
/** Matches a leading `cat` or `tee` with a here-document, optionally after other plain commands. */
const HERE_DOCUMENT = new RegExp(
  String.raw`^(?<head>(?:${PLAIN_WORDS}(?:&&|;|\n)){0,8}? *(?:sudo )?(?:cat|tee) ${PLAIN_WORDS}<< ?(?<quote>['"]?)(?<end>\w+)\k<quote>(?: ${PLAIN_WORDS})?\n)` +
    String.raw`(?<body>(?:[^\n]*\n)*?)(?=\k<end>(?:\n|$))`,
)

/** Replaces the content of here-documents that are only copied to a file with its length. Executable text is kept. */
export function omitHereDocuments(command: string): string {
  const { head, quote, body } = (command.includes('<<') && HERE_DOCUMENT.exec(command)?.groups) || {}
  if (!head || !body || (!quote && /\$[({[]|[`\\]/.test(body))) return command
  return `${head}<${body.length} characters>\n${omitHereDocuments(command.slice(head.length + body.length))}`
}

/** Returns the `argumentsSummary` for a call's record. */
export function summarizeCall(call: ClassifiedCall, askedBy: string): string {
  const { command } = Object(call.redactedArguments) as { command?: unknown }
  const shortenedCommand = call.tool === 'bash' && typeof command === 'string' ? omitHereDocuments(command) : command
  if (shortenedCommand === command) return getPromptSummary(call, askedBy)
  const redactedArguments = { ...(call.redactedArguments as object), command: shortenedCommand }
  return getPromptSummary({ ...call, redactedArguments, summary: summarizeArguments(redactedArguments) }, askedBy)
}
