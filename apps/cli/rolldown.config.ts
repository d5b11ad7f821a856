import { chmodSync, writeFileSync } from 'node:fs'
import { defineConfig, type OutputOptions, type Plugin } from 'rolldown'
import { formatLicences } from '../../tsup.base.ts'

const moduleIds: string[] = []

/** Runs after each of the two builds, so the second run has the modules of both. */
const writeLicences: Plugin = {
  name: 'licences',
  writeBundle() {
    moduleIds.push(...this.getModuleIds())
    writeFileSync('dist/LICENSES.txt', formatLicences(moduleIds))
  },
}

const prepareLauncher: Plugin = {
  name: 'prepare-launcher',
  writeBundle() {
    writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')
    chmodSync('dist/index.js', 0o755)
  },
}

/** commander imports `node:child_process` for executable subcommands, which `reins` has none of. Loading it is slow. */
const omitChildProcess: Plugin = {
  name: 'omit-child-process',
  resolveId: (id, importer) =>
    id === 'node:child_process' && /[\\/]commander[\\/]/.test(importer ?? '') ? '\0empty' : null,
  load: (id) => (id === '\0empty' ? 'export default {}' : null),
}

const inputOptions = { platform: 'node', tsconfig: '../../tsconfig.json' } as const

/** CommonJS, because Node starts it without initializing its ES module loader. Names are kept, for stack traces. */
const outputOptions: OutputOptions = {
  dir: 'dist',
  format: 'cjs',
  dynamicImportInCjs: false,
  minify: { compress: true, mangle: false },
  comments: false,
}

export default defineConfig([
  {
    ...inputOptions,
    input: 'src/main.ts',
    output: { ...outputOptions, cleanDir: true },
    plugins: [omitChildProcess, writeLicences],
  },
  { ...inputOptions, input: 'src/index.ts', output: outputOptions, plugins: [writeLicences, prepareLauncher] },
])
