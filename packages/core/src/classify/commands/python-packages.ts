import type { ProgramTables } from '../analysis/invocation.ts'
import {
  CACHE_COMMAND,
  definePackageRunner,
  DOWNLOADING_RUNNER,
  INSTALLS,
  SYSTEM_PACKAGE_COMMANDS,
  UNINSTALLS,
} from './define-packages.ts'
import { defineQuery, DELETES, REMOTE, REMOTE_WRITE } from './define.ts'

const PIP_COMMANDS: ProgramTables = {
  list: defineQuery(
    '-vel --verbose --editable --local --user --not-required --exclude-editable --disable-pip-version-check --format=',
    { when: { '-o|--outdated -u|--uptodate': REMOTE } },
  ),
  'show freeze check tree': defineQuery('-fvl --files --verbose --all --local --exclude-editable'),
  'install download wheel sync compile': INSTALLS,
  uninstall: UNINSTALLS,
  'index search': REMOTE,
  cache: CACHE_COMMAND,
}

export const createPythonPackageTables = (): ProgramTables => ({
  'pip pip3': { probes: '--version -V --help -h', commands: PIP_COMMANDS },
  pipx: {
    commands: {
      list: defineQuery('--short --json'),
      run: DOWNLOADING_RUNNER,
      'install upgrade': INSTALLS,
      'uninstall uninstall-all': UNINSTALLS,
    },
  },
  uv: {
    probes: '--version -V --help -h',
    flags: '-q --directory=cwd --project=',
    commands: {
      pip: { commands: PIP_COMMANDS },
      run: definePackageRunner('--with= -p|--python= --project= --group= --extra= --package= --env-file='),
      'add sync lock venv': INSTALLS,
      remove: UNINSTALLS,
      cache: CACHE_COMMAND,
    },
  },
  'poetry pipenv pdm hatch rye pixi': {
    commands: {
      run: definePackageRunner(),
      'install add update lock sync': INSTALLS,
      'remove uninstall': UNINSTALLS,
      publish: REMOTE_WRITE,
      'cache env': CACHE_COMMAND,
    },
  },
  'conda mamba micromamba': {
    probes: '--version -V --help',
    commands: {
      'list info': defineQuery('-e --envs --json --export --base -n|--name= -p|--prefix='),
      env: { commands: { list: defineQuery('--json'), remove: DELETES } },
      run: definePackageRunner('-n|--name= -p|--prefix='),
      create: INSTALLS,
      ...SYSTEM_PACKAGE_COMMANDS,
    },
  },
  twine: { commands: { upload: REMOTE_WRITE } },
})
