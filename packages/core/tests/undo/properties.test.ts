import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { listBackups } from '../../src/undo/index.ts'
import { quoteShellArgument } from '../../src/util/shell-quote.ts'
import { createFiles, createOpaqueCommand, createWorkspace, readTree } from './fixtures.ts'

const SEED = Number(process.env.UNDO_TEST_SEED ?? 14)
const RUN_COUNT = Number(process.env.UNDO_TEST_RUNS ?? 30)

const DIRECTORIES = ['src', 'my notes', 'bulk', 'nested']
const FILES = [
  '.env',
  'tracked.txt',
  '-rf',
  'src/a.ts',
  'src/[id].ts',
  "my notes/it's.md",
  'my notes/new\nline',
  'my notes/笔记 😀',
  'bulk/1',
  'nested/n.c',
]

const toWord = (path) => quoteShellArgument(`./${path}`)
const file = fc.constantFrom(...FILES, 'link', 'hard-link', 'created').map(toWord)
const directory = fc.constantFrom(...DIRECTORIES).map(toWord)
const text = fc.nat(3).map((number) => `text${number}`)
const template = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values))

const simpleCommand = fc.oneof(
  template`rm -f ${file}`,
  template`rm -rf ${directory}`,
  template`rm -f ${directory}/*`,
  template`echo ${text} > ${file}`,
  template`echo ${text} >> ${file}`,
  template`echo ${text} | dd conv=notrunc of=${file}`,
  template`echo ${text} > bulk/1; rm -rf bulk`,
  template`sed -i s/content/${text}/ ${file}`,
  template`cp ${file} ${file}`,
  template`mv ${file} ${file}`,
  template`cp -r ${fc.constantFrom('src', 'bulk')}/. ${fc.constantFrom('src', 'bulk')}`,
  template`ln -sfn ${text} ${file}`,
  template`chmod ${fc.constantFrom('600', '755')} ${file}`,
  template`truncate -s 3 ${file}`,
  template`find ${directory} -type f -name ${fc.constantFrom('"*1*"', '"*.*"')} -delete`,
  fc.constantFrom(
    'git reset -q --hard',
    'git clean -qfd',
    'git clean -qffdx',
    'git checkout -q -- tracked.txt',
    'git checkout -q .',
  ),
)
// Commands fail, are skipped and are killed part of the way through a call.
const separator = fc.constantFrom('; ', ' && ', '; false && ', '; kill -9 $$; ')
const step = fc.record({
  script: fc.oneof(simpleCommand, template`${simpleCommand}${separator}${simpleCommand}`),
  isOpaque: fc.boolean(),
  isHostKilled: fc.nat(7).map((number) => number === 0),
})
const scenario = fc.record({ hasRepository: fc.boolean(), steps: fc.array(step, { minLength: 1, maxLength: 6 }) })

function createScenarioWorkspace(hasRepository) {
  const context = createWorkspace({
    '.gitignore': '.env\nbulk/2*\n',
    ...createFiles(FILES.length, (index) => FILES[index]),
    ...createFiles(70, (index) => `bulk/${index}`),
  })
  // Without a repository of its own, git must not find one above the workspace.
  Object.assign(context.env, { GIT_CEILING_DIRECTORIES: context.root })
  context.runShell(String.raw`ln -s src/a.ts link; ln bulk/3 hard-link; mkdir -m 700 'my notes/empty'; echo raw > $'src/\xff'; chmod 755 src/a.ts
    (cd nested; git init -q --template=; git add -A; git commit -qm nested; echo edit >> n.c)
    ${hasRepository ? 'git init -q --template=; git add .gitignore tracked.txt src bulk/[3-5]*; git commit -qm first; echo edit >> tracked.txt' : ''}`)
  return context
}

function selectEntries(tree, isSelected) {
  return Object.fromEntries(Object.entries(tree).filter(([path, entry]) => isSelected(path, entry)))
}

it(
  'restores every byte that a random sequence of destructive calls loses',
  async () => {
    const property = fc.asyncProperty(scenario, async ({ hasRepository, steps }) => {
      const context = createScenarioWorkspace(hasRepository)
      const initialTree = context.readTree()
      const losses = []
      for (const { script, isOpaque, isHostKilled } of steps) {
        const before = context.readTree()
        const command = isOpaque ? createOpaqueCommand(context, script) : script
        const { start, plan } = await (isHostKilled ? context.startCall(command) : context.runCall(command))
        const after = context.readTree()
        expect(plan.omissions).toEqual([])
        if (!isHostKilled)
          losses.push({ id: start?.id, lost: selectEntries(before, (path, entry) => after[path] !== entry) })
      }

      // Restoring the session brings back the initial workspace, and deletes nothing.
      const finalTree = context.readTree()
      const hasBackups = (await listBackups(context.store, { sessionId: 'session-1' })).length > 0
      const force = steps.some(({ isHostKilled }) => isHostKilled)
      const result = hasBackups ? await context.restore({ sessionId: 'session-1' }, { force }) : undefined
      expect([...(result?.conflictPaths ?? []), ...(result?.failures ?? [])]).toEqual([])
      const restoredTree = context.readTree()
      expect(restoredTree).toMatchObject(initialTree)
      expect(Object.keys(finalTree).filter((path) => !(path in restoredTree))).toEqual([])

      // Each call's backup holds what that call lost, whatever happened afterwards.
      for (const [index, { id, lost }] of losses.entries()) {
        if (Object.keys(lost).length === 0) continue
        const outputDirectory = join(context.root, `restored-${index}`)
        mkdirSync(outputDirectory)
        const { failures } = await context.restore({ id }, { outputDirectory })
        expect(failures).toEqual([])
        expect(readTree(outputDirectory)).toMatchObject(lost)
      }
    })
    await fc.assert(property, { seed: SEED, numRuns: RUN_COUNT, endOnFailure: true })
  },
  20 * 60_000,
)
