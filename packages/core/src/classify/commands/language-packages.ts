import type { ProgramTables } from '../analysis/invocation.ts'
import { definePackageRunner, INSTALLS, UNINSTALLS } from './define-packages.ts'
import { defineQuery, DELETES, DESTROYS_RESOURCE, REMOTE_WRITE, RUNS_CODE } from './define.ts'

export const createLanguagePackageTables = (): ProgramTables => ({
  cargo: {
    probes: '--version -V version --help -h --list',
    commands: {
      'build b check c test t run r bench clippy doc fmt fix': RUNS_CODE,
      'install add update fetch': INSTALLS,
      'uninstall remove rm': UNINSTALLS,
      clean: DELETES,
      publish: REMOTE_WRITE,
      yank: { is: DESTROYS_RESOURCE, flags: '*', instead: { '--undo': REMOTE_WRITE } },
      'locate-project': defineQuery('--workspace --message-format='),
    },
  },
  rustup: {
    probes: '--version -V',
    commands: {
      'toolchain target component': { commands: { list: defineQuery('--installed'), 'remove uninstall': UNINSTALLS } },
      run: {
        flags: '*',
        ordered: true,
        analyze: (invocation) => invocation.analyzeCommand(invocation.operands.slice(1)),
      },
    },
  },
  go: {
    syntax: 'long',
    probes: 'version help',
    commands: {
      env: defineQuery('-json', {
        when: { '-w -u': 'local-write' },
        analyze(invocation) {
          if (invocation.operands.length === 0 || invocation.operands.some(({ text }) => /PROXY|AUTH/.test(text)))
            invocation.setEffect('unknown: prints settings, which can hold secrets')
        },
      }),
      'build test run vet generate fmt': RUNS_CODE,
      'get install mod': INSTALLS,
      clean: DELETES,
    },
  },
  gem: {
    probes: '--version -v',
    commands: {
      'list which contents': defineQuery('-l --local -i -a'),
      'install update': INSTALLS,
      'uninstall cleanup': UNINSTALLS,
      push: REMOTE_WRITE,
      yank: DESTROYS_RESOURCE,
    },
  },
  'bundle bundler': {
    probes: '--version -v',
    commands: { exec: definePackageRunner(), 'install update add': INSTALLS, 'clean remove': UNINSTALLS },
  },
  'composer pod': {
    commands: {
      'install update require': INSTALLS,
      'remove deintegrate': UNINSTALLS,
      trunk: { is: REMOTE_WRITE, commands: { delete: DESTROYS_RESOURCE } },
    },
  },
  dotnet: {
    probes: '--version --info --list-sdks --list-runtimes --help',
    commands: {
      nuget: { commands: { delete: DESTROYS_RESOURCE, push: REMOTE_WRITE } },
      ef: { commands: { database: { commands: { drop: DESTROYS_RESOURCE } } } },
    },
  },
})
