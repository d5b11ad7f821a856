// Runs the shell and TypeScript examples of every page, in order, as a reader would.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lacks } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { packAll } from '../../../scripts/release/tarballs.ts'
import {
  PROGRAM_WRAPPERS,
  PAGE_SETUP,
  substituteCommand,
  SKIPPED_EXAMPLES,
  IMPLIED_COMMANDS,
} from './support/example-context.ts'
import { getCodeBlocks, PAGES } from './support/markdown.ts'
import { createExampleShell } from './support/example-shell.ts'

/** Settings and policies are loaded by reference.test.ts, and the skills' tool calls by asc-tools' contract test. */
const DATA = ['yaml', 'json', 'jsonl']
const OUR_COMMAND = /^(?:reins|reins-gateway|dsh|(?:pnpm )?dsh-test|pnpm remove|npm install --global|tour)(?: |$)/
const OUTSIDE_THE_HOME = /https?:\/\/(?!127\.0\.0\.1)|> ?\//
/** An expression, and the literal that a comment says it gives. */
const CLAIM = /^ *(\S.*?)\s+\/\/ (['"[{].*|\d+|true|false|undefined)$/gm
/** A claim may leave out an object's fields, but not a list's items. */
const CHECK_CLAIM = `import { equal, partialDeepStrictEqual } from 'node:assert/strict'
function claim(actual, claimed) {
  partialDeepStrictEqual(actual, claimed)
  if (Array.isArray(claimed)) equal(actual.length, claimed.length)
}`

const ENGLISH = PAGES.filter((page) => !page.endsWith('.zh.md'))
const stripComments = (text) => text.replaceAll(/(?:^| +)# .*/gm, '')
const splitCommands = (text) => stripComments(text).replaceAll('\\\n', '').split('\n').filter(Boolean)

/** A page's examples, with each command as one of its own. `name` is what SKIPPED_EXAMPLES knows it by. */
const getExamples = (page) =>
  getCodeBlocks(page).flatMap((block) =>
    block.lang === 'sh'
      ? splitCommands(block.text).map((text) => ({ ...block, text, name: text }))
      : [{ ...block, name: block.section }],
  )
const getRunnableExamples = (page) =>
  getExamples(page).filter(({ name }) => !SKIPPED_EXAMPLES.some(([pattern]) => pattern.test(name)))

/** Runs a command and returns its output. A server is stopped once it has printed its address. */
async function runCommand({ home, sh }, text) {
  const command = substituteCommand(text, home)
  if (!OUR_COMMAND.test(command) || OUTSIDE_THE_HOME.test(command)) {
    throw new Error(`"${text}" is not safe to run in a test. Give it a substitute or a reason in example-context.ts.`)
  }
  return sh(command, command.startsWith('reins-gateway serve') ? 'http://' : undefined)
}

async function runProgram({ home, sh }, { section, text }) {
  const program = (PROGRAM_WRAPPERS[section]?.(text) ?? text).replaceAll(CLAIM, 'claim($1, $2)')
  await home.write('workspace/tests/example.test.ts', `${CHECK_CLAIM}\n${program}`)
  const runner = program.includes("from 'vitest'") ? '../node_modules/vitest/vitest.mjs run --testTimeout 100000' : ''
  await sh(`node ${runner} tests/example.test.ts`)
}

/** Matches output that holds these lines in this order. `…` stands for any text within a line. */
function toOutputPattern(text) {
  const lines = text.split('\n').map((line) =>
    line
      .trim()
      .replaceAll(/[^\w…]/g, '\\$&')
      .replaceAll('…', '.*'),
  )
  return new RegExp(lines.filter(Boolean).join('[^]*?'))
}

describe('running', () => {
  const tarballs = mkdtempSync(join(tmpdir(), 'reins-examples-'))
  beforeAll(() => packAll(tarballs))
  afterAll(() => rmSync(tarballs, { recursive: true }))

  const pages = ENGLISH.filter((page) => getRunnableExamples(page).some(({ lang }) => !DATA.includes(lang)))
  it.concurrent.for(pages)('%s', { timeout: 600_000 }, async (page, { expect, skip }) => {
    const examples = getRunnableExamples(page)
    skip(examples.some(({ text }) => /^(?:pnpm )?dsh-test|runGate/m.test(text)) && lacks('bubblewrap'))
    await using shell = await createExampleShell(tarballs)
    await PAGE_SETUP[page]?.(shell)

    let output = ''
    for (const { lang, text, section } of examples) {
      const file = /^# (\S+\.yaml)$/m.exec(text)?.[1]
      if (lang === 'sh') output += `${await runCommand(shell, text)}\n`
      else if (lang === 'ts') await runProgram(shell, { section, text })
      else if (file) await shell.home.write(`workspace/${file}`, text)
    }
    if (IMPLIED_COMMANDS[page]) output += await shell.sh(IMPLIED_COMMANDS[page])
    for (const { text } of examples.filter(({ lang }) => lang === 'text')) expect(output).toMatch(toOutputPattern(text))
  })
})

it('knows the language of every block', () => {
  const blocks = PAGES.flatMap(getCodeBlocks)
  expect(blocks.filter(({ lang }) => !['sh', 'ts', 'text', ...DATA].includes(lang))).toEqual([])
})

it('keeps no reason or context for an example that is gone', () => {
  const examples = ENGLISH.flatMap(getExamples)
  expect(SKIPPED_EXAMPLES.filter(([pattern]) => !examples.some(({ name }) => pattern.test(name)))).toEqual([])
  const locations = new Set(examples.flatMap(({ section }) => [section, section.split('#')[0]]))
  expect(
    Object.keys({ ...PAGE_SETUP, ...IMPLIED_COMMANDS, ...PROGRAM_WRAPPERS }).filter(
      (location) => !locations.has(location),
    ),
  ).toEqual([])
})

it.each(ENGLISH.filter((page) => page.endsWith('README.md')))('%s has the same examples in Chinese', (page) => {
  const chinese = page.replace('.md', '.zh.md')
  const stripTranslatedText = ({ text }) =>
    stripComments(text.replaceAll(CLAIM, '$1 gives $2')).replaceAll(/ *\/\/ .*|reason: .*/g, '')
  expect(getCodeBlocks(chinese).map(stripTranslatedText)).toEqual(getCodeBlocks(page).map(stripTranslatedText))
})
