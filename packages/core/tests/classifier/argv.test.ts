import { describe, expect, it } from 'vitest'
import { compileTable, indexTablesByName, type Level } from '../../src/classify/argv/table.ts'
import { classifyArgv, type CommandTable } from '../../src/index.ts'
import { COMMAND_TABLES } from '../../src/classify/commands/index.ts'

describe('Go-style tables', () => {
  const table: CommandTable = {
    is: 'read',
    syntax: 'go',
    foldCase: true,
    flags: '--debug',
    when: { '--report-file=': 'local-write' },
    everywhere: { flags: '--profile=', instead: { '-h|--help': 'read' } },
    commands: {
      apps: {
        is: 'read',
        flags: '--limit=',
        instead: { '--preview': 'plan' },
        commands: { list: { is: 'read', flags: '--name= --paginate' }, update: { is: 'write' } },
      },
      stage: { is: 'write', flags: '--app=', instead: { '--dry-run': 'plan' } },
      search: { is: 'read', flags: '--all', booleanWords: false, operands: 'text*' },
      web: { is: 'forbidden' },
    },
  }
  const classifyLine = (line: string) => classifyArgv(table, ['asc', ...line.split(' ')])

  it.each([
    ['apps', 'read'],
    ['--debug apps --profile p list -name x --paginate', 'read'],
    ['apps list --debug', 'unknown'],
    ['apps list --nam x', 'unknown'],
    ['apps list ---name x', 'unknown'],
    ['apps list --NAME x', 'unknown'],
    ['apps list stray', 'unknown'],
    ['apps get', 'unknown'],
    ['apps list --paginate=maybe', 'unknown'],
    ['APPſ UPDATE', 'write'],
    ['-- apps -- update', 'write'],
    ['apps --limit update', 'read'],
    ['apps --preview update', 'write'],
    ['--debug false apps update', 'write'],
    ['--report-file r apps list', 'local-write'],
    ['stage --dry-run', 'plan'],
    ['stage -dry-run=T', 'plan'],
    ['stage --dry-run false', 'write'],
    ['stage --dry-run --dry-run=0', 'write'],
    ['stage --dry-run=false --dry-run', 'plan'],
    ['stage --app --dry-run', 'write'],
    ['stage --new --dry-run', 'unknown'],
    ['stage -- --dry-run', 'unknown'],
    ['stage -h', 'read'],
    ['--report-file r stage --dry-run', 'local-write'],
    ['web anything --at all', 'forbidden'],
    ['--new value web login', 'forbidden'],
  ])('%s is %s', (line, kind) => {
    expect(classifyLine(line).kind).toBe(kind)
  })

  it('return the command, its flags and its operands', () => {
    expect(classifyLine('--profile=p Apps list -name x --paginate false')).toMatchObject({
      command: ['asc', 'apps', 'list'],
      flags: [
        { name: '--profile', value: 'p', listed: true },
        { name: '--name', value: 'x', listed: true },
        { name: '--paginate', value: false, listed: true },
      ],
      operands: [],
    })
    expect(classifyLine('search --all true story').operands).toEqual(['true', 'story'])
  })
})

describe('getopt tables', () => {
  const table: CommandTable = {
    is: 'read',
    flags: '-ab -# -k|--key= --color?',
    when: { '-x|--expunge': 'write destroy-resource' },
  }
  const classifyLine = (line: string) => classifyArgv(table, ['tool', ...line.split(' ')])

  it.each([
    ['-ab -5 file --color=auto', 'read', false],
    ['-akx', 'read', false],
    ['-k -x', 'read', false],
    ['-- -x', 'read', false],
    ['file -bx', 'write', true],
    ['--color -x', 'write', true],
    ['--exp', 'unknown', true],
    ['--ke v', 'unknown', false],
    ['-az', 'unknown', false],
  ])('%s is %s', (line, kind, destructive) => {
    expect(classifyLine(line)).toMatchObject({ kind, destructive })
  })

  it('name the invalid word of an entry', () => {
    expect(() => classifyArgv({ is: 'write netwrok' }, ['tool'])).toThrow('"write netwrok"')
    expect(() => classifyArgv({ flags: '-o=wirte' }, ['tool'])).toThrow('"wirte"')
  })
})

describe('the built-in tables', () => {
  const programs = Object.values(COMMAND_TABLES).flatMap((createTables) => [...indexTablesByName(createTables())])

  it('all compile', () => {
    const countLevels = (level: Level<object>): number =>
      [...indexTablesByName(level.table.commands).keys()].reduce(
        (sum, name) => sum + countLevels(level.findSubcommand(name)?.level as Level<object>),
        1,
      )
    expect(programs.reduce((sum, [, table]) => sum + countLevels(compileTable(table)), 0)).toBeGreaterThan(
      programs.length,
    )
  })

  it('describe each program only once', () => {
    const names = Object.values(COMMAND_TABLES).flatMap((createTables) =>
      Object.keys(createTables()).flatMap((key) => key.split(/\s+/)),
    )
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
  })
})
