import type { ProgramTables } from '../analysis/invocation.ts'
import {
  analyzeOperandCommand,
  checkCleanTask,
  defineFileReader,
  defineQuery,
  DELETES,
  PRINTS_CREDENTIAL,
  WIPES_DISK,
} from './define.ts'

export const createMacosTables = (): ProgramTables => ({
  'sw_vers vm_stat system_profiler ioreg': defineQuery('*', { selfContained: true }),
  pbcopy: 'local-write',
  'open osascript pbpaste': 'unknown',
  plutil: {
    is: 'local-write',
    syntax: 'long',
    flags: '-p -lint -s -r -convert= -extract== -type= -o=write -replace= -insert= -remove=',
    analyze(invocation) {
      const prints =
        invocation.hasFlag('-p', '-lint', '-type') ||
        invocation.getFlagValues('-o').length > 0 ||
        invocation.getFlagValues('-extract')[0]?.text === 'raw'
      const edits =
        invocation.hasFlag('-replace', '-insert', '-remove') ||
        (invocation.hasFlag('-convert') && !invocation.hasFlag('-o'))
      if (prints && !edits) invocation.setEffect('read')
      invocation.recordPaths(invocation.operands.slice(edits ? -1 : 0), prints && !edits ? 'read' : 'write')
    },
  },
  PlistBuddy: {
    is: 'local-write',
    flags: '-x -c=',
    analyze(invocation) {
      const prints =
        invocation.hasFlag('-c') &&
        invocation.getFlagValues('-c').every(({ text, segments }) => !segments && /^print\b[^\n]*$/i.test(text))
      if (prints) invocation.setEffect('read')
      invocation.recordPaths(invocation.operands, prints ? 'read' : 'write')
    },
  },
  defaults: {
    syntax: 'long',
    everywhere: { flags: '-currentHost -g -app=' },
    commands: { 'read read-type domains': defineQuery(''), write: 'local-write', delete: DELETES },
  },
  xattr: defineQuery('-lrsvx -p=', { when: { '-w -d -c': 'local-write' } }),
  codesign: defineQuery('-dv --display --verify --verbose? --deep --strict', {
    when: { '-s|--sign= -f|--force --remove-signature': 'local-write' },
  }),
  lipo: defineFileReader('-info -archs -detailed_info', { syntax: 'long' }),
  dwarfdump: defineFileReader('-u --uuid'),
  sips: defineQuery('-g|--getProperty= -1'),
  'xcode-select': { probes: '-p --print-path -v --version' },
  xcodebuild: { syntax: 'long', flags: '*', probes: '-version -showsdks -help -usage', analyze: checkCleanTask },
  xcrun: {
    is: 'read: runs another command',
    syntax: 'long',
    flags:
      '-sdk|--sdk= --toolchain= --show-sdk-path --show-sdk-version --show-sdk-platform-path --show-sdk-build-version',
    instead: { '-f|-find|--find': 'read' },
    ordered: true,
    analyze: analyzeOperandCommand,
  },
  simctl: {
    commands: {
      list: defineQuery('-jv --json'),
      'erase delete uninstall': DELETES,
      'boot shutdown install launch terminate create': 'local-write',
    },
  },
  security: {
    commands: {
      'find-identity list-keychains': defineQuery('-v -p='),
      'find-generic-password find-internet-password': { flags: '* -a= -s= -l=', when: { '-w -g': PRINTS_CREDENTIAL } },
      'dump-keychain export': PRINTS_CREDENTIAL,
      'delete-keychain delete-identity': 'local-write destroy-resource',
      'delete-generic-password delete-internet-password delete-certificate': DELETES,
    },
  },
  diskutil: {
    foldCase: true,
    syntax: 'long',
    commands: {
      'list info': defineQuery('-plist -all'),
      'eraseDisk eraseVolume reformat zeroDisk randomDisk secureErase partitionDisk': WIPES_DISK,
      'apfs ap': { commands: { list: defineQuery(''), 'deleteContainer deleteVolume eraseVolume': WIPES_DISK } },
    },
  },
  tmutil: {
    commands: {
      'listbackups listlocalsnapshots status': defineQuery(''),
      'delete deletelocalsnapshots thinlocalsnapshots': 'local-write destroy-resource',
    },
  },
  launchctl: {
    commands: {
      list: defineQuery('', { operands: '' }),
      'load unload bootstrap bootout start stop kickstart': 'local-write',
    },
  },
  pmset: defineQuery('-g', { operands: '' }),
  csrutil: { commands: { status: defineQuery('') } },
  scutil: defineQuery('--get= --dns', { operands: '' }),
})
