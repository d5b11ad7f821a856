import { HAZARDS, type Classification } from '../../src/index.ts'

/** The kind, then `destructive` if it is, then every hazard: `write destructive force-push network`. */
export function formatVerdict({ kind, destructive, evidence }: Classification) {
  const hazards = HAZARDS.filter((name) => evidence.some(({ hazard }) => hazard === name))
  return [kind, ...(destructive ? ['destructive'] : []), ...hazards].join(' ')
}

/** Each path as `access path`, with `$NAME` for its variable and `/**` if it affects descendants. */
export function formatPaths({ paths }: Classification) {
  return paths.map(
    ({ access, variable, path, below }) => `${access} ${variable ? `$${variable}` : ''}${path}${below ? '/**' : ''}`,
  )
}
