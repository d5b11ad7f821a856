// Each file in `cases/` has one command on each line, with ⏎ for a line break, under a heading `== VERDICT` that names
// its exact kind and hazards. The commands are text: many would delete things.
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { COMMAND_TABLES } from '../../src/classify/commands/index.ts'
import { classifyShell } from '../../src/index.ts'
import { formatVerdict } from './verdict.ts'

const CASES_DIRECTORY = new URL('cases/', import.meta.url)

function readCases(fileName: string) {
  const sections = readFileSync(new URL(fileName, CASES_DIRECTORY), 'utf8').split(/^== /m)
  return sections.flatMap((section) => {
    const [expected, ...lines] = section.trim().split(/\r?\n/)
    return lines.map((line) => ({ command: line.replaceAll('⏎', '\n'), expected }))
  })
}

describe.each(readdirSync(CASES_DIRECTORY))('%s', (fileName) => {
  const findMismatches = (wrapCommand: (command: string) => string) =>
    readCases(fileName)
      .map(({ command, expected }) => ({
        command,
        expected,
        actual: formatVerdict(classifyShell(wrapCommand(command))),
      }))
      .filter(({ expected, actual }) => actual !== expected)

  it('has the expected verdict for each command', () => {
    expect(findMismatches((command) => command)).toEqual([])
  })

  it('has the same verdicts inside another shell, after other commands', () => {
    expect(findMismatches((command) => `ls; timeout 9 bash -c '${command.replaceAll("'", `'\\''`)}'`)).toEqual([])
  })
})

it.each(Object.entries(COMMAND_TABLES))('has cases for the tables of %s', (family, createTables) => {
  const programNames = Object.keys(createTables()).flatMap((names) => names.split(/\s+/))
  const invocations = readCases(`${family}.txt`).flatMap(({ command }) => classifyShell(command).commands)
  expect(invocations.some(({ command: [name] }) => programNames.includes(name))).toBe(true)
})
