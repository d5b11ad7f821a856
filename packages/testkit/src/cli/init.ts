import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { getErrorMessage, writeFileAtomic } from '@dsh-reins/core/base'
import { stringify } from 'yaml'
import { resolveHostTargets } from '../lifecycle/host-targets.ts'
import { Refusal } from '../model/stage.ts'
import { distPath, packageVersion } from '../package.ts'
import { formatCommand } from '../reporters/command-line.ts'
import { listPatchFiles, readManifest } from '../source/manifest.ts'
import { parsePatches } from '../source/patch.ts'
import { isInside, resolveRealPath, SCENARIO_FILE } from '../util/paths.ts'
import { decodeText } from '../util/text.ts'
import { observePlugin } from './observe.ts'
import { createCommand } from './run-command.ts'

function findGitRoot(directory: string): string | undefined {
  if (existsSync(join(directory, '.git'))) return directory
  return dirname(directory) === directory ? undefined : findGitRoot(dirname(directory))
}

function readPlugin(directory: string): { name: string; rows: string[] } {
  try {
    const manifest = readManifest(directory)
    const patchFiles = listPatchFiles(manifest)
    if (!manifest.name || patchFiles.length === 0) throw new Error('its package.json needs a name and dsh.bundle.patch')
    const { insertedRowIds } = parsePatches(patchFiles.map((path) => decodeText(readFileSync(join(directory, path)))))
    if (insertedRowIds.length === 0) throw new Error(`${patchFiles.join(', ')} inserts no row`)
    return { name: manifest.name, rows: [...new Set(insertedRowIds)] }
  } catch (error) {
    throw new Refusal(`${directory} is not a dsh plugin: ${getErrorMessage(error)}`)
  }
}

const createWorkflow = (config: string) => ({
  name: 'dsh lifecycle',
  on: { pull_request: {}, workflow_dispatch: {} },
  permissions: { contents: 'read' },
  jobs: {
    lifecycle: {
      'runs-on': 'ubuntu-latest',
      'timeout-minutes': 20,
      steps: [
        { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } },
        { uses: 'actions/setup-node@v5', with: { 'node-version': 26, 'package-manager-cache': false } },
        {
          run: `npx -y -p @dsh-reins/testkit@${packageVersion} ${formatCommand({ config })} --output "$RUNNER_TEMP/dsh-test"`,
        },
        {
          if: 'always()',
          uses: 'mikepenz/action-junit-report@d9f48fc87bc235f7e214acf696ca5abc0a986f16',
          with: { report_paths: '${{ runner.temp }}/dsh-test/junit.xml', annotate_only: true },
        },
        {
          if: 'always()',
          uses: 'actions/upload-artifact@v4',
          with: { name: 'dsh-test', path: '${{ runner.temp }}/dsh-test' },
        },
      ],
    },
  },
})

/** Returns what writing `text` to `path` would do. Throws if a segment below `root` is a symbolic link. */
function planWrite(root: string, path: string, text: string): 'created' | 'unchanged' | 'replaced' {
  let currentPath = root
  for (const segment of relative(root, path).split('/')) {
    currentPath = join(currentPath, segment)
    const stats = lstatSync(currentPath, { throwIfNoEntry: false })
    if (!stats) return 'created'
    if (currentPath === path ? !stats.isFile() : !stats.isDirectory())
      throw new Refusal(`Nothing was written, because ${currentPath} is a symbolic link or has the wrong file type.`)
  }
  return decodeText(readFileSync(path)).replaceAll('\r\n', '\n') === text ? 'unchanged' : 'replaced'
}

/** Runs `dsh-test init`, which writes all of its files or none. */
export async function runInit(args: string[], signal: AbortSignal): Promise<void> {
  const command = createCommand(
    'dsh-test init',
    'Runs the gate once, and writes a scenario, a CI workflow and the agent skill.',
  )
    .argument('[directory]', "the plugin's directory", '.')
    .option('--dsh <version>', 'exact host version (default: that of a run)')
    .option('--repo-root <directory>', 'where to write the workflow and the skill (default: the git root)')
    .option('--force', 'replace existing files')
    .parse(args, { from: 'user' })
  const { dsh, repoRoot, force } = command.opts()
  const [host] = resolveHostTargets({}, dsh, process.cwd())
  const directory = resolveRealPath(resolve(command.processedArgs[0]))
  const { name, rows } = readPlugin(directory)
  const root = repoRoot === undefined ? (findGitRoot(directory) ?? directory) : resolveRealPath(resolve(repoRoot))
  if (!isInside(root, directory)) throw new Refusal(`The plugin is not inside ${root}. Correct --repo-root.`)

  const { keeps, ...names } = await observePlugin(directory, dsh, signal)
  const scenarioPath = join(directory, SCENARIO_FILE)
  const contents = {
    [scenarioPath]: stringify({
      schemaVersion: 1,
      name: `${name.replace(/^@/, '').replace('/', '-')}-quick`,
      subject: { source: '.' },
      dsh: { version: host?.version },
      ...(keeps && { plugin: { keeps } }),
      expect: { boot: 'success', rows, services: [], ...names },
    }),
    [join(root, '.github/workflows/dsh-lifecycle.yml')]: stringify(createWorkflow(relative(root, scenarioPath)), {
      lineWidth: 0,
    }),
    [join(root, '.agents/skills/dsh-testkit/SKILL.md')]: readFileSync(distPath('skills/dsh-testkit/SKILL.md'), 'utf8'),
  }
  const toDisplayPath = (path: string) => relative(realpathSync('.'), path)
  const writes = Object.entries(contents).map(([path, text]) => ({ path, text, action: planWrite(root, path, text) }))
  const conflicts = writes.filter(({ action }) => action === 'replaced').map(({ path }) => toDisplayPath(path))
  if (conflicts.length > 0 && !force)
    throw new Refusal(`Nothing was written, because it would replace ${conflicts.join(', ')}. Pass --force to do that.`)
  for (const { path, text, action } of writes) {
    mkdirSync(dirname(path), { recursive: true })
    if (action !== 'unchanged') writeFileAtomic(path, text)
    process.stdout.write(`${action} ${toDisplayPath(path)}\n`)
  }
  const config = toDisplayPath(scenarioPath)
  process.stdout.write(`Next: ${formatCommand(config === SCENARIO_FILE ? {} : { config })}\n`)
}
