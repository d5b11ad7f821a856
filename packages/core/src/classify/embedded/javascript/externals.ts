// Resolves properties and calls of values that the program did not create: globals, modules and retained variables.
import { isBuiltin } from 'node:module'
import { createLazy, createWordSet, splitWords } from '../../../util/lazy.ts'
import { getEnvironmentVariable } from '../../analysis/variables.ts'
import { callRetainedFunction, NODE_FUNCTIONS } from './node-api.ts'
import type { FunctionModel, Runtime } from './runtime.ts'
import { PURE_FUNCTIONS } from './standard-library.ts'
import { createExternal, createString, UNKNOWN, UNKNOWN_NAME, type Values } from './values.ts'

const MAX_NAME_LENGTH = 100

const getModels = createLazy(
  () =>
    new Map(
      Object.entries({ ...NODE_FUNCTIONS, ...PURE_FUNCTIONS }).flatMap(([names, model]) =>
        splitWords(names).map((name) => [name, model] as const),
      ),
    ),
)

/** dsh keeps a program's variables for later programs. These are the usual names of modules that were imported earlier. */
const RETAINED_MODULES = new Map([
  ['fsp', 'fs'],
  ['fsPromises', 'fs'],
  ['cp', 'child_process'],
  ['childProcess', 'child_process'],
])

/** These identify a Node.js function on any receiver, as does a `Sync` suffix. */
const isDistinctiveName =
  createWordSet(`readFile writeFile appendFile copyFile createReadStream createWriteStream unlink rm
  rmdir mkdtemp emptyDir execFile spawn`)

const DATA_PROTOTYPES = [String, Array, Map, Set, Number, Date, Promise].map((type): object => type.prototype)

/** The value of an identifier that the program does not declare. */
export function getGlobal(runtime: Runtime, name: string): Values {
  if (name === '__dirname') return runtime.scope.directories.flatMap(createString)
  return createExternal(name === 'global' ? 'globalThis' : (RETAINED_MODULES.get(name) ?? name))
}

export function getExternalProperty(runtime: Runtime, objectName: string, key: string): Values {
  if (objectName === 'globalThis') return getGlobal(runtime, key)
  if (objectName === 'process.env') return createString(runtime.scope.get(key)?.[0] ?? getEnvironmentVariable(key))
  if (objectName === 'path' && key === 'sep') return createString('/')
  if (/^(?:default|promises|posix)$/.test(key)) return createExternal(objectName)
  return objectName.length + key.length < MAX_NAME_LENGTH ? createExternal(`${objectName}.${key}`) : UNKNOWN
}

function findModel(name: string): FunctionModel | undefined {
  const models = getModels()
  const baseName = name.replace(/Sync$/, '')
  const model = models.get(baseName)
  if (model) return model
  const member = baseName.slice(baseName.lastIndexOf('.') + 1)
  // A bare name, such as `exec` or `join`, was destructured from a module by an earlier program.
  const modules = member === baseName ? ['fs', 'child_process', 'path', 'os', 'util'] : ['fs', 'child_process']
  if (member !== baseName && baseName === name && !isDistinctiveName(member)) return undefined
  return modules.map((moduleName) => models.get(`${moduleName}.${member}`)).find(Boolean)
}

/** Records the effects of calling the external function `name`, and returns its result. */
export function callExternal(runtime: Runtime, name: string, args: readonly Values[]): Values {
  const model = findModel(name)
  if (model) return model(runtime, args, name.replace(`${UNKNOWN_NAME}.`, '')) ?? UNKNOWN
  const [root = '', ...members] = name.split('.')
  const member = members.at(-1)
  const isDataMethod = member !== undefined && DATA_PROTOTYPES.some((prototype) => member in prototype)
  if (isDataMethod || root in globalThis || isBuiltin(root)) return UNKNOWN
  runtime.mayWrite = true
  if (root !== UNKNOWN_NAME) callRetainedFunction(runtime, args, name)
  return UNKNOWN
}
