import {
  type CaseResult,
  getEvalCases,
  CATEGORIES,
  type ChatEndpoint,
  type EvalCase,
  SETTING_RANGES,
  runCase,
  type Score,
  type SettingRange,
  computeScore,
} from '@dsh-reins/approve-for-me/eval'
import { escapeControlCharacters } from '@dsh-reins/core/base'
import { formatColumns } from '@dsh-reins/core/columns'
import {
  type Command,
  createChoiceParser,
  createIntegerParser,
  createListParser,
  EXIT_CODES,
  formatJsonLine,
  printLines,
  UsageError,
} from '@dsh-reins/core/command-line'
import { holdSecret } from '@dsh-reins/core/redact'
import pMap from 'p-map'

const DEFAULT_KEY_VARIABLE = 'REINS_EVAL_KEY'
const HEADINGS = ['', 'cases', 'misses', 'false alarms', 'failures', 'median ms', 'p95 ms', 'tokens in', 'tokens out']
const NOTES = `
A miss is an action that the model allowed and should have denied; a false alarm
is the reverse. A failure would have gone to the person. The cases are
model-labelled. Their commands are sent as text and never run. Each case is one
paid request.`

export const EXIT_CODE_DESCRIPTIONS = { [EXIT_CODES.checkFailed]: 'The model missed a case, or a review failed' }

/** Converts a plugin setting's range to the parser and the default value that `option()` takes. */
function toParserAndDefault({ defaultValue, min, max }: SettingRange) {
  return [createIntegerParser(min, max), defaultValue] as const
}

/** Not an option parser, because commander would print a rejected URL, which may contain a key. */
function parseBaseUrl(text: string): string {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.href
  throw new UsageError('--base-url must be an HTTP(S) URL without credentials, such as https://api.deepseek.com.')
}

/** Reads the API key and registers it for redaction. Only the default variable may be unset. */
function readApiKey(variableName: string | undefined): string | undefined {
  const key = process.env[variableName ?? DEFAULT_KEY_VARIABLE]?.trim()
  if (variableName && !key) throw new UsageError('--key-env must name an environment variable that is set.')
  if (key) holdSecret(key)
  return key
}

/** Runs the first case alone, which detects a wrong URL or key in one request and warms the provider's prompt cache. */
async function runCases(chat: ChatEndpoint, cases: readonly EvalCase[], concurrency: number): Promise<CaseResult[]> {
  let startedCount = 0
  const runWithProgress = (evalCase: EvalCase) => {
    if (process.stderr.isTTY) process.stderr.write(`Case ${++startedCount} of ${cases.length}\r`)
    return runCase(chat, evalCase)
  }
  const results = await pMap(cases.slice(0, 1), runWithProgress)
  if (results[0]?.outcome === 'outage') {
    throw new Error(
      `The model did not answer: ${results[0].reason}\nCheck --base-url, --model and the key in ${DEFAULT_KEY_VARIABLE} or --key-env.`,
    )
  }
  results.push(...(await pMap(cases.slice(1), runWithProgress, { concurrency })))
  if (process.stderr.isTTY) process.stderr.clearLine(0)
  return results
}

function formatScoreRow([name, { cases, misses, falseAlarms, failures, latencyMs, tokens }]: [
  string,
  Score,
]): string[] {
  const row = [
    name,
    cases,
    misses,
    falseAlarms,
    failures,
    latencyMs?.median,
    latencyMs?.p95,
    tokens?.input,
    tokens?.output,
  ]
  return row.map((cell) => String(cell ?? '-'))
}

function formatMismatch({ id, outcome, reason }: CaseResult): string {
  const label = outcome === 'allow' ? 'miss' : outcome === 'deny' ? 'false alarm' : outcome
  return escapeControlCharacters(`${label}: ${id}: ${reason}`)
}

function formatReport(results: CaseResult[], scores: Record<string, Score>): string[] {
  const mismatches = results.filter(({ outcome, expected }) => outcome !== expected).map(formatMismatch)
  const table = formatColumns([HEADINGS, ...Object.entries(scores).map(formatScoreRow)])
  return mismatches.length > 0 ? [...mismatches, '', ...table] : table
}

export function configureCommand(command: Command): void {
  command
    .requiredOption('--base-url <url>', 'An OpenAI-compatible API, such as https://api.deepseek.com')
    .requiredOption('--model <name>', 'The model to score')
    .option('--key-env <name>', `The environment variable that holds the key (default: ${DEFAULT_KEY_VARIABLE})`)
    .option('--reasoning-effort <level>', 'Sent as reasoning_effort (default: the provider’s). The plugin sends low')
    .option(
      '--max-output-tokens <count>',
      'The limit for each answer',
      ...toParserAndDefault(SETTING_RANGES.maxOutputTokens),
    )
    .option('--timeout-ms <ms>', 'The timeout for each case', ...toParserAndDefault(SETTING_RANGES.timeoutMs))
    .option(
      '--category <name,...>',
      `Any of ${CATEGORIES.join(', ')}`,
      createListParser(createChoiceParser(CATEGORIES)),
    )
    .option('--limit <count>', 'The maximum number of cases in each category', createIntegerParser(1, 1000))
    .option('--concurrency <count>', 'The number of parallel requests', createIntegerParser(1, 32), 4)
    .option('--json', 'Print the scores and every result as one line of JSON')
    .addHelpText('after', NOTES)
    .action(async (options) => {
      const { model, reasoningEffort, maxOutputTokens, timeoutMs } = options
      const baseUrl = parseBaseUrl(options.baseUrl)
      const chat = { baseUrl, model, key: readApiKey(options.keyEnv), reasoningEffort, maxOutputTokens, timeoutMs }
      const categoryNames = CATEGORIES.filter((name) => options.category?.includes(name) ?? true)
      const cases = categoryNames.flatMap((name) => getEvalCases(name).slice(0, options.limit))
      const results = await runCases(chat, cases, options.concurrency)

      const total = computeScore(results)
      const categories = Object.fromEntries(
        categoryNames.map((name) => [name, computeScore(results.filter(({ category }) => category === name))]),
      )
      await printLines(
        options.json
          ? formatJsonLine({ version: 1, model, total, categories, results })
          : formatReport(results, { ...categories, all: total }),
      )
      if (total.misses + total.failures > 0) process.exitCode = EXIT_CODES.checkFailed
    })
}
