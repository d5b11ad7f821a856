#!/usr/bin/env node
import {
  createChoiceParser,
  createIntegerParser,
  createListParser,
  rejectAmbiguousValues,
} from '@dsh-reins/core/command-line'
import { SUPPORTED_VERSIONS } from '../host/versions/index.ts'
import { runGate } from '../lifecycle/run.ts'
import { EXIT_CODES, RUNNERS, STAGES } from '../model/constants.ts'
import { packageVersion } from '../package.ts'
import { createProgressReporter, renderResult } from '../reporters/terminal.ts'
import { formatJson } from '../util/text.ts'
import { appendValue, createCommand, runCommand } from './run-command.ts'

const HELP_FOOTER = `
The default host is the scenario's, else DSH_TESTKIT_HOST, else the version of the dsh on PATH, else the newest supported.
Supported hosts: ${SUPPORTED_VERSIONS.join(', ')}
Stages: ${STAGES.join(', ')}
Exit codes: ${Object.entries(EXIT_CODES)
  .map(([verdict, code]) => `${code} ${verdict}`)
  .join(', ')}`

function parseArguments(args: string[]) {
  const command = createCommand('dsh-test', 'Checks that a plugin installs, boots, works and uninstalls on a real dsh.')
    .usage('[source] [options]\n       dsh-test init [directory] [options]')
    .option('--dsh <version,...>', 'exact host versions; repeatable', createListParser())
    .option('--config <file>', 'scenario in YAML or JSON (default: ./dsh-testkit.yaml)')
    .option('--suite <name>', 'quick (one attempt) or full (five)', createChoiceParser(['quick', 'full']))
    .option('--repeat <count>', '2 to 20 attempts, which must agree', createIntegerParser(2, 20))
    .option('--case <stage>', 'stop after this stage', createChoiceParser(STAGES))
    .option('--profile <name>', 'dsh profile (default: the one that the plugin needs)')
    .option('--update-from <source>', 'install this first, then update to the subject')
    .option(
      '--runner <name>',
      'bubblewrap, docker or local (default: bubblewrap, else docker)',
      createChoiceParser(RUNNERS),
    )
    .option('--docker-image <image>', 'a glibc image with Node 26 or later, and Chromium for page loads')
    .option('--output <directory>', 'where to write the reports (default: .dsh-testkit/runs/<id>)')
  // Applies only to the options above: those below may be repeated.
  rejectAmbiguousValues(command, args)
  return command
    .argument('[source]', 'a directory, a tarball, name@version, or a git URL with #commit')
    .option('--dsh-path <directory>', 'an installed or built dsh; repeatable', appendValue)
    .option('--expect-row <id>', 'a row that must exist; repeatable', appendValue)
    .option('--expect-service <name>', 'a service that must exist; repeatable', appendValue)
    .option('--expect-tool <name>', 'a tool that must exist; repeatable', appendValue)
    .option('--expect-skill <name>', 'a skill that must exist; repeatable', appendValue)
    .option('--expect-command <name>', 'a command that must exist; repeatable', appendValue)
    .option('--keep <path>', 'data that may remain after removal, such as dsh-home/notes; repeatable', appendValue)
    .option('--code-mode', "call tools through run_code (default: the host's mode)")
    .option('--no-code-mode', 'call tools directly')
    .option('--unsafe-local', "let --runner local run the plugin with your user's permissions")
    .option('--allow-mutable-source', 'accept tags, ranges, branches and URLs; the run then cannot pass')
    .option('--allow-canary', 'try a host version that is not known')
    .option('--json', 'print the report')
    .option('--no-color', 'disable colors')
    .version(packageVersion)
    .addHelpText('after', HELP_FOOTER)
    .parse(args, { from: 'user' })
}

await runCommand('dsh-test', async (signal) => {
  const args = process.argv.slice(2)
  if (args[0] === 'init') return (await import('./init.ts')).runInit(args.slice(1), signal)
  const command = parseArguments(args)
  const { json, color, ...options } = command.opts()
  using progress = createProgressReporter(process.stderr, color)
  const result = await runGate({ ...options, source: command.args[0] }, { ...progress, signal })
  process.stdout.write(json ? formatJson(result.report) : await renderResult(result, process.stdout, color))
  process.exitCode = result.exitCode
})
