// Table entries that several package managers share.
import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { defineQuery, DELETES, RUNS_CODE } from './define.ts'

/** Installing runs the packages' own scripts. */
export const INSTALLS = 'unknown network: installs packages, which can run their own code'
export const UNINSTALLS = 'unknown destructive: removes packages'

/** Runs a package's program, named with or without a version. */
export function analyzePackageCommand(invocation: Invocation): void {
  const [name, ...args] = invocation.operands
  for (const code of invocation.getFlagValues('--call')) invocation.analyzeShellCode(code)
  if (name)
    invocation.analyzeCommand([
      name.segments ? name : { text: name.text.replace(/(?<=.)(?:@|==)[^/]*$/, '') },
      ...args.slice(args[0]?.text === '--' ? 1 : 0),
    ])
}

export function definePackageRunner(flags = '', is: ProgramTable['is'] = RUNS_CODE): ProgramTable {
  return { is, flags: `* ${flags}`, ordered: true, analyze: analyzePackageCommand }
}

export const DOWNLOADING_RUNNER = definePackageRunner(
  '-p|--package= -c|--call= --from= --with= --python=',
  'unknown network: runs a package, which it may download first',
)
export const CACHE_COMMAND: ProgramTable = {
  commands: { 'clean clear purge prune rm remove delete': DELETES, 'dir path': defineQuery('') },
}

export const SYSTEM_PACKAGE_COMMANDS: ProgramTables = {
  'install reinstall update upgrade dist-upgrade full-upgrade add': INSTALLS,
  'remove purge autoremove erase del uninstall': UNINSTALLS,
  'clean autoclean': DELETES,
}
