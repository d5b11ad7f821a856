import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import './scripts/default-host.ts'
import tsconfig from './tsconfig.json' with { type: 'json' }

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = '']]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}))

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{packages,apps}/*/tests/**/*.test.ts'],
    maxWorkers: '100%',
    // Tests that boot the real host take seconds, and the first of them installs it.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
})
