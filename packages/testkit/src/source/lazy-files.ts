import { statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { decodeText } from '../util/text.ts'
import type { TarballFiles } from './tarball.ts'
import { listEntryFiles, type Manifest } from './manifest.ts'

export interface MissingFile {
  path: string
  from: string
}

// The ES module lexer misses these. To avoid false positives, a match counts only if the checkout has the file.
const REQUIRE_OR_URL = /\b(?:require|new URL)\(\s*["'`](\.\.?\/[^"'`$\n]{1,500})["'`]\s*(?:\)|,\s*import\.meta\.url)/g

/** An import in a `try` block or with a `.catch()` is optional. */
const isGuarded = (code: string, start: number, end: number) =>
  /\btry\s*\{[^{}]*(?:\{[^{}]*\}[^{}]*)*$/.test(code.slice(Math.max(0, start - 300), start)) ||
  /^\s*\.catch\b/.test(code.slice(end, end + 40))

/** Finds the lazily loaded files that are not in the tarball. A missing static import fails the boot instead. */
export async function findMissingLazyFiles(
  files: TarballFiles,
  manifest: Manifest,
  checkout?: string,
): Promise<MissingFile[]> {
  const resolveFile = (path: string, exists: (file: string) => boolean) =>
    [path, `${path}.js`, `${path}.json`, `${path}/index.js`].find(exists)
  const resolvePacked = (path: string) => resolveFile(path, (file) => files.has(file))
  const isInCheckout = (path: string) =>
    checkout !== undefined &&
    !path.startsWith('../') &&
    resolveFile(path, (file) => statSync(join(checkout, file), { throwIfNoEntry: false })?.isFile() === true) !==
      undefined
  const lazinessByPath = new Map(
    listEntryFiles(manifest).map((path) => [resolvePacked(posix.normalize(String(path))) ?? '', false]),
  )
  const missing = new Map<string, string>()

  // Iterating a Map also visits the entries that the loop adds.
  for (const [from, isLazy] of lazinessByPath) {
    const code = /\.[cm]?js$/.test(from) ? decodeText(files.get(from)) : ''
    if (!/["'`]\.\.?\//.test(code)) continue
    const resolveSpecifier = (specifier: string) => posix.join(posix.dirname(from), specifier.replace(/[?#].*/, ''))
    for (const { specifier, dynamic, start, end } of await listRelativeImports(code)) {
      const path = resolveSpecifier(specifier)
      if (files.has(path)) {
        if (!lazinessByPath.has(path)) lazinessByPath.set(path, isLazy || dynamic)
      } else if (dynamic ? isInCheckout(path) || !isGuarded(code, start, end) : isLazy) missing.set(path, from)
    }
    for (const { 1: specifier = '', index, 0: expression } of code.matchAll(REQUIRE_OR_URL)) {
      const path = resolveSpecifier(specifier)
      const packedPath = resolvePacked(path)
      const isRequire = expression.startsWith('require')
      if (packedPath) {
        if (isRequire && !lazinessByPath.has(packedPath)) lazinessByPath.set(packedPath, true)
        continue
      }
      const isCode = isRequire || /\.[cm]?js$/.test(path)
      if (isCode && isInCheckout(path) && !isGuarded(code, index, index + expression.length)) missing.set(path, from)
    }
  }
  return [...missing].map(([path, from]) => ({ path, from }))
}

async function listRelativeImports(code: string) {
  const { init, parse } = await import('es-module-lexer')
  await init()
  try {
    return parse(code)[0].flatMap((statement) => {
      const { type, specifier, importStart: start, importEnd: end } = statement
      const isComputed = type === 'dynamic' && statement.glob
      return specifier && /^\.\.?\//.test(specifier) && !isComputed
        ? { specifier, dynamic: type === 'dynamic', start, end }
        : []
    })
  } catch {
    // Node reports the syntax error when it loads the file.
    return []
  }
}
