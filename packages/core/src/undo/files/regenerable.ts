import { basename, dirname, join, relative, sep } from 'node:path'
import { readConfigFile, statEntry } from './file-state.ts'

const CACHE_NAMES = new Set(
  `node_modules bower_components .pnpm-store .next .nuxt .svelte-kit .angular .turbo .parcel-cache .vite .docusaurus .nyc_output
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .eggs .dart_tool .stack-work .zig-cache DerivedData`.split(
    /\s+/,
  ),
)
const VENV_ENTRY = /^(?:(?:bin|etc|include|lib(?:64)?|man|scripts|share)\/?|pyvenv\.cfg|\.gitignore|\.lock)$/i
/** These names are also used for hand-written files, so they count only where a `.gitignore` ignores them. */
const BUILD_OUTPUT_NAMES = new Set(
  'dist dist-newstyle build _build .build target obj coverage htmlcov .cache .gradle Pods storybook-static'.split(' '),
)

/** Whether `directory`, whose entries are `names`, holds installed dependencies or a tool's cache. */
export function isCacheDirectory(directory: string, names: readonly string[]): boolean {
  // Cargo, uv and others mark their directories as the Cache Directory Tagging Specification describes.
  if (CACHE_NAMES.has(basename(directory)) || names.includes('CACHEDIR.TAG')) return true
  // `python -m venv .` marks a project's own directory, so every entry must belong to the environment.
  return names.includes('pyvenv.cfg') && names.every((name) => VENV_ENTRY.test(name))
}

/** Whether `directory` has a usual name for build output, and a `.gitignore` in its repository ignores it. */
export async function isBuildOutput(directory: string): Promise<boolean> {
  if (!BUILD_OUTPUT_NAMES.has(basename(directory))) return false
  for (let parent = dirname(directory); ; parent = dirname(parent)) {
    const rules = readConfigFile(join(parent, '.gitignore'))
    if (rules !== undefined) {
      const { default: createIgnore } = await import('ignore')
      const subpath = `${relative(parent, directory).replaceAll(sep, '/')}/`
      const { ignored, unignored } = createIgnore({ ignorecase: false, allowRelativePaths: true })
        .add(rules)
        .test(subpath)
      if (ignored || unignored) return ignored
    }
    if (parent === dirname(parent) || statEntry(join(parent, '.git'))) return false
  }
}
