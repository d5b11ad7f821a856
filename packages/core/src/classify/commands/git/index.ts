import type { ProgramTable, ProgramTables } from '../../analysis/invocation.ts'
import { DISCARDS_WORK } from '../define.ts'
import { createChangeCommands } from './changes.ts'
import { createHistoryCommands } from './history.ts'
import { createStateCommands } from './state.ts'

const HARMLESS_SETTING =
  /^(?:color\.[\w.]+=\w*|core\.(?:quotepath|abbrev)=\w+|(?:core\.pager|pager\.\w+)=(?:cat|false|)|(?:advice|log|grep)\.\w+=[\w-]+|diff\.(?:noprefix|renames|context|algorithm|renamelimit)=\w+)$/i

const REVERT: ProgramTable = { is: 'local-write discard-file', flags: '*', operands: 'write*', recursive: true }

export const createGitTables = (): ProgramTables => ({
  git: {
    flags: `-C|--directory=cwd -c|--config= -P|--no-pager --no-optional-locks --literal-pathspecs --no-replace-objects --git-dir=
      --work-tree=cwd`,
    everywhere: { instead: { '--help': 'read' } },
    probes: '--version --help -v -h --exec-path',
    analyzeAlways(invocation) {
      // Some subcommands take whatever follows an operand as a value.
      if (invocation.hasFlag('--help') && invocation.operands.length > 0) invocation.addEffect('unknown')
      if (
        !invocation.getFlagValues('--config').every(({ text, segments }) => !segments && HARMLESS_SETTING.test(text))
      ) {
        invocation.addEffect('unknown: changes settings, which can make git run any program')
      }
    },
    commands: { ...createHistoryCommands(), ...createStateCommands(), ...createChangeCommands() },
  },
  'git-filter-repo bfg': 'unknown discard-work: rewrites the whole history',
  hg: {
    flags: '*',
    commands: {
      'purge clean strip': DISCARDS_WORK,
      revert: {
        ...REVERT,
        flags: '* -r|--rev= -d|--date= -I= -X=',
        when: { '-a|--all': DISCARDS_WORK },
        instead: { '-n|--dry-run': 'unknown' },
      },
      'update up': { flags: '*', when: { '-C|--clean': DISCARDS_WORK } },
    },
  },
  svn: {
    flags: '*',
    commands: {
      revert: { ...REVERT, when: { '-R|--recursive': DISCARDS_WORK } },
      'delete del remove rm': 'unknown destructive',
    },
  },
})
