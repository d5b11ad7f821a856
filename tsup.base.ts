import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build as bundle } from 'rolldown'
import { dts } from 'rolldown-plugin-dts'
import type { Options } from 'tsup'

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number]

/** Returns the licence of Reins, and of every library that one of `inputFiles` belongs to. */
export function formatLicences(inputFiles: readonly string[]): string {
  const packageDirectories = new Set(
    inputFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  )
  const libraryLicences = [...packageDirectories].toSorted().map((directory) => {
    const files = readdirSync(directory).filter((file) => /^licen[cs]e/i.test(file))
    const name = directory.split('node_modules/').at(-1)
    return [`# ${name}`, ...files.map((file) => readFileSync(join(directory, file), 'utf8'))].join('\n\n')
  })
  return [`# Reins\n\n${readFileSync('../../LICENSE', 'utf8')}`, ...libraryLicences].join('\n')
}

/** Writes `dist/LICENSES.txt` for the files in the bundle. */
const licencePlugin: EsbuildPlugin = {
  name: 'licences',
  setup(build) {
    build.initialOptions.metafile = true
    build.onEnd(({ metafile, outputFiles }) => {
      const inputFiles = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs))
      const text = formatLicences(inputFiles)
      outputFiles?.push({ path: join('dist', 'LICENSES.txt'), text, contents: Buffer.from(text), hash: '' })
    })
  },
}

/**
 * Build options shared by every package. Everything that is not listed under `dependencies` is bundled, core included,
 * so that a plugin installs without network access.
 */
export const base: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  // Core is bundled into the runtime plugins, which also load on the desktop app's Node.
  target: 'node24',
  tsconfig: '../../tsconfig.json',
  removeNodeProtocol: false,
  clean: true,
  // Smaller files parse faster. Identifiers are not minified, so that stack traces stay readable.
  minifyWhitespace: true,
  minifySyntax: true,
  esbuildPlugins: [licencePlugin],
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule;' },
}

/** For `onSuccess`: copies the skills whose names start with `prefix` to `dist/skills`. */
export function copySkills(prefix: string): void {
  for (const name of readdirSync('../../skills').filter((skill) => skill.startsWith(prefix))) {
    cpSync(join('../../skills', name), join('dist/skills', name), { recursive: true })
  }
}

/**
 * For `onSuccess`: writes `dist/<name>.d.ts` for each entry, with the types of core inlined. tsup's own declaration
 * step needs the compiler API that TypeScript 7 removed.
 */
export async function buildDeclarations(entries: Record<string, string>): Promise<void> {
  await bundle({
    input: entries,
    external: /^(?![./]|[a-z]:\\|@dsh-reins\/|src\/)/i,
    plugins: [dts({ dtsOnly: true, tsconfig: '../../tsconfig.source.json' })],
    output: { dir: 'dist' },
  })
}
