import type { ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import {
  analyzePackageCommand,
  CACHE_COMMAND,
  definePackageRunner,
  DOWNLOADING_RUNNER,
  INSTALLS,
  UNINSTALLS,
} from './define-packages.ts'
import { defineQuery, DESTROYS_RESOURCE, PRINTS_CREDENTIAL, REMOTE, RUNS_CODE } from './define.ts'

const NODE_CONFIG_GET: ProgramTable = {
  is: 'read',
  operands: 'text',
  analyze(invocation) {
    const key = invocation.operands[0]
    if (/auth|token|password|key/i.test(key?.text ?? '')) invocation.setEffect(PRINTS_CREDENTIAL)
    else if (!key || key.segments) invocation.setEffect('unknown: prints settings, which can hold secrets')
  },
}

const NODE_COMMANDS: ProgramTables = {
  'ls list ll la why': defineQuery(
    '-glapr --global --all --json --long --parseable --prod --dev --recursive --depth= --omit= -w|--workspace= --workspaces',
  ),
  'root prefix bin': defineQuery('-g --global'),
  config: { commands: { get: NODE_CONFIG_GET, 'set delete': 'local-write' } },
  pkg: { commands: { get: defineQuery('--json'), 'set delete': 'local-write' } },
  'install i ci add update up upgrade dedupe rebuild link create init': INSTALLS,
  'uninstall remove rm un r prune': UNINSTALLS,
  'view info show v search outdated audit whoami ping': REMOTE,
  'publish deprecate dist-tag owner access': {
    is: 'unknown network: publishes to a registry, after running scripts of the project',
    flags: '*',
  },
  unpublish: { is: DESTROYS_RESOURCE, flags: '*', instead: { '--dry-run': REMOTE } },
  'cache store': CACHE_COMMAND,
  'run run-script test t start build pack version': RUNS_CODE,
  exec: definePackageRunner('-c|--call= -p|--package= -w|--workspace='),
  'dlx x': DOWNLOADING_RUNNER,
}

/** pnpm and yarn run a package's program when the word is not one of their subcommands. */
const NODE_PACKAGE_MANAGER: ProgramTable = {
  is: RUNS_CODE,
  flags: '-r|--recursive -w -s|--silent -C|--dir|--cwd=cwd -F|--filter=',
  ordered: true,
  operands: 'text*',
  probes: '--version -v --help -h',
  commands: NODE_COMMANDS,
  // Even to list packages, they load the project's hooks, such as `.pnpmfile.cjs`.
  analyzeAlways: (invocation) => invocation.addEffect(RUNS_CODE),
  analyze(invocation) {
    if (invocation.analyzer.findProgram(invocation.operands[0]?.text ?? '', invocation.scope))
      analyzePackageCommand(invocation)
  },
}

export const createNodePackageTables = (): ProgramTables => ({
  npm: {
    flags: '-s|--silent -g --prefix=cwd -w|--workspace=',
    probes: '--version -v --help -h',
    commands: NODE_COMMANDS,
  },
  pnpm: NODE_PACKAGE_MANAGER,
  // A project can replace yarn with a script of its own, so not even its version is a read.
  yarn: { ...NODE_PACKAGE_MANAGER, probes: '' },
  'npx pnpx bunx uvx': DOWNLOADING_RUNNER,
})
