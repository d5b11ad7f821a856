import { tsPlugin } from '@sveltejs/acorn-typescript'
import { Parser, type Program } from 'acorn'
import { createLazy, createWordSet } from '../../../util/lazy.ts'
import { isNode, PARSER_OPTIONS } from './syntax.ts'

/** How often the parser may scan each character on average. */
const MAX_SCAN_COUNT = 16
const MIN_SCAN_LIMIT = 100_000

/** The members of Acorn's tokenizer that its type declarations omit. */
interface Tokenizer {
  input: string
  pos: number
  nextToken(): void
}

/** The TypeScript plugin backtracks, and takes exponential time for input such as `<T>(<T>(…))`. This plugin stops it. */
function limitBacktracking(BaseParser: typeof Parser): typeof Parser {
  class LimitedParser extends (BaseParser as unknown as new () => Tokenizer) {
    private scannedLength = 0

    override nextToken(): void {
      const start = this.pos
      const limit = MIN_SCAN_LIMIT + MAX_SCAN_COUNT * this.input.length
      if (this.scannedLength > limit) throw new RangeError(`Parsing scanned more than ${limit} characters.`)
      super.nextToken()
      this.scannedLength += this.pos - start + 1
    }
  }
  return LimitedParser as unknown as typeof Parser
}

const getParser = createLazy(() => Parser.extend(tsPlugin(), limitBacktracking))

const isTypeKey = createWordSet(
  'typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements',
)
const isTypeWrapper = createWordSet(
  'TSAsExpression TSSatisfiesExpression TSNonNullExpression TSTypeAssertion TSInstantiationExpression',
)
const isTypeDeclaration = createWordSet(
  'TSInterfaceDeclaration TSTypeAliasDeclaration TSDeclareFunction TSDeclareMethod TSIndexSignature',
)

const ERASED_NODE = { type: 'EmptyStatement', start: 0, end: 0 }

/** Removes what Node's type stripping removes. Syntax that cannot be erased, such as an enum, keeps its `TS…` node. */
function eraseTypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(eraseTypes).filter((item) => item !== ERASED_NODE)
  if (!isNode(value)) return value
  const node = value as unknown as Record<string, unknown>
  if (isTypeWrapper(value.type)) return eraseTypes(node.expression)
  // `declare const process` declares nothing at run time.
  if (isTypeDeclaration(value.type) || node.declare === true || node.importKind === 'type') return ERASED_NODE
  for (const key of Object.keys(node)) node[key] = isTypeKey(key) ? undefined : eraseTypes(node[key])
  return node
}

/** Parses TypeScript into a JavaScript syntax tree. It throws if `source` is invalid or past a limit. */
export function parseTypeScript(source: string): Program {
  return eraseTypes(getParser().parse(source, { ...PARSER_OPTIONS, locations: true })) as Program
}
