import { truncateMiddle } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import type { AscCli, CommandResult } from '../../cli/asc-cli.ts'
import type { Failure } from '../../cli/failure.ts'
import { joinSentences } from '../../util/format.ts'
import { getText } from '../../util/json.ts'
import { hasUserContent, removeEmailAddresses, sanitizeResponse, USER_CONTENT_WARNING } from './sanitize.ts'
import { summarizeCommandResult } from './summary.ts'
import { fitData, getMaxResultBytes, getTruncationHint } from './truncation.ts'
import type { Outcome, ToolResult } from './types.ts'

const STDERR_TAIL_CHARS = 1200

export function createFailureOutcome({ errorClass, message, hint }: Failure): Outcome {
  return { ok: false, summary: message, errorClass, hint }
}

/** Creates the result of an action that does not correspond to a single asc command. */
export function createLocalResult(outcome: Outcome, startTime: number, data?: unknown): ToolResult {
  return { ...outcome, exitCode: null, command: '', durationMs: Math.round(performance.now() - startTime), data }
}

async function fitText(cli: AscCli, rawText: string): Promise<Pick<ToolResult, 'text' | 'truncated' | 'spillPath'>> {
  const text = redact(rawText).trim()
  const byteLength = Buffer.byteLength(text)
  if (byteLength <= getMaxResultBytes(cli)) return { text: text || undefined }
  const maxChars = Math.floor((getMaxResultBytes(cli) * text.length) / byteLength)
  return {
    text: truncateMiddle(text, maxChars),
    truncated: true,
    spillPath: await cli.spillFiles.saveText(text, 'txt'),
  }
}

/** Converts the result of one command to a redacted tool result within the size limit. */
export async function createToolResult(cli: AscCli, result: CommandResult): Promise<ToolResult> {
  const { failure, path, stdout, stderr } = result
  const isUserContent = hasUserContent(path) && stdout !== ''
  // `status --until` prints one object per poll. Keep the last state and the outcome.
  const data = path === 'status' && Array.isArray(result.data) ? result.data.slice(-2) : result.data
  const payload =
    data === undefined
      ? await fitText(cli, isUserContent ? removeEmailAddresses(stdout) : stdout)
      : await fitData(cli, sanitizeResponse(data, isUserContent))
  const truncationHint = getTruncationHint(payload)
  const hint = joinSentences(
    failure?.hint,
    truncationHint,
    getText(data, 'links', 'next') && 'More pages exist: raise the limit, or paginate.',
    isUserContent && USER_CONTENT_WARNING,
  )
  return {
    ok: !failure,
    summary: summarizeCommandResult(result),
    errorClass: failure?.errorClass,
    hint: hint || undefined,
    exitCode: result.exitCode,
    command: result.command,
    durationMs: result.durationMs,
    ...payload,
    ...(truncationHint && Buffer.byteLength(stdout) > cli.config.maxOutputBytes && { truncated: true }),
    ...(result.exceededTimeoutMs && { timedOut: true }),
    ...(result.aborted && { aborted: true }),
    stderrTail: redact(stderr).trim().slice(-STDERR_TAIL_CHARS).toWellFormed() || undefined,
  }
}
