import { basename, join } from 'node:path'
import { execa } from 'execa'

/** Creates a tarball in `home` that contains `files` and a package.json. */
export async function createTarball(home, name, manifest, files) {
  const directory = basename(name)
  const entries = { 'package.json': JSON.stringify({ name, version: '1.0.0', ...manifest }), ...files }
  for (const [path, text] of Object.entries(entries)) await home.write(`${directory}/package/${path}`, text)
  await execa('tar', ['-czf', `${directory}.tgz`, '-C', directory, 'package'], { cwd: home.root })
  return join(home.root, `${directory}.tgz`)
}

/** A stub of a plugin that Reins replaces. It only inserts the row. */
export const packReplacedPlugin = (home, name, row) =>
  createTarball(
    home,
    name,
    { type: 'module', main: 'index.js', dsh: { bundle: { patch: './patch.yml' } } },
    { 'index.js': 'export function apply() {}', 'patch.yml': JSON.stringify([{ insert: [{ id: row, name }] }]) },
  )
