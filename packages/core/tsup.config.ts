import { base, buildDeclarations } from '../../tsup.base.ts'
import manifest from './package.json' with { type: 'json' }

const entryNames = Object.values(manifest.exports).flatMap((file) => /^\.\/dist\/(.*)\.js$/.exec(file)?.[1] ?? [])
const entry = Object.fromEntries(entryNames.map((name) => [name, `src/${name}.ts`]))

export default { ...base, entry, onSuccess: () => buildDeclarations(entry) }
