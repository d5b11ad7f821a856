import { joinWords } from '../../argv/word.ts'
import type { Invocation, ProgramTables } from '../../analysis/invocation.ts'
import { DELETES, DISCARDS_WORK, defineQuery, REMOTE_WRITE, PRINTS_CREDENTIAL } from '../define.ts'
import { DRY_RUN, FETCHES } from './changes.ts'
import { HISTORY_COMMAND } from './history.ts'

const REF_FILTERS = `--contains --no-contains --merged --no-merged --points-at= --sort= --format= --color? --no-color --column?
  --no-column -i|--ignore-case -l|--list`

/** The subcommands that both list and change something, such as branches, stashes or settings. */
export const createStateCommands = (): ProgramTables => ({
  branch: {
    is: 'read',
    flags: `-arvq --all --remotes --verbose --quiet --show-current --abbrev? --no-abbrev ${REF_FILTERS}`,
    when: {
      '-d|-D|--delete': 'local-write destructive: deletes a branch',
      '-M -C -f|--force': 'local-write destructive: may overwrite a branch',
      '-mct --move --copy --track? --no-track -u|--set-upstream-to= --unset-upstream': 'local-write',
    },
    analyze: analyzeRefCommand,
  },
  tag: {
    is: 'read',
    flags: `-n? ${REF_FILTERS}`,
    when: {
      '-d|--delete': 'local-write destructive: deletes a tag',
      '-asf --annotate --sign --force -m|--message= -F|--file=read': 'local-write',
    },
    analyze: analyzeRefCommand,
  },
  config: {
    is: 'read',
    flags: `--global --local --system --worktree -f|--file= -l|--list --get --get-all --get-regexp --show-origin --show-scope
          --name-only --bool --int --path --type= --default= -z|--null --all --includes`,
    when: { '--add --unset --unset-all --replace-all --remove-section --rename-section': 'local-write' },
    ordered: true,
    analyze: analyzeConfig,
  },
  remote: {
    is: 'read',
    flags: '-v|--verbose',
    commands: {
      'get-url': defineQuery('--push --all'),
      show: { is: 'unknown network', instead: { '-n': 'read' } },
      'add rename set-url set-branches': 'local-write',
      'remove rm': DELETES,
      'update prune set-head': FETCHES,
    },
  },
  stash: {
    is: 'local-write',
    flags: '* -m|--message=',
    operands: 'text*',
    commands: {
      'list show': HISTORY_COMMAND,
      'push save pop apply branch create store': 'local-write',
      'drop clear': `${DISCARDS_WORK}: throws away stashed work`,
    },
  },
  reflog: {
    ...HISTORY_COMMAND,
    operands: 'text*',
    commands: {
      'show list exists': HISTORY_COMMAND,
      'expire delete drop': {
        is: `${DISCARDS_WORK}: erases the record by which lost commits are found`,
        flags: '*',
        instead: DRY_RUN,
      },
      write: 'local-write',
    },
  },
  worktree: {
    commands: {
      list: defineQuery('-vz --porcelain --verbose'),
      'add move lock unlock repair': 'local-write',
      prune: { is: DELETES, flags: '*', instead: DRY_RUN },
      remove: {
        is: DELETES,
        flags: '*',
        when: { '-f|--force': `${DISCARDS_WORK}: removes a worktree even if it has uncommitted changes` },
      },
    },
  },
  submodule: {
    is: 'read',
    flags: '-q --quiet',
    commands: {
      'status summary': defineQuery('--recursive --cached'),
      'add update': FETCHES,
      'init sync set-url set-branch': 'local-write',
      deinit: { is: DELETES, flags: '*', when: { '-f|--force': DISCARDS_WORK } },
      foreach: {
        flags: '*',
        ordered: true,
        analyze: (invocation) => invocation.analyzeShellCode(joinWords(invocation.operands)),
      },
    },
  },
  notes: {
    is: 'read',
    commands: { 'list show': defineQuery(''), 'add append copy edit': 'local-write', 'remove prune': DELETES },
  },
  bisect: {
    commands: {
      log: defineQuery(''),
      'start good bad new old skip reset': 'local-write',
      run: { flags: '*', ordered: true, analyze: (invocation) => invocation.analyzeCommand(invocation.operands) },
    },
  },
  'sparse-checkout': { commands: { list: defineQuery(''), 'set add init disable reapply': 'local-write' } },
  lfs: {
    commands: { 'ls-files version': defineQuery('-lsn'), 'pull fetch': FETCHES, push: REMOTE_WRITE, prune: DELETES },
  },

  'credential credential-store credential-cache credential-osxkeychain credential-manager': {
    flags: '*',
    commands: { 'fill get': PRINTS_CREDENTIAL },
  },
})

function analyzeRefCommand(invocation: Invocation): void {
  const isListing = invocation.hasFlag(
    '--list',
    '--contains',
    '--no-contains',
    '--merged',
    '--no-merged',
    '--points-at',
    '-n',
  )
  if (invocation.operands.length > 0 && !isListing) invocation.setEffect('local-write')
  if (invocation.hasFlag('--show-current')) invocation.setOutputType('name')
}

function analyzeConfig(invocation: Invocation): void {
  const [first, ...rest] = invocation.operands
  const hasReadVerb = /^(?:get|list)$/.test(first?.text ?? '')
  const isRead =
    hasReadVerb ||
    invocation.hasFlag('--get', '--get-all', '--get-regexp', '--list') ||
    (rest.length === 0 && /^\w[^*?]*\./.test(first?.text ?? '') && !first?.segments)
  if (!isRead) invocation.setEffect('local-write')
  invocation.recordPaths(invocation.getFlagValues('--file'), isRead ? 'read' : 'write')
  if (isRead && invocation.operands.some(({ text }) => /token|pass|secret|extraheader|oauth/i.test(text)))
    invocation.setEffect(PRINTS_CREDENTIAL)
}
