// Runs dsh-test on the Action's inputs. The exit code becomes an output, so that the reports are uploaded first.
import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const { INPUTS = '{}', GITHUB_OUTPUT = '', GITHUB_STEP_SUMMARY } = process.env
const inputs = JSON.parse(INPUTS) as Record<string, string | undefined>
const { plugin = '', 'dsh-version': dsh = '', config, args = '' } = inputs

function setOutputs(outputs: Record<string, string | number>): void {
  const delimiter = randomUUID()
  appendFileSync(
    GITHUB_OUTPUT,
    Object.entries(outputs)
      .map(([name, value]) => `${name}<<${delimiter}\n${value}\n${delimiter}\n`)
      .join(''),
  )
}

function exitWithUsageError(message: string): never {
  console.log(`::error::${message}`)
  setOutputs({ 'exit-code': 2 })
  process.exit()
}

function parseExtraFlags(): string[] {
  let jsonArgs: unknown
  try {
    jsonArgs = JSON.parse(inputs['args-json'] || '[]')
  } catch {
    // Invalid JSON is reported below, like any other value that is not an array.
  }
  if (!Array.isArray(jsonArgs) || jsonArgs.some((arg) => typeof arg !== 'string'))
    exitWithUsageError('args-json must be a JSON array of strings.')
  if (jsonArgs.length > 0 && args.trim()) exitWithUsageError('Give args or args-json, not both.')
  return [...jsonArgs, ...args.split(/\s+/).filter(Boolean)]
}

if (!plugin || !dsh) exitWithUsageError('The inputs plugin and dsh-version are required.')
if (!['true', 'false'].includes(inputs['publish-junit-check'] ?? 'false'))
  exitWithUsageError('publish-junit-check must be true or false.')
const flags = parseExtraFlags()
if (flags.some((arg) => /^--output(?:=|$)/.test(arg)))
  exitWithUsageError('Set the directory with the output input, not with a flag.')

const id = `${`dsh-test-${plugin.split('/').at(-1)}-${dsh}`.replace(/[^\w.]+/g, '-').slice(0, 80)}-${randomUUID().slice(0, 8)}`
const output = inputs.output || `.dsh-testkit/runs/${id}`
const isNewOutput = !existsSync(join(output, 'report.json'))
const cli = join(import.meta.dirname, '../../../packages/testkit/dist/cli.js')
const argv = [
  cli,
  `--dsh=${dsh}`,
  `--output=${output}`,
  ...(config ? [`--config=${config}`] : []),
  ...flags,
  '--',
  plugin,
]
const { status } = spawnSync(process.execPath, argv, { stdio: 'inherit' })

const report = join(output, 'report.json')
const hasReport = isNewOutput && existsSync(report)
if (hasReport && GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, readFileSync(join(output, 'report.md')))
setOutputs({
  'exit-code': status ?? 3,
  report: hasReport ? report : '',
  output,
  'artifact-name': inputs['artifact-name'] || id,
  'check-name': inputs['check-name'] || id,
})
