import type { Options } from 'tsup'
import { base } from '../../tsup.base.ts'
import manifest from './package.json' with { type: 'json' }

/** The host's page takes one script, wrapped for its module loader, whose `require` supplies React. */
const client: Options = {
  entry: { client: 'src/client/index.tsx' },
  format: 'iife',
  globalName: 'client',
  outExtension: () => ({ js: '.js' }),
  platform: 'browser',
  target: 'es2023',
  tsconfig: 'src/client/tsconfig.json',
  // For this format, tsup ignores its own `external`.
  esbuildOptions: (options) => void (options.external = ['react', 'react/jsx-runtime']),
  loader: { '.css': 'text' },
  minify: true,
  banner: {
    js: `window.__ModuleLoader__.load({ id: '${manifest.name}', factory(require) {`,
  },
  footer: { js: 'return client } })' },
}

// The two builds run at once, so the first must leave the second's file alone.
export default [{ ...base, clean: ['!client.js'] }, client]
