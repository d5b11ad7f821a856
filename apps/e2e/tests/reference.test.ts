// The docs against the code: settings against their schemas, flags against the option tables, and examples against the parsers.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { Config as acp } from '../../../packages/acp-govern/src/config.ts'
import { Config as review } from '../../../packages/approve-for-me/src/config.ts'
import { SETTING_RANGES } from '../../../packages/approve-for-me/src/types/settings.ts'
import { Config as asc } from '../../../packages/asc-tools/src/config.ts'
import { TOOLS } from '../../../packages/asc-tools/src/tools/index.ts'
import { scenarioSchema } from '../../../packages/testkit/src/model/scenario.ts'
import { ROOT } from '../../../scripts/release/workspace.ts'
import { parseTeamPolicy } from '../../gateway/src/policy/file.ts'
import { getAnchors, getCodeBlocks, PAGES, readPage, getTokens } from './support/markdown.ts'
import { BINS } from './support/example-shell.ts'

const matches = (text, pattern): string[] => [...text.matchAll(pattern)].map(([whole, group]) => group ?? whole)
const listTables = (page) => getTokens(page, 'table').map(({ rows }) => rows.map((row) => row.map(({ text }) => text)))
const listFlags = (text) => matches(text, /(?<![\w-])--[a-z][a-z-]*[a-z]/g)

describe('settings', () => {
  /** The cells that follow each key, in the page's table that lists `someKey`. */
  function tableIn(page, someKey): Map<string, string[]> {
    const rows = listTables(page).find((table) => table.some(([keys]) => keys.startsWith(`\`${someKey}\``))) ?? []
    return new Map(rows.flatMap(([keys, ...cells]) => matches(keys, /`(\w+)`/g).map((key) => [key, cells])))
  }

  it.each([
    ['packages/acp-govern/README.md', acp, 1],
    ['packages/acp-govern/README.zh.md', acp, 1],
    ['packages/approve-for-me/README.md', review, 0],
    ['packages/approve-for-me/README.zh.md', review, 0],
    ['docs/asc-reference.md', asc, 0],
  ])('%s has every key of the schema and no other, each with its default', (page, schema, column) => {
    const keys = Object.keys(schema.def.out.shape)
    const table = tableIn(page, 'timeoutMs')
    expect([...table.keys()].toSorted()).toEqual(keys.toSorted())
    for (const [key, value] of Object.entries(schema.parse(undefined))) {
      if (value === undefined || value === '' || key === 'releasesUrl') continue
      const words = matches(table.get(key)?.[column], /[\w-]+|\[\]|\{\}/g)
      expect(words, key).toContain(typeof value === 'string' ? value : JSON.stringify(value))
    }
  })

  it.each(['README.md', 'README.zh.md'])('approve-for-me’s %s has the ranges', (page) => {
    const table = tableIn(`packages/approve-for-me/${page}`, 'timeoutMs')
    for (const [key, range] of Object.entries(SETTING_RANGES))
      expect(matches(table.get(key)?.[0], /\d+/g).map(Number), key).toEqual([range.defaultValue, range.min, range.max])
  })

  it('names every action of asc-tools and every field of a scenario', () => {
    const absent = (names, text) =>
      names.filter((name) => !new RegExp(`[\`.]${name}[\`.]|^## ${name}$`, 'm').test(text))
    const actions = Object.values(TOOLS).flatMap(({ schema }) => schema.shape.action.options)
    expect(absent(actions, readPage('docs/asc-reference.md') + readPage('docs/asc-jobs.md'))).toEqual([])
    expect(absent(Object.keys(scenarioSchema.shape), readPage('docs/testkit-scenarios.md'))).toEqual([])
  })
})

describe('command lines', () => {
  const help = (program, ...words) =>
    execFileSync(process.execPath, [BINS[program], ...words, '--help'], { encoding: 'utf8' })

  const tabledFlagsIn = (page): string[] =>
    listTables(page)
      .flat()
      .flatMap(([first]) => (first.startsWith('`--') ? listFlags(first) : []))

  /** The flags of each command, by its words. Help is printed from the option tables. */
  function listCommands(program): Map<string, string[]> {
    const names = matches(help(program), /^ {2}([a-z]+(?: [a-z]+)?) {2}/gm)
    expect(names).not.toEqual([])
    return new Map(
      names.map((name) => [name, matches(help(program, ...name.split(' ')), /^ {2}(?:-\w, )?(--[a-z-]+)/gm)]),
    )
  }

  /** What follows the program's name, wherever a page runs it. */
  const listUses = (program) =>
    PAGES.flatMap((page) =>
      matches(readPage(page), new RegExp(`(?:^|\`|npx -p \\S+ |pnpm )${program} (?! )([^\`#|\\n]+)`, 'gm')).map(
        (use) => ({
          page,
          use: use.replaceAll(/'[^']*'/g, ''),
        }),
      ),
    )

  it.each([
    ['reins', ['apps/cli/README.md']],
    ['reins-gateway', ['apps/gateway/README.md', 'docs/gateway.md']],
  ])('documents every command of %s, and shows only commands and flags that exist', (program, pages) => {
    const commands = listCommands(program)
    const manual = pages.map(readPage).join('\n')
    expect([...commands.keys()].filter((name) => !manual.includes(name))).toEqual([])

    const wrong = listUses(program).filter(({ use }) => {
      const name = [...commands.keys()].find((command) => `${use} `.startsWith(`${command} `))
      const isGroup =
        use.startsWith('--') || [...commands.keys()].some((command) => command.startsWith(`${use.trim()} `))
      const validFlags = [...(commands.get(name ?? '') ?? []), '--help', '--version']
      return !(name || isGroup) || listFlags(use).some((flag) => !validFlags.includes(flag))
    })
    expect(wrong).toEqual([])
  })

  it('documents every flag of reins-gateway serve', () => {
    const documented = tabledFlagsIn('docs/gateway.md')
    const flags = matches(help('reins-gateway', 'serve'), /^ {2}(--[a-z-]+)/gm)
    expect(documented.toSorted()).toEqual(flags.toSorted())
  })

  it('documents every flag of dsh-test, and shows only flags that exist', () => {
    const flags = matches(help('dsh-test') + help('dsh-test', 'init'), /^ {2}(?:-\w, )?(--[a-z-]+)/gm)
    expect(flags).toContain('--dsh')
    expect(flags.filter((flag) => !listFlags(readPage('docs/testkit.md')).includes(flag))).toEqual([])

    const table = tabledFlagsIn('docs/testkit.md')
    const documentedFlags = [...table, help('dsh-test'), ...listUses('dsh-test').map(({ use }) => use)].flatMap(
      listFlags,
    )
    expect(documentedFlags.filter((flag) => flag !== '--help' && !flags.includes(flag))).toEqual([])
  })
})

describe('examples', () => {
  const ROWS = { 'acp-govern': acp, 'asc-tools': asc, 'dsh-approve-for-me': review }
  const examples = PAGES.flatMap((page) =>
    getCodeBlocks(page).flatMap(({ lang, text }) => (lang === 'yaml' ? [[page, text]] : [])),
  )
  const isOurs = ([, text]) => /^(?:- id|schemaVersion|rules|disable|requires|limits):/m.test(text)

  it.each(examples.filter(isOurs))('loads the settings, policy or scenario in %s', (page, text) => {
    const value = parse(text)
    const load = () => {
      if (Array.isArray(value)) return value.map(({ id, config }) => ROWS[id].parse(config))
      if (value.schemaVersion) return scenarioSchema.parse(value)
      return page.includes('gateway') ? parseTeamPolicy(text, page) : parsePolicy(text, { path: page })
    }
    expect(load).not.toThrow()
  })

  it('links only to files and headings that exist', () => {
    const broken = PAGES.flatMap((page) =>
      getTokens(page, 'link', 'image')
        .map(({ href }) => href)
        .filter((link) => !URL.canParse(link))
        .filter((link) => {
          const [path, anchor] = link.split('#')
          const target = path ? join(dirname(page), path) : page
          return !existsSync(join(ROOT, target)) || (anchor && !getAnchors(target).includes(anchor))
        })
        .map((link) => `${page}: ${link}`),
    )
    expect(broken).toEqual([])
  })
})
