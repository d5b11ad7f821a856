// The setup that the docs leave to the reader, and the few examples that cannot run in a test.
import { bash } from '@dsh-reins/testkit'
import { getCodeBlocks } from './markdown.ts'
import { formatAssessment, scriptReviewer } from './reviewer.ts'
import { packReplacedPlugin } from './tarball.ts'

/** Why an example is not run. A pattern is tried on each command, and on the section of any other block. */
export const SKIPPED_EXAMPLES: [RegExp, string][] = [
  [/^(?:brew|asc) /, 'It needs Homebrew or an Apple account.'],
  [/\$\(which asc\)/, 'It needs a real asc.'],
  [/^(?:\w+=\S+ )*pnpm (?:build|vitest)|pnpm@\S+ (?:test|tarballs)/, 'It is what builds, packs and runs the tests.'],
  [/^npx -p | add (?:@dsh-reins|'git\+)/, 'It needs a release. The release rehearsal makes one, and installs it so.'],
  [/ (?:install|add -D) .*(?:gateway|testkit)-\*/, 'The dependencies of these two come from the public registry.'],
  [/^export ACP_/, 'It needs the key that the reader has just been given.'],
  [/^CONTRIBUTING.md#add-/, 'It is a part of a source file.'],
]

/** A command, with substitutes for the resources that it names outside the temporary home. */
export const substituteCommand = (command, { model }) =>
  command
    .replace(/^npx -y pnpm@\S+ start/, 'tour')
    .replace('reins-gateway serve', '$& --port 0')
    .replace('https://api.deepseek.com', model.url)
    .replace('/mnt/backup', '~')

const installReplacedPlugin =
  (name, row) =>
  async ({ home, sh }) =>
    sh(`dsh plugin --profile web add '${await packReplacedPlugin(home, name, row)}'`)

const writeScenario = (page, path) => (shell) =>
  shell.home.write(`workspace/${path}`, getCodeBlocks(page).find(({ lang }) => lang === 'yaml').text)

const startReviewer = ({ home }) => scriptReviewer(home, () => formatAssessment({ outcome: 'deny' }))

/** The state that each page assumes. */
export const PAGE_SETUP = {
  async 'apps/cli/README.md'(shell) {
    startReviewer(shell)
    await shell.sh('dsh plugin --profile headless add "$PWD"/tarballs/*acp-govern*.tgz')
    await shell.home.headless([bash('ls'), bash('git clean -fd')])
  },
  'docs/approve-for-me.md': startReviewer,
  'docs/switching/acp-govern.md': installReplacedPlugin('@agenticcontrolplane/dsh', 'acp'),
  'docs/switching/approve-for-me.md': installReplacedPlugin('dsh-approve-for-me', 'dsh-approve-for-me'),
  'docs/switching/asc-tools.md': installReplacedPlugin('@sleep9ull/dsh-asc-cli', 'asc-tools'),
  async 'docs/switching/testkit.md'(shell) {
    await installReplacedPlugin('dsh-testkit', 'tool-dsh-testkit')(shell)
    await shell.sh('pnpm add -D ../dsh-testkit.tgz')
  },
  'docs/testkit.md': writeScenario('docs/testkit-scenarios.md', 'dsh-testkit.yaml'),
  async 'skills/dsh-testkit/SKILL.md'(shell) {
    await shell.sh('mkdir path && cp package.json index.js cordis.patch.yml path')
    await writeScenario('skills/dsh-testkit/SKILL.md', 'path/dsh-testkit.yaml')(shell)
  },
}

/** The commands whose output a page shows without giving them. */
export const IMPLIED_COMMANDS = {
  'packages/testkit/README.md': `
    mkdir ../broken && cp package.json cordis.patch.yml ../broken
    printf '// No inject.\\n\\nexport function apply(ctx) {\\n  ctx.tools.schemas()\\n}' > ../broken/index.js
    ! dsh-test ../broken --dsh 0.1.0-rc.8`,
}

const wrapWithHost = (code) => `
import { bash, call, createHome, lacks } from '@dsh-reins/testkit'
import { afterAll, describe, expect, it } from 'vitest'
const home = await createHome({ plugins: [process.cwd()] })
afterAll(() => home.dispose())
const web = await home.web()
const session = await web.session()
${code}`

const wrapInTest = (code) => wrapWithHost(`it('runs', async () => {\n${code}\n})`)

/** The programs around the TypeScript examples that are only a part of one, by section. */
export const PROGRAM_WRAPPERS = {
  'docs/architecture.md#one-gate-several-copies': (code) => `${code}
    import { call, createHome } from '@dsh-reins/testkit'
    if (import.meta.main) {
      await using home = await createHome({ inline: { releases: new URL(import.meta.url) }, plugins: [process.cwd()] })
      const { results } = await home.headless([call('deploy')])
      results[0].text.includes('This goes live.') // true
    }`,
  'docs/classifier.md#add-a-program': (code) => `
    import { classifyShell } from '@dsh-reins/core'
    const tables = {${code}}
    classifyShell('ship ls --all', tables).kind // 'read'
    classifyShell('ship deploy --replace', tables).kind // 'write'`,
  'docs/testkit-library.md#the-model': wrapInTest,
  'docs/testkit-library.md#sessions-and-the-person': (code) =>
    wrapInTest(`${code}\nturn.results // [{ text: 'Deployed' }]`),
  'docs/testkit-library.md#the-browser': wrapWithHost,
  'docs/testkit.md#reports': (code) => `${code}\nexitCode // 0`,
}
