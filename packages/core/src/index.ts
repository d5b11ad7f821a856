// For programs that build on core. Bundled code imports an area instead, since esbuild cannot split a bundle through this file.
export * from './classify/argv/index.ts'
export * from './audit/index.ts'
export * from './base.ts'
export * from './policy/index.ts'
export * from './redact/index.ts'
export * from './entries/shell.ts'
