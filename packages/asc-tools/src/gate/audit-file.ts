import { appendLines } from '@dsh-reins/core/audit'
import { type CallEntry, getErrorMessage, truncateMiddle } from '@dsh-reins/core/base'
import type { ClassifiedCall } from '@dsh-reins/core/host'
import { printRedactedWarning } from '@dsh-reins/core/notice'
import { redact } from '@dsh-reins/core/redact'
import type { Config } from '../config.ts'
import { getJsonByteLength, getText } from '../util/json.ts'
import { resolvePath } from '../util/paths.ts'
import type { ToolRequest } from '../tools/request.ts'

const MAX_LINE_BYTES = 8000
const MAX_ARGUMENT_CHARS = 300
const MAX_ACTION_CHARS = 40

interface AuditLine {
  argv: readonly string[]
  [field: string]: unknown
}

/** Redacts each argument together with the preceding flag, which often identifies a secret. */
export function redactArgv(argv: readonly string[]): string[] {
  return argv.map((argument, index) => {
    const flag = argv[index - 1] ?? ''
    const redactedPair =
      /^--?[\w-]+$/.test(flag) && !argument.startsWith('-') ? redact(`${flag}=${argument}`) : undefined
    return truncateMiddle(
      redactedPair?.startsWith(`${flag}=`) ? redactedPair.slice(flag.length + 1) : redact(argument),
      MAX_ARGUMENT_CHARS,
    )
  })
}

/** One line per asc process, plus one for a call that started none or produced no result. */
function createAuditLines(call: ClassifiedCall, entry: CallEntry, request: ToolRequest | undefined): AuditLine[] {
  const runs = (request?.runner.runs ?? []).map(({ argv, exitCode, durationMs, failure }) => ({
    argv,
    ok: !failure,
    exitCode,
    durationMs,
    errorClass: failure?.errorClass ?? null,
  }))
  const result = request?.result
  if (result && runs.length > 0) return runs
  const callLine = {
    argv: call.classification.commands[0]?.argv.slice(1) ?? [],
    ok: result?.ok ?? false,
    exitCode: null,
    durationMs: entry.durationMs,
    errorClass: result ? (result.errorClass ?? null) : entry.outcome,
  }
  return [...runs, callLine]
}

function formatAuditLine(line: AuditLine): string {
  const argv = redactArgv(line.argv)
  let truncatedLine = { ...line, argv }
  for (
    let retainedCount = argv.length >> 1;
    getJsonByteLength(truncatedLine) > MAX_LINE_BYTES && truncatedLine.argv.length > 1;
    retainedCount >>= 1
  ) {
    truncatedLine = { ...line, argv: [...argv.slice(0, retainedCount), `…[${argv.length - retainedCount} more]`] }
  }
  return `${JSON.stringify(truncatedLine)}\n`
}

/** Appends a call to the `auditLog` file. A write error is reported as a warning and does not fail the call. */
export function appendToAuditFile(
  config: Config,
  call: ClassifiedCall,
  entry: CallEntry,
  request: ToolRequest | undefined,
): void {
  if (!config.auditLog) return
  const commonFields = {
    v: 1,
    ts: new Date().toISOString(),
    tool: call.tool,
    action: request?.action ?? truncateMiddle(getText(call.redactedArguments, 'action') ?? '', MAX_ACTION_CHARS),
    kind: entry.kind,
    cwd: request?.runner.cwd ?? call.cwd,
    mode: config.mode,
    confirm: request?.confirm ?? false,
    appId: request?.app && truncateMiddle(redact(request.app), MAX_ARGUMENT_CHARS),
  }
  const lines = createAuditLines(call, entry, request).map((line) => formatAuditLine({ ...commonFields, ...line }))
  try {
    appendLines(resolvePath(config.auditLog), lines.join(''))
  } catch (error) {
    printRedactedWarning(`[asc-tools] Cannot write to auditLog: ${getErrorMessage(error)}`)
  }
}
