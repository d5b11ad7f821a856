import { lstatSync, readFileSync, readlinkSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { getPnpmPath, getToolPath } from '../host/pnpm.ts'
import { locate } from '../host/programs.ts'
import type { Runner } from './runner.ts'

const SYSTEM_DIRECTORIES = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/var/cache/fontconfig']
const ETC_FILES = [
  'alternatives',
  'chromium',
  'chromium.d',
  'fonts',
  'group',
  'hosts',
  'ld.so.cache',
  'localtime',
  'nsswitch.conf',
  'os-release',
  'ssl/certs',
  'ssl/openssl.cnf',
]

function getMountArguments(path: string): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  return stats?.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : stats ? ['--ro-bind', path, path] : []
}

/** Lists the directories of Node's shared libraries, which conda and Homebrew keep outside the system directories. */
function listLibraryDirectories(): string[] {
  const libraries = readFileSync('/proc/self/maps', 'utf8').match(/\/.*\.so[.\d]*$/gm) ?? []
  return [...new Set(libraries.map((library) => dirname(library)))]
}

/** Runs the worker in new namespaces, with the system's programs and none of the user's files. */
export function createBubblewrapRunner(bwrap: string): Runner {
  const chromiumLink = locate('chromium')
  const chromium = chromiumLink && realpathSync(chromiumLink)
  const tools = [
    process.execPath,
    ...listLibraryDirectories(),
    dirname(getPnpmPath()),
    ...(chromium ? [dirname(chromium)] : []),
  ].filter((path) => !SYSTEM_DIRECTORIES.some((directory) => `${path}/`.startsWith(`${directory}/`)))
  return {
    name: 'bubblewrap',
    identity: process.version,
    path: getToolPath('/usr/local/bin:/usr/bin:/bin'),
    installFlags: [],
    buildCommand: (script, { root, readOnly, tmpfs }, env) => ({
      env: { ...env, DSH_TESTKIT_CHROMIUM: chromium },
      argv: [
        [bwrap, '--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL', '--hostname', 'localhost'],
        SYSTEM_DIRECTORIES.flatMap(getMountArguments),
        ETC_FILES.flatMap((name) => ['--ro-bind-try', `/etc/${name}`, `/etc/${name}`]),
        ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
        ['--bind', root, root, '--ro-bind', join(root, 'passwd'), '/etc/passwd'],
        tmpfs.flatMap((path) => ['--tmpfs', path]),
        [...tools, ...readOnly].flatMap((path) => ['--ro-bind', path, path]),
        ['--remount-ro', '/', '--chdir', root, process.execPath, script],
      ].flat(),
    }),
  }
}
