import { createLazy } from '../../util/lazy.ts'
import { indexTablesByName } from '../argv/table.ts'
import {
  createUnknownWord,
  dropStaticPrefix,
  getDynamicSegments,
  joinWords,
  getStaticPrefix,
  createWord,
} from '../argv/word.ts'
import type { Invocation, ProgramExtras } from '../analysis/invocation.ts'
import { isCredentialFile } from '../credential-files.ts'
import { resolvePath, normalizePath } from '../analysis/paths.ts'
import { getEnvironmentVariable } from '../analysis/variables.ts'
import { defineQuery, analyzeOperandCommand, RUNS_CODE, defineWrapper } from '../commands/define.ts'

const MAX_DIRECTORY_LENGTH = 512

/** The commands that exist only inside Bash. Those that are also programs, such as `echo`, are in `commands/`. */
export const getBuiltins = createLazy(() =>
  indexTablesByName<ProgramExtras>({
    'exit return break continue times jobs dirs type help caller': defineQuery('-# -afptPlvrsndm', {
      selfContained: true,
    }),
    wait: defineQuery('-n'),
    shift: defineQuery('', {
      changesShell: true,
      analyze: (invocation) => invocation.shellScope.setArguments([createUnknownWord('$@')]),
    }),
    'cd pushd': defineQuery('*', {
      selfContained: true,
      changesShell: true,
      assumedToSucceed: true,
      analyze: changeDirectory,
    }),
    popd: defineQuery('', {
      operands: '',
      selfContained: true,
      changesShell: true,
      assumedToSucceed: true,
      analyze: popDirectory,
    }),
    read: defineQuery('-rs -d= -n= -N= -p= -t= -u= -a=', { changesShell: true, analyze: analyzeRead }),
    'mapfile readarray': defineQuery('-t -d= -n= -s=', { changesShell: true, analyze: analyzeMapfile }),
    set: defineQuery('*', { changesShell: true, analyze: analyzeSet }),
    'export declare typeset local readonly': {
      is: "local-write: changes the shell's variables",
      flags: '*',
      changesShell: true,
      analyze: analyzeDeclare,
    },
    unset: {
      is: "local-write: changes the shell's variables",
      flags: '*',
      changesShell: true,
      analyze(invocation) {
        for (const { text } of invocation.operands)
          invocation.analyzer.assignVariable(text, [{ text: '' }], invocation.shellScope)
      },
    },
    'umask ulimit': defineQuery('-SHacdefilmnpqrstuvx', { operands: '' }),
    'alias unalias shopt enable hash bind let getopts fc': 'unknown: can change how later commands run',
    history: {
      is: 'unknown: prints earlier commands, which can hold secrets',
      flags: '*',
      when: { '-c -d=': 'local-write destructive' },
    },
    eval: {
      is: 'unknown: runs text as shell code',
      flags: '*',
      ordered: true,
      probes: '',
      changesShell: true,
      analyze: analyzeEval,
    },
    trap: {
      is: 'unknown: runs shell code later',
      flags: '*',
      ordered: true,
      analyze(invocation) {
        if (invocation.operands[0]) invocation.analyzeShellCode(invocation.operands[0], invocation.scope.fork())
      },
    },
    'source .': {
      is: RUNS_CODE,
      flags: '*',
      ordered: true,
      probes: '',
      operands: 'read text*',
      analyze: (invocation) => invocation.analyzeScriptFile(invocation.operands[0]),
    },
    exec: defineWrapper('-cl -a=', 'unknown: replaces the shell or redirects it for good'),
    'command builtin': {
      is: 'read: runs another command',
      flags: '-p',
      ordered: true,
      instead: { '-v -V': 'read' },
      selfContained: true,
      analyze(invocation) {
        if (invocation.analyzer.findProgram(invocation.operands[0]?.text ?? '', invocation.scope)?.changesShell) {
          invocation.output = invocation.analyzer.analyzeCommand(
            invocation.operands,
            invocation.shellScope,
            invocation.input,
          )
        } else analyzeOperandCommand(invocation)
      },
    },
  }),
)

function changeDirectory(invocation: Invocation): void {
  const scope = invocation.shellScope
  const [target = scope.get('HOME')?.[0] ?? getEnvironmentVariable('HOME')] = invocation.operands
  const before = scope.directories
  const rotatesStack = invocation.name === 'pushd' && (invocation.operands.length === 0 || target.text.startsWith('+'))
  const after =
    target.text === '-'
      ? scope.previousDirectories
      : resolvePath(rotatesStack ? createUnknownWord('$PWD') : target, before)
  if (invocation.name === 'pushd') scope.directoryStack = [...scope.directoryStack.slice(-16), before]
  scope.previousDirectories = before
  // A failed `cd` stays in the old directory, so that directory is kept if it contains credentials.
  const credentialDirectories = before
    .filter(({ text }) => /\/\.[\w.-]+$/.test(text.slice(-40)) && isCredentialFile(text))
    .slice(0, 1)
  scope.directories = [
    ...after
      .slice(0, 4)
      .map((directory) =>
        directory.text.length > MAX_DIRECTORY_LENGTH ? createUnknownWord('$PWD') : normalizePath(directory),
      ),
    ...credentialDirectories,
  ]
}

function popDirectory({ shellScope: scope }: Invocation): void {
  scope.previousDirectories = scope.directories
  scope.directories = scope.directoryStack.at(-1) ?? scope.directories
  scope.directoryStack = scope.directoryStack.slice(0, -1)
}

function analyzeRead(invocation: Invocation): void {
  const names = [...invocation.operands, ...invocation.getFlagValues('-a')].map(({ text }) => text)
  const file =
    names.length <= 1 && !invocation.hasFlag('-a', '-n', '-N', '-u') ? invocation.getInputLines(true) : undefined
  for (const name of names.length > 0 ? names : ['REPLY'])
    invocation.analyzer.assignVariable(name, [file ?? createUnknownWord(`$${name}`)], invocation.shellScope)
}

function analyzeMapfile(invocation: Invocation): void {
  const name = invocation.operands[0]?.text ?? 'MAPFILE'
  const segment = getDynamicSegments(invocation.getInputLines(true) ?? createUnknownWord(`$${name}`))[0]
  invocation.analyzer.assignVariable(
    name,
    segment ? [createWord({ ...segment, maySplit: true })] : [],
    invocation.shellScope,
  )
}

function analyzeSet(invocation: Invocation): void {
  const harmlessOption = /^(?:[-+][euxvE]*o?|pipefail|errexit|nounset|xtrace|errtrace)$/
  if (invocation.args.length === 0) invocation.setEffect('unknown: prints every variable, secrets included')
  else if (!invocation.args.every(({ text }) => harmlessOption.test(text)))
    invocation.setEffect('unknown: can change how later commands run')
  if (invocation.args[0]?.text === '--') invocation.shellScope.setArguments(invocation.args.slice(1))
}

function analyzeDeclare(invocation: Invocation): void {
  if (invocation.operands.length === 0 || invocation.hasFlag('-p'))
    invocation.setEffect('unknown: prints variables, which can hold secrets')
  if (invocation.hasFlag('-n', '-i')) invocation.setEffect('unknown: makes a variable that is evaluated')
  for (const word of invocation.operands) {
    const name = /^\w+(?==)/.exec(getStaticPrefix(word))?.[0]
    if (name) invocation.analyzer.assignVariable(name, [dropStaticPrefix(word, name.length + 1)], invocation.shellScope)
    const value = invocation.shellScope.get(name ?? word.text)
    if (value && (invocation.name === 'export' || invocation.hasFlag('-x')))
      invocation.shellScope.export(name ?? word.text, value)
  }
}

function analyzeEval(invocation: Invocation): void {
  invocation.analyzeShellCode(joinWords(invocation.args), invocation.shellScope)
}
