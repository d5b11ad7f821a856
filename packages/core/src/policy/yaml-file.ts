import { type Document, isMap, isNode, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml'
import * as z from 'zod/mini'
import english from 'zod/v4/locales/en.js'
import { getErrorMessage } from '../util/text.ts'
import { PolicyError, type Diagnostic } from './diagnostic.ts'

type KeyPath = readonly PropertyKey[]

export interface YamlFile<Value> {
  value: Value
  /** Creates a diagnostic at the line of the value at `path`. */
  createDiagnostic(path: KeyPath, message: string): Diagnostic
}

const MAX_DIAGNOSTICS = 100

const SYNTAX_HINTS: Record<string, string> = {
  TAG_RESOLVE_FAILED: 'Put quotes around a value that starts with "!".',
  BAD_ALIAS: 'Put quotes around a value that starts with "*".',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTILINE_IMPLICIT_KEY: 'Remove any line that is not YAML, such as a ``` fence, and put ": " after each key.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that contains ": ".',
  MULTIPLE_DOCS: 'Remove the "---" line and merge the two parts.',
}

/** Characters that web pages and input methods substitute for YAML's spaces and punctuation. */
const CONFUSABLE_CHARACTERS = /[\u00a0\u3000：，［］]/

/**
 * Returns the source offset of the longest prefix of `path` that exists in the document, preferring a key to its value.
 */
function getSourceOffset(document: Document, path: KeyPath): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0
  const parent = document.getIn(path.slice(0, -1), true)
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : undefined
  const node = key ?? document.getIn(path, true)
  return isNode(node) && node.range ? node.range[0] : getSourceOffset(document, path.slice(0, -1))
}

/** Removes index 0 from `path` wherever the file has a single item in place of a list. */
function toSourcePath(document: Document, path: KeyPath): KeyPath {
  return path.reduce<KeyPath>((sourcePath, segment) => {
    const node = document.getIn(sourcePath, true)
    return segment === 0 && (isMap(node) || isScalar(node)) ? sourcePath : [...sourcePath, segment]
  }, [])
}

function describeIssue(issue: z.core.$ZodIssue): { path: KeyPath; message: string }[] {
  const name = `"${String(issue.path.findLast((segment) => typeof segment === 'string') ?? 'the file')}"`
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...issue.path, key],
      message: `Unknown key "${key}" in ${name}. Check its spelling, case and indentation.`,
    }))
  }
  const createError = (message: string) => [{ path: issue.path, message: `${name} ${message}.` }]
  if (issue.code === 'invalid_value') {
    const actualText = issue.input === undefined ? 'is missing; it' : `is ${JSON.stringify(issue.input)}, but`
    return createError(`${actualText} must be one of: ${[...new Set(issue.values.map(String))].join(', ')}`)
  }
  if (issue.code === 'invalid_type') {
    const expected = { object: 'a set of "key: value" lines', array: 'a list', string: 'text' }[
      issue.expected as string
    ]
    if (issue.input === undefined) return createError('is missing')
    return createError(`${issue.input === null ? 'is empty; it ' : ''}must be ${expected ?? `a ${issue.expected}`}`)
  }
  return createError(
    issue.code === 'custom' || issue.code === 'invalid_format' ? issue.message : `is not valid: ${issue.message}`,
  )
}

/** Finds a duplicate key or a circular alias. The parser's own check for duplicate keys takes quadratic time. */
function findStructureError(document: Document): { node: Node; message: string } | undefined {
  let structureError: { node: Node; message: string } | undefined
  visit(document, {
    Map(_, { items }) {
      const keys = new Set<unknown>()
      for (const { key } of items) {
        if (!isScalar(key) || keys.size < keys.add(key.value).size) continue
        structureError ??= {
          node: key,
          message: `Keys must be unique, and "${String(key.value)}" is given twice. Remove one.`,
        }
      }
    },
    Alias(_, node, ancestors) {
      if (ancestors.some((ancestor) => 'anchor' in ancestor && ancestor.anchor === node.source))
        structureError ??= {
          node,
          message: `"*${node.source}" is a circular alias: it is inside the value that it refers to. Replace it with a copy of that value.`,
        }
    },
  })
  return structureError
}

/**
 * Parses YAML and validates it against `schema`. Throws a `PolicyError` with the line and cause of up to 100 errors.
 */
export function parseYamlFile<Value>(text: string, file: string, schema: z.core.$ZodType<Value>): YamlFile<Value> {
  const lineCounter = new LineCounter()
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
  })
  const createDiagnosticAt = (offset: number, message: string): Diagnostic => {
    const line = lineCounter.linePos(offset).line || 1
    const hasConfusable = CONFUSABLE_CHARACTERS.test(
      text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line]),
    )
    return {
      file,
      line,
      message: hasConfusable ? `${message} This line has a no-break space or full-width punctuation.` : message,
    }
  }
  const createDiagnostic = (path: KeyPath, message: string) =>
    createDiagnosticAt(getSourceOffset(document, toSourcePath(document, path)), message)

  // Treat warnings as errors: the parser only warns about an unknown tag, and would drop the "!" of an unquoted
  // exclusion.
  const [syntaxError] = [...document.errors, ...document.warnings]
  if (syntaxError)
    throw new PolicyError([
      createDiagnosticAt(syntaxError.pos[0], `${syntaxError.message}. ${SYNTAX_HINTS[syntaxError.code] ?? ''}`.trim()),
    ])

  const structureError = findStructureError(document)
  if (structureError)
    throw new PolicyError([createDiagnosticAt(structureError.node.range?.[0] ?? 0, structureError.message)])

  const createAliasError = (error: unknown) => {
    const alias = /: (\S+)$/.exec(getErrorMessage(error))?.[1]
    return new PolicyError([
      createDiagnosticAt(
        Math.max(0, text.indexOf(`*${alias}`)),
        `${getErrorMessage(error)}. ${SYNTAX_HINTS.BAD_ALIAS}`,
      ),
    ])
  }
  let data: unknown
  try {
    data = document.toJS() ?? {}
  } catch (error) {
    throw createAliasError(error)
  }

  const parsed = z.safeParse(schema, data, { reportInput: true, jitless: true, error: english().localeError })
  if (parsed.success) return { value: parsed.data, createDiagnostic }
  const diagnostics = parsed.error.issues
    .flatMap(describeIssue)
    .slice(0, MAX_DIAGNOSTICS)
    .map(({ path, message }) => createDiagnostic(path, message))
  throw new PolicyError(diagnostics.toSorted((a, b) => a.line - b.line))
}
