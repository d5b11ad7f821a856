// Models of the functions and methods that compute strings and lists, so that paths and commands can be followed.
import { getBaseName, isAbsolutePath, resolvePath, splitPath } from '../../analysis/paths.ts'
import { getEnvironmentVariable } from '../../analysis/variables.ts'
import { dropStaticPrefix, joinWords, createWord, type Word } from '../../argv/word.ts'
import type { FunctionModel, Runtime } from './runtime.ts'
import {
  createArray,
  createString,
  getCombinations,
  getItems,
  getStaticStrings,
  mergeValues,
  toWords,
  UNKNOWN,
  type Value,
  type Values,
} from './values.ts'

const returnFirstArgument: FunctionModel = (_, [first]) => first

/** A function of strings. It is applied to each combination of its arguments' values. */
function modelStringFunction(compute: (words: Word[], runtime: Runtime) => Word | undefined): FunctionModel {
  return (runtime, args) =>
    getCombinations(args.map(toWords)).flatMap((words) => {
      const length = words.reduce((sum, { text }) => sum + text.length + 1, 0)
      const result = runtime.analyzer.consumeBudget(length) ? compute(words, runtime) : undefined
      return result ? createString(result) : UNKNOWN
    })
}

function joinPaths(segments: readonly Word[]): Word {
  return joinWords(
    segments.filter(({ text }) => text !== ''),
    '/',
  )
}

function resolvePaths(segments: Word[], { scope }: Runtime): Word | undefined {
  const start = segments.findLastIndex((segment) => isAbsolutePath(segment) && !segment.text.startsWith('${'))
  return resolvePath(joinPaths(segments.slice(Math.max(start, 0))), scope.directories)[0]
}

function getEntries(objects: Values | undefined): [key: Values, value: Values][] {
  return (objects ?? []).flatMap((object): [Values, Values][] =>
    object.type === 'object'
      ? Array.from(object.properties, ([key, value]) => [createString(key), value])
      : [[UNKNOWN, UNKNOWN]],
  )
}

/** A key holds several names, separated by whitespace. */
export const PURE_FUNCTIONS: Record<string, FunctionModel> = {
  'path.join': modelStringFunction(joinPaths),
  'path.resolve': modelStringFunction(resolvePaths),
  'path.basename': modelStringFunction(([path, suffix]) => (path && !suffix ? getBaseName(path) : undefined)),
  'path.dirname': modelStringFunction(([path]) =>
    path?.segments ? createWord(path, '/..') : { text: splitPath(path ?? { text: '' }).directory.text || '.' },
  ),
  'URL url.URL url.fileURLToPath': modelStringFunction(([url]) =>
    url?.text.startsWith('file://') ? dropStaticPrefix(url, 'file://'.length) : url,
  ),
  'os.homedir': () => createString(getEnvironmentVariable('HOME', '~')),
  'os.tmpdir': () => createString(getEnvironmentVariable('TMPDIR')),
  'process.cwd': ({ scope }) => scope.directories.flatMap(createString),
  'Date.now Math.random Math.floor': () => createString(createWord({ type: 'number', source: '${number}' })),
  'JSON.stringify': modelStringFunction(([value]) =>
    value?.segments ? createWord('"', value, '"') : { text: JSON.stringify(value?.text ?? '') },
  ),
  [`String Buffer.from path.normalize url.pathToFileURL util.promisify Object.freeze Promise.resolve Promise.all Set
    structuredClone`]: returnFirstArgument,
  'Array.from': (runtime, [items = [], callback]) =>
    callback ? mapItems(runtime, getItems(items), [callback]) : createArray(getItems(items)),
  'Object.keys': (_, [object]) => createArray(getEntries(object).map(([key]) => key)),
  'Object.values': (_, [object]) => createArray(getEntries(object).map(([, value]) => value)),
  'Object.entries': (_, [object]) => createArray(getEntries(object).map(createArray)),
  'Reflect.apply': (runtime, [callee = [], , args]) => runtime.callFunction(callee, getItems(args)),
}

function mapItems(runtime: Runtime, items: readonly Values[], [callback = []]: readonly Values[]): Values {
  return createArray((items.length > 0 ? items : [UNKNOWN]).map((item) => runtime.callFunction(callback, [item])))
}

function callArrayMethod(runtime: Runtime, items: Values[], name: string, args: readonly Values[]): Values | undefined {
  switch (name) {
    case 'map':
    case 'forEach':
    case 'some':
    case 'every':
      return mapItems(runtime, items, args)
    case 'flatMap':
      return createArray(getItems(mapItems(runtime, items, args)).flatMap(flattenItem))
    case 'filter':
      mapItems(runtime, items, args)
      return createArray([...items])
    case 'find':
      mapItems(runtime, items, args)
      return mergeValues(items)
    case 'at':
    case 'pop':
    case 'shift':
      return mergeValues(items)
    case 'slice': {
      const [start, end] = args.map(([bound, ...others]) =>
        bound?.type === 'primitive' && others.length === 0 ? Number(bound.value) : undefined,
      )
      return createArray(items.slice(start, end))
    }
    case 'sort':
    case 'toSorted':
    case 'values':
      return createArray([...items])
    case 'reverse':
    case 'toReversed':
      return createArray(items.toReversed())
    case 'entries':
      return createArray(items.map((item) => createArray([UNKNOWN, item])))
    case 'concat':
      return createArray([...items, ...args.flatMap(flattenItem)])
    case 'push':
    case 'add':
      for (const item of args) items.push(item)
      return UNKNOWN
    case 'unshift':
      items.unshift(...args)
      return UNKNOWN
    case 'join': {
      const separators = args[0] ? toWords(args[0]).slice(0, 1) : [{ text: ',' }]
      return runtime.concatenateWords(items.flatMap((item) => [separators, toWords(item)]).slice(1))
    }
    default:
      return undefined
  }
}

function flattenItem(item: Values): Values[] {
  return item.every(({ type }) => type === 'array') ? getItems(item) : [item]
}

function callStringMethod(runtime: Runtime, word: Word, name: string, args: readonly Values[]): Values | undefined {
  if (name === 'toString' || (name === 'trim' && word.segments)) return createString(word)
  if (name === 'concat') return runtime.concatenateWords([[word], ...args.map(toWords)])
  if (word.segments) return undefined
  const [first, second] = args.map((values) => (values.length === 1 ? getStaticStrings(values)[0] : undefined))
  if (name === 'trim' || name === 'toLowerCase' || name === 'toUpperCase') return createString(word.text[name]())
  if (first === undefined) return undefined
  const parts = word.text.split(first)
  if (name === 'split') return createArray(parts.map(createString))
  if (second === undefined || !runtime.analyzer.consumeBudget(parts.length * second.length)) return undefined
  return name === 'replace' || name === 'replaceAll' ? createString(word.text[name](first, () => second)) : undefined
}

/** Calls the built-in method `name` of `receiver`. It returns `undefined` if that method has no model. */
export function callBuiltInMethod(
  runtime: Runtime,
  receiver: Value,
  name: string,
  args: readonly Values[],
): Values | undefined {
  const [first = [], ...rest] = args
  if (name === 'then')
    return mergeValues([
      runtime.callFunction(first, [[receiver]]),
      ...rest.map((callback) => runtime.callFunction(callback, [UNKNOWN])),
    ])
  if (name === 'catch' || name === 'finally') return mergeValues([[receiver], runtime.callFunction(first, [UNKNOWN])])
  if (receiver.type === 'array')
    return runtime.analyzer.consumeBudget(receiver.items.length)
      ? callArrayMethod(runtime, receiver.items, name, args)
      : undefined
  if (receiver.type === 'string')
    return runtime.analyzer.consumeBudget(receiver.word.text.length)
      ? callStringMethod(runtime, receiver.word, name, args)
      : undefined
  if (receiver.type !== 'function' && receiver.type !== 'external') return undefined
  if (name === 'call') return runtime.callFunction([receiver], rest)
  if (name === 'apply') return runtime.callFunction([receiver], getItems(rest[0]))
  return name === 'bind' ? [{ ...receiver, boundArguments: rest }] : undefined
}
