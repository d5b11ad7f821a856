import type { ProgramTables } from '../analysis/invocation.ts'
import { INSTALLS, SYSTEM_PACKAGE_COMMANDS, UNINSTALLS } from './define-packages.ts'
import { defineQuery, DELETES, REMOTE } from './define.ts'

export const createSystemPackageTables = (): ProgramTables => ({
  brew: {
    probes: '--version -v --prefix --cellar --repository --help',
    commands: {
      'list ls leaves': defineQuery('-1l --versions --formula --cask'),
      'info search outdated': REMOTE,
      tap: INSTALLS,
      'rm cleanup untap': UNINSTALLS,
      ...SYSTEM_PACKAGE_COMMANDS,
    },
  },
  'apt-get dnf yum zypper apk snap flatpak port choco winget': { flags: '*', commands: SYSTEM_PACKAGE_COMMANDS },
  apt: {
    flags: '-yq',
    commands: {
      'list show search policy depends rdepends': defineQuery('-a --installed --upgradable --all-versions'),
      ...SYSTEM_PACKAGE_COMMANDS,
    },
  },
  'apt-cache': {
    commands: {
      'search show policy depends rdepends madison showpkg pkgnames': defineQuery('-n --names-only --installed'),
    },
  },
  'dpkg dpkg-query': {
    instead: {
      '-l|--list -L|--listfiles -s|--status -S|--search -W|--show --get-selections --print-architecture': 'read',
    },
    flags: '-f|--showformat=',
    when: { '-r|--remove -P|--purge': UNINSTALLS },
  },
  rpm: {
    flags: '-ailfR --all --list --info',
    instead: { '-q|--query': 'read' },
    when: { '-e|--erase': UNINSTALLS },
    analyzeAlways(invocation) {
      if (invocation.operands.some(({ text }) => /%|:\/\//.test(text))) invocation.addEffect('unknown')
    },
  },
  pacman: { flags: '-ileqsodtmn', instead: { '-Q|--query': 'read' }, when: { '-R|--remove': UNINSTALLS } },
  'nvm pyenv rbenv asdf mise fnm volta': {
    commands: { 'ls list versions version current': defineQuery('', { operands: '' }), uninstall: UNINSTALLS },
  },
  'pkg-config': defineQuery('--modversion --cflags --libs --exists --list-all --static --variable='),
  'nix-collect-garbage': DELETES,
})
