import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { isHarmlessExport, isPublicVariable } from '../analysis/variables.ts'
import {
  createUnknownWord,
  createWord,
  dropStaticPrefix,
  getDynamicSegments,
  getStaticPrefix,
  joinWords,
  substitutePlaceholder,
  type Word,
} from '../argv/word.ts'
import { analyzeOperandCommand, defineQuery, defineWrapper, RUNS_CODE } from './define.ts'

const PRINTS_ENVIRONMENT = 'unknown: prints the environment, which can hold secrets'

const SHELL: ProgramTable = {
  is: 'read: runs shell code',
  flags: '-celuxvfns -o= --login --noprofile --norc --posix',
  ordered: true,
  analyze: analyzeShell,
}

export const createWrapperTables = (): ProgramTables => ({
  'bash sh dash ash': SHELL,
  'zsh ksh fish csh tcsh': { ...SHELL, is: 'unknown: runs a shell whose language is not Bash' },
  'pwsh powershell cmd': {
    is: 'unknown: runs a shell whose language is not parsed',
    flags: '*',
    analyze(invocation) {
      const deletes = invocation.args.some(({ text }) =>
        /(?:^|[;|] ?)(?:Remove-Item|Clear-Content|del|rd|rmdir|rm)\b/i.test(text),
      )
      if (deletes) invocation.addEffect('unknown destructive: names an action that deletes')
    },
  },
  env: {
    is: 'read: runs another command',
    flags: '-i|--ignore-environment -0 -v -u|--unset= -C|--chdir=cwd',
    when: { '-S|--split-string=': 'unknown' },
    ordered: true,
    analyze: analyzeCommandWithVariables,
  },
  'cross-env': { flags: '*', ordered: true, analyze: analyzeCommandWithVariables },
  printenv: defineQuery('-0', {
    selfContained: true,
    analyze(invocation) {
      if (
        invocation.operands.length === 0 ||
        !invocation.operands.every((word) => !word.segments && isPublicVariable(word.text))
      ) {
        invocation.setEffect(PRINTS_ENVIRONMENT)
      }
    },
  }),
  'sudo doas pkexec': {
    is: 'unknown privilege',
    flags: '* -u|--user= -g|--group= -h= -p|--prompt= -C= -D|--chdir=cwd -R= -T= -U= -r= -t=',
    ordered: true,
    probes: '',
    analyze: analyzeCommandWithVariables,
  },
  'su runuser': {
    is: 'unknown privilege',
    flags: '* -c|--command= -s= -u= -g=',
    probes: '',
    analyze: (invocation) =>
      invocation.hasFlag('-u') ? analyzeOperandCommand(invocation) : analyzeCommandFlag(invocation),
  },
  'chroot gosu su-exec': defineWrapper('*', 'unknown privilege', 1),
  nice: { ...defineWrapper('-# -n|--adjustment='), selfContained: true },
  ionice: defineWrapper('-t -c= -n='),
  stdbuf: defineWrapper('-i= -o|--output= -e|--error='),
  time: { ...defineWrapper('-pvlhq --verbose -f|--format= -a -o|--output=write'), selfContained: true },
  'timeout gtimeout': {
    ...defineWrapper(
      '-v --foreground --preserve-status -k|--kill-after= -s|--signal=',
      'read: runs another command',
      1,
    ),
    selfContained: true,
  },
  busybox: defineWrapper(''),
  nohup: defineWrapper('', 'local-write: may write nohup.out'),
  'setsid caffeinate unbuffer chronic xvfb-run unshare nsenter fakeroot proxychains torsocks valgrind dotenv':
    defineWrapper('* -t= -w= -e=', 'unknown'),
  'strace ltrace dtruss': defineWrapper('* -e= -o=write -p= -s=', 'unknown'),
  'taskset chrt': defineWrapper('*', 'unknown', 1),
  'flock script': {
    flags: '* -c|--command= -w=',
    analyze: (invocation) =>
      invocation.hasFlag('--command')
        ? analyzeCommandFlag(invocation)
        : invocation.analyzeCommand(getArgumentsAfterFirstOperand(invocation)),
  },
  watch: {
    is: 'unknown: runs a command until it is stopped',
    flags: '* -n|--interval=',
    ordered: true,
    analyze: (invocation) => invocation.analyzeShellCode(joinWords(invocation.operands)),
  },
  'xargs gxargs': {
    is: 'read: runs another command',
    flags: `-0|--null -r|--no-run-if-empty -t|--verbose -x -n|--max-args= -L|--max-lines= -P|--max-procs= -s= -E=
      -d|--delimiter= -I= -J= -i|--replace? -l? -a|--arg-file=read`,
    ordered: true,
    selfContained: true,
    analyze: analyzeXargs,
  },
  parallel: { flags: '* -j|--jobs= -n= -N= -I=', ordered: true, analyze: analyzeParallel },
})

function getArgumentsAfterFirstOperand(invocation: Invocation): Word[] {
  return invocation.args.slice(
    invocation.args.findIndex((word) => word === invocation.operands[0]) + 1 || invocation.args.length,
  )
}

function analyzeCommandFlag(invocation: Invocation): void {
  for (const code of invocation.getFlagValues('--command')) invocation.analyzeShellCode(code)
}

function analyzeShell(invocation: Invocation): void {
  const [first, ...rest] = invocation.operands
  const scope = invocation.scope.createChild()
  if (invocation.getFlagValues('-o').some(({ text }) => !/^(?:pipefail|errexit|nounset|xtrace)$/.test(text)))
    invocation.setEffect(RUNS_CODE)
  if (
    invocation.hasFlag('-n') &&
    !invocation.hasFlag('-c') &&
    !invocation.args.some(({ text }) => text.startsWith('+'))
  ) {
    invocation.recordPaths(first, 'read')
  } else if (invocation.hasFlag('-c')) {
    scope.setArguments(rest.slice(1))
    if (first?.text.startsWith('+')) invocation.setEffect(RUNS_CODE)
    if (first) invocation.output = invocation.analyzeShellCode(first, scope)
  } else if (invocation.input && (!first || first.text === '-' || invocation.hasFlag('-s'))) {
    invocation.setEffect('unknown: runs its input as shell code')
    invocation.analyzeShellCode(invocation.input, scope)
  } else {
    invocation.setEffect(RUNS_CODE)
    invocation.analyzeScriptFile(first)
  }
}

/** `env` and `sudo` take `NAME=value` words before the command. */
function analyzeCommandWithVariables(invocation: Invocation): void {
  const split = invocation.getFlagValues('--split-string')
  if (split.length > 0) {
    invocation.analyzeShellCode(joinWords([...split, ...invocation.operands]))
    return
  }
  invocation.scope = invocation.scope.fork()
  let start = 0
  for (const word of invocation.operands) {
    const name = /^[^=]+(?==)/.exec(getStaticPrefix(word))?.[0]
    if (name === undefined && word.text !== '-') break
    start++
    if (name === undefined) continue
    const value = dropStaticPrefix(word, name.length + 1)
    if (!isHarmlessExport(name, value) || getDynamicSegments(value).some((segment) => segment.maySplit)) {
      invocation.addEffect('unknown: sets a variable that can change what the program does')
    }
    invocation.scope.export(name, [value])
  }
  if (start === invocation.operands.length && invocation.name === 'env') invocation.setEffect(PRINTS_ENVIRONMENT)
  invocation.output = invocation.analyzeCommand(invocation.operands.slice(start))
}

const MAX_ITEMS = 64

/** The arguments that `xargs` or `parallel` builds from its input, split at `separator`. */
function getInputItems(invocation: Invocation, separator: RegExp, maySplit: boolean): Word[] {
  const input = invocation.hasFlag('--arg-file') ? undefined : invocation.input
  if (input && !input.segments && !/['"\\]/.test(input.text) && !invocation.hasFlag('--delimiter', '--null', '-E')) {
    const texts = input.text
      .split(separator)
      .map((text) => text.trim())
      .filter(Boolean)
    if (maySplit || texts.length <= MAX_ITEMS) return texts.map((text) => ({ text }))
  }
  const [segment] = getDynamicSegments((input && invocation.getInputLines(true)) ?? createUnknownWord('{}'))
  return segment ? [createWord({ ...segment, maySplit })] : []
}

function analyzeXargs(invocation: Invocation): void {
  const command = invocation.operands.length > 0 ? invocation.operands : [{ text: 'echo' }]
  const placeholder =
    invocation.getFlagValues('-I', '-J', '--replace').at(-1) ??
    (invocation.hasFlag('--replace') ? { text: '{}' } : undefined)
  if (placeholder?.segments) invocation.addEffect('unknown: has a placeholder that is not known')
  // xargs gives its command no input. Batching regroups the items, so each item could take any operand's role.
  if (placeholder) {
    const items = getInputItems(invocation, invocation.hasFlag('-J') ? /\s/ : /\n/, false)
    for (const item of items.length > 0 ? items : [createUnknownWord('{}')])
      invocation.output = invocation.analyzeCommand(substitutePlaceholder(command, placeholder.text, item), {
        text: '',
      })
    if (items.length > 1) invocation.output = undefined
    return
  }
  const items = getInputItems(invocation, /\s/, true)
  invocation.output = invocation.analyzeCommand([...command, ...items], { text: '' })
  if (items.length > 1 && invocation.hasFlag('--max-args', '--max-lines', '-l', '-s')) {
    if (items.length > MAX_ITEMS || invocation.getFlagValues('--max-args').at(-1)?.text !== '1')
      invocation.addEffect('unknown: regroups its input')
    for (const item of items.slice(0, MAX_ITEMS)) invocation.analyzeCommand([...command, item], { text: '' })
  }
}

function analyzeParallel(invocation: Invocation): void {
  const end = invocation.operands.findIndex(({ text }) => text === ':::')
  const command = end < 0 ? invocation.operands : invocation.operands.slice(0, end)
  const items =
    end < 0 ? getInputItems(invocation, /\n/, false) : invocation.operands.slice(end + 1, end + 1 + MAX_ITEMS)
  for (const item of items) {
    const expandedCommand = command.some(({ text }) => text.includes('{}'))
      ? substitutePlaceholder(command, '{}', item)
      : [...command, item]
    invocation.analyzeShellCode(joinWords(expandedCommand))
  }
}
