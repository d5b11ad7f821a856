import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import * as z from 'zod'
import type { GateOptions } from '../model/request.ts'
import { startProcess } from '../host/process.ts'
import { distPath } from '../package.ts'
import { isInside, createRunId, REPORTS_DIRECTORY, resolveRealPath, SCENARIO_FILE } from '../util/paths.ts'
import { toArguments } from '../reporters/command-line.ts'
import { formatHeadline, listNotes, listProblems } from '../reporters/findings.ts'
import type { Report } from '../model/report.ts'
import { EXIT_CODES, STAGES } from '../model/constants.ts'
import { Refusal } from '../model/stage.ts'
import { parseSource } from '../source/spec.ts'

const MAX_FINDINGS = 10
const CLEANUP_TIMEOUT_MS = 30_000

const names = z.array(z.string().min(1)).max(100).optional()

export const inputSchema = z.strictObject({
  confirm: z.boolean().describe('Must be true. The user is then asked to approve the run.'),
  source: z
    .string()
    .min(1)
    .default('.')
    .describe('A directory or tarball in the workspace, name@version, or a git URL with a 40-digit commit.'),
  dshVersion: z
    .string()
    .optional()
    .describe("The exact host version. The default is the scenario's, or that of the dsh on PATH."),
  suite: z.enum(['quick', 'full']).optional().describe('One attempt, or five that must agree.'),
  lifecycleCase: z.enum(STAGES).optional().describe('Stop after this stage.'),
  expectedRows: names,
  expectedServices: names,
  expectedTools: names,
  updateFrom: z.string().min(1).optional().describe('An earlier version to install first, given like source.'),
})

export interface ToolOutput {
  exitCode: number
  verdict: string
  runDirectory: string
  reportPath: string | null
  summary: string
  diagnostics: string
}

/** Converts the tool's arguments. Throws a `Refusal` if they are invalid or name a path outside `workspace`. */
export function toGateOptions(args: unknown, workspace: string): GateOptions & { output: string } {
  const parsed = inputSchema.safeParse(args)
  if (!parsed.success) throw new Refusal(z.prettifyError(parsed.error))
  const { confirm, source, updateFrom, dshVersion, ...input } = parsed.data
  if (!confirm) throw new Refusal('Set confirm to true to have the user asked.')
  const assertInWorkspace = (path: string) => {
    if (!isInside(resolveRealPath(workspace), resolveRealPath(path)))
      throw new Refusal(`${path} is outside the workspace.`)
    return path
  }
  const [subject] = [source, ...(updateFrom === undefined ? [] : [updateFrom])].map((input) => {
    const { location, mutable } = parseSource(input, workspace)
    if (mutable) throw new Refusal(`"${input}" is not an existing path, an exact version or a 40-digit commit.`)
    const path = location.replace(/^file:\/\//, '')
    return isAbsolute(path) ? assertInWorkspace(path) : undefined
  })
  const config = [subject ?? [], workspace]
    .flat()
    .map((directory) => join(directory, SCENARIO_FILE))
    .find(existsSync)
  return {
    source,
    config: config && assertInWorkspace(config),
    dsh: dshVersion === undefined ? undefined : [dshVersion],
    suite: input.suite,
    case: input.lifecycleCase,
    expectRow: input.expectedRows,
    expectService: input.expectedServices,
    expectTool: input.expectedTools,
    updateFrom,
    output: assertInWorkspace(join(workspace, REPORTS_DIRECTORY, 'runs', createRunId())),
  }
}

/** Runs the gate in a child process, always in a sandbox. */
export async function runTool(
  options: GateOptions & { output: string },
  workspace: string,
  signal: AbortSignal,
): Promise<ToolOutput> {
  signal.throwIfAborted()
  // The desktop app's binary is Electron.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const child = startProcess([process.execPath, distPath('cli.js'), ...toArguments(options), '--json'], {
    cwd: workspace,
    env,
  })
  const stop = () => void child.stop(CLEANUP_TIMEOUT_MS)
  signal.addEventListener('abort', stop)
  const { stdout, stderr, exitCode } = await child.exited
  signal.removeEventListener('abort', stop)
  signal.throwIfAborted()

  const runDirectory = options.output
  if (stdout === '') {
    const refusal = (['invalid', 'unsupported'] as const).find((verdict) => EXIT_CODES[verdict] === exitCode)
    const verdict = refusal ?? 'infrastructure_error'
    return {
      exitCode: EXIT_CODES[verdict],
      verdict,
      runDirectory,
      reportPath: null,
      summary: 'No report was written.',
      diagnostics: stderr.slice(-4000),
    }
  }
  const report = JSON.parse(stdout) as Report
  const findings = [...listProblems(report), ...listNotes(report)].slice(0, MAX_FINDINGS)
  return {
    exitCode: EXIT_CODES[report.verdict],
    verdict: report.verdict,
    runDirectory,
    reportPath: join(runDirectory, 'report.json'),
    summary: formatHeadline(report),
    diagnostics: findings.map(({ stage, id, message }) => `${stage} (${id}): ${message}`).join('\n\n'),
  }
}
