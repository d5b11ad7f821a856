#!/usr/bin/env node
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buildRequest } from '../lifecycle/request.ts'
import { runGate } from '../lifecycle/run.ts'
import { packageVersion } from '../package.ts'
import { listProblems } from '../reporters/findings.ts'
import { validateOutputDirectory } from '../reporters/output.ts'
import { parseSource } from '../source/spec.ts'
import { formatJson } from '../util/text.ts'
import { appendValue, createCommand, runCommand } from './run-command.ts'

const NAME = 'dsh-test-community'

const countValues = (values: string[]) =>
  Object.fromEntries([...Map.groupBy(values.toSorted(), String)].map(([value, group]) => [value, group.length]))

await runCommand(NAME, async (signal) => {
  const {
    dsh,
    plugin: plugins,
    output,
  } = createCommand(NAME, 'Runs the gate on each plugin, in a sandbox.')
    .requiredOption('--acknowledge-untrusted-code', "confirm that the plugins' code will be run")
    .requiredOption('--dsh <version>', 'exact host version')
    .requiredOption('--plugin <source>', 'a plugin to test; repeatable', appendValue)
    .requiredOption('--output <directory>', 'for summary.json, which names no plugin, and the reports in private/')
    .parse()
    .opts()

  const cwd = process.cwd()
  const directory = validateOutputDirectory(output, cwd, parseSource(plugins[0] ?? '', cwd))
  // The runs start in the output directory, so that the caller's scenario file does not apply.
  const samples = [...new Set(plugins)].map((subject, index) => {
    const { kind, location } = parseSource(subject, cwd)
    const sample = `sample-${String(index + 1).padStart(2, '0')}`
    const options = { source: kind === 'git' ? subject : location, dsh: [dsh], output: join('private', sample) }
    // Validates every request before the first run.
    buildRequest(options, directory)
    return { sample, subject, options }
  })
  await mkdir(join(directory, 'private'), { recursive: true, mode: 0o700 })

  const results = []
  for (const { sample, subject, options } of samples) {
    const { report } = await runGate(options, { cwd: directory, signal })
    const stage = listProblems(report)[0]?.stage
    results.push({ sample, subject, verdict: report.verdict, stage })
    process.stdout.write(`${sample}: ${report.verdict}${stage ? ` at ${stage}` : ''}\n`)
  }
  const summary = {
    schemaVersion: 1,
    cohortSize: results.length,
    dshVersion: dsh,
    testkitVersion: packageVersion,
    completedAt: new Date().toISOString(),
    verdicts: countValues(results.map(({ verdict }) => verdict)),
    firstFailureStages: countValues(results.flatMap(({ stage }) => stage ?? [])),
  }
  await writeFile(join(directory, 'private/subjects.json'), formatJson(results))
  await writeFile(join(directory, 'summary.json'), formatJson(summary))
})
