// Models of the Node.js functions that open files, start processes or evaluate code.
import type { Access } from '../../../types/classification.ts'
import { resolvePath, normalizePath, type DescendantScope } from '../../analysis/paths.ts'
import type { Scope } from '../../analysis/scope.ts'
import { joinWords, createWord, type Word } from '../../argv/word.ts'
import { isCredentialFile } from '../../credential-files.ts'
import type { FunctionModel, Runtime } from './runtime.ts'
import {
  createArray,
  createExternal,
  createString,
  getCombinations,
  getOption,
  getStaticStrings,
  mayBeTruthy,
  toWords,
  UNKNOWN,
  type Values,
} from './values.ts'

const MODULE_ALIASES = new Map([
  ['fs/promises', 'fs'],
  ['fs-extra', 'fs'],
  ['graceful-fs', 'fs'],
  ['path/posix', 'path'],
  ['shelljs', 'child_process'],
])
const MODELLED_MODULE =
  /^(?:fs|child_process|path|os|util|url|module|process|vm|worker_threads|https?|net|rimraf|execa)$/

/** A directory entry, or the random part of a temporary name. It cannot contain a slash. */
const FILE_NAME = { type: 'name', source: '*' } as const

/** What recording one path or command subtracts from the budget. */
const RECORD_COST = 64

/** Yields the first of `items`, and the others while the budget lasts. */
function* takeWithinBudget<T>({ analyzer }: Runtime, items: readonly T[]): Generator<T> {
  for (const item of items) {
    yield item
    if (!analyzer.consumeBudget(RECORD_COST)) return
  }
}

function usePaths(
  runtime: Runtime,
  name: string,
  paths: Values | undefined,
  access: Access,
  below?: DescendantScope,
): void {
  const { findings } = runtime.analyzer
  runtime.mayWrite ||= access !== 'read'
  // A number is a file descriptor.
  if (paths?.length && paths.every(({ type }) => type === 'primitive')) return
  for (const path of takeWithinBudget(runtime, toWords(paths)))
    findings.recordPath(`${name} ${path.text}`, runtime.scope, path, access, below)
}

function getDepth(options: Values | undefined): DescendantScope {
  const isUnknown = options?.some(({ type }) => type === 'external')
  return isUnknown || mayBeTruthy(getOption(options, 'recursive')) ? 'all' : undefined
}

function deletePaths(runtime: Runtime, name: string, paths: Values | undefined, below?: DescendantScope): void {
  for (const { text } of takeWithinBudget(runtime, toWords(paths)))
    runtime.analyzer.findings.add(`${name} ${text}`, 'local-write destructive: deletes files')
  usePaths(runtime, name, paths, 'delete', below)
}

const readFile: FunctionModel = (runtime, [path], name) => usePaths(runtime, name, path, 'read')
const changeFile: FunctionModel = (runtime, [path], name) => usePaths(runtime, name, path, 'write')
const deleteTree: FunctionModel = (runtime, [path], name) => deletePaths(runtime, name, path, 'all')

const writeFile: FunctionModel = (runtime, [paths, contents], name) => {
  const { findings } = runtime.analyzer
  usePaths(runtime, name, paths, 'write')
  const [content] = toWords(contents)
  if (!content || !runtime.analyzer.consumeBudget(content.text.length)) return
  findings.writtenTexts.push(content.text)
  for (const path of takeWithinBudget(runtime, toWords(paths)))
    findings.files.recordContents(runtime.scope, path, content)
}

const openFile: FunctionModel = (runtime, [path, flags], name) => {
  const modes = flags?.some(({ type }) => type !== 'function') ? toWords(flags) : [{ text: 'r' }]
  if (modes.some(({ text }) => !/^[wa]s?x?$/.test(text))) usePaths(runtime, name, path, 'read')
  if (modes.some(({ text }) => !/^rs?$/.test(text))) usePaths(runtime, name, path, 'write')
}

const copyFiles: FunctionModel = (runtime, [source, destination, options], name) => {
  const below = getDepth(options) && 'some'
  usePaths(runtime, name, source, 'read', below)
  usePaths(runtime, name, destination, 'write', below)
}

/** Records that opening `paths` now reaches `targets`. */
function recordLinks(runtime: Runtime, paths: Values | undefined, targets: Values | undefined): void {
  const { analyzer, scope } = runtime
  const resolvedTargets = toWords(targets).flatMap((target) => resolvePath(target, scope.directories))
  for (const [path, target] of takeWithinBudget(runtime, getCombinations([toWords(paths), resolvedTargets])))
    if (path && target) analyzer.findings.files.recordLink(scope, path, target)
}

const linkFile: FunctionModel = (runtime, [target, path], name) => {
  usePaths(runtime, name, path, 'write')
  recordLinks(runtime, path, target)
}

const moveFile: FunctionModel = (runtime, [source, destination], name) => {
  usePaths(runtime, name, source, 'delete', 'all')
  linkFile(runtime, [source ?? [], destination ?? []], name)
}

const createTemporaryDirectory: FunctionModel = (runtime, [prefix], name) => {
  const path = runtime.concatenateWords([toWords(prefix), [{ text: 'XXXXXX' }]])
  usePaths(runtime, name, path, 'write')
  return path
}

/** The scopes in which a child process may start, given its `options`. */
function getChildScopes({ scope }: Runtime, options: Values | undefined): Scope[] {
  const directories = getOption(options, 'cwd')
  if (directories.length === 0) return [scope.createChild()]
  return toWords(directories).map((directory) =>
    Object.assign(scope.createChild(), { directories: resolvePath(directory, scope.directories) }),
  )
}

/** Analyzes each of `commands`: shell source, or an argument vector. */
function runCommands(runtime: Runtime, commands: readonly (Word | Word[])[], options: Values | undefined): void {
  const { analyzer } = runtime
  const inputs = getOption(options, 'input')
  const input = inputs.length > 0 ? toWords(inputs)[0] : undefined
  runtime.mayWrite = true
  const scopes = getChildScopes(runtime, options)
  for (const command of takeWithinBudget(runtime, commands)) {
    const { text } = Array.isArray(command) ? joinWords(command) : command
    analyzer.findings.writtenTexts.push(text)
    for (const scope of takeWithinBudget(runtime, scopes)) {
      if (!analyzer.consumeBudget(text.length + 1)) return
      // At the top level, shell source would add to the budget.
      analyzer.runNested(text, () =>
        Array.isArray(command)
          ? analyzer.analyzeCommand(command, scope.fork(), input)
          : analyzer.analyzeShellCode(command, scope.fork(), input),
      )
    }
  }
}

const runShellCommand: FunctionModel = (runtime, [command, options]) => runCommands(runtime, toWords(command), options)

const runProgram: FunctionModel = (runtime, [program, second = [], third]) => {
  const options = third?.some(({ type }) => type === 'object') ? third : second
  const argumentLists = (second.length > 0 ? second : createArray([])).map((value) => {
    if (value.type === 'array') return value.items.map(toWords)
    return value.type === 'external'
      ? [[createWord({ type: 'any', source: '${…}', mayStartWithDash: true, maySplit: true })]]
      : []
  })
  const commands = argumentLists.flatMap((lists) => getCombinations([toWords(program), ...lists]))
  // With the `shell` option, Node joins the words without quoting them.
  runCommands(
    runtime,
    mayBeTruthy(getOption(options, 'shell')) ? commands.map((argv) => joinWords(argv)) : commands,
    options,
  )
}

const evaluateCode: FunctionModel = (runtime, [code]) => toWords(code).flatMap((word) => runtime.evaluateSource(word))

const connect: FunctionModel = ({ analyzer }, _, name) => void analyzer.findings.add(name, 'unknown network')

/** The model of `require` and `import`. */
export const loadModule: FunctionModel = (runtime, [specifiers], name) =>
  toWords(specifiers).flatMap((specifier) => {
    const bareName = specifier.text.replace(/^node:/, '')
    const moduleName = MODULE_ALIASES.get(bareName) ?? bareName
    if (MODELLED_MODULE.test(moduleName)) return createExternal(moduleName)
    const inlineSource = /^data:[^,]*javascript[^,]*,(.*)$/s.exec(specifier.text)?.[1]
    if (inlineSource !== undefined) runtime.evaluateSource({ text: unescape(inlineSource) })
    else if (/^[./]/.test(specifier.text)) usePaths(runtime, name, createString(specifier), 'read')
    return UNKNOWN
  })

/** A key holds several names, separated by whitespace. A `Sync` suffix is removed before the lookup. */
export const NODE_FUNCTIONS: Record<string, FunctionModel> = {
  'fs.readFile fs.createReadStream fs.openAsBlob fs.readJson Deno.readTextFile Deno.readFile Bun.file': readFile,
  'fs.writeFile fs.appendFile fs.outputFile Deno.writeTextFile Deno.writeFile Bun.write': writeFile,
  [`fs.createWriteStream fs.writeJson fs.truncate fs.mkdir fs.chmod fs.lchmod fs.chown fs.lchown fs.utimes
    fs.lutimes`]: changeFile,
  'fs.open': openFile,
  'fs.rm fs.rmdir Deno.remove': (runtime, [path, options], name) => deletePaths(runtime, name, path, getDepth(options)),
  'fs.unlink': (runtime, [path], name) => deletePaths(runtime, name, path),
  'fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf': deleteTree,
  'fs.copyFile fs.cp fs.copy': copyFiles,
  'fs.rename fs.move': moveFile,
  'fs.link fs.symlink': linkFile,
  'fs.mkdtemp': createTemporaryDirectory,
  'fs.readdir': () => createArray([createString(createWord(FILE_NAME))]),
  'fs.realpath': (_, [path]) => path,
  'process.loadEnvFile': (runtime, [path], name) => usePaths(runtime, name, path ?? createString('.env'), 'read'),
  'process.chdir': ({ scope }, [directory]) => {
    const directories = toWords(directory).flatMap((word) => resolvePath(word, scope.directories))
    scope.directories = directories.slice(0, 4).map(normalizePath)
  },
  'child_process.exec execa.execaCommand': runShellCommand,
  'child_process.execFile child_process.spawn execa.execa': runProgram,
  'require process.getBuiltinModule process.mainModule.require module.require': loadModule,
  'module.createRequire': () => createExternal('require'),
  [`eval vm.runInThisContext vm.runInNewContext vm.runInContext vm.Script vm.compileFunction
    worker_threads.Worker`]: evaluateCode,
  Function: (runtime, args, name) => evaluateCode(runtime, args.slice(-1), name),
  'fetch WebSocket http.get http.request https.get https.request net.connect net.createConnection': connect,
}

/**
 * The model of a function that an earlier program defined, whose body is therefore not known. Its first argument is
 * analyzed if it is a command line of a known program or the path of a credential file.
 */
export const callRetainedFunction: FunctionModel = (runtime, [firstArgument], name) => {
  for (const text of getStaticStrings(firstArgument)) {
    const programName = /^[\w.-]+(?= )/.exec(text)?.[0]
    if (programName !== undefined && runtime.analyzer.findProgram(programName, runtime.scope))
      runCommands(runtime, [{ text }], undefined)
    else if (!/\s/.test(text) && isCredentialFile(text)) usePaths(runtime, name, createString(text), 'read')
  }
}
