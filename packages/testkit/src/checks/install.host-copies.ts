import { createAssertion } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('install.host-copies', 'installed', ({ installation, baseline, plugin, subject }, id) => {
  if (plugin !== subject) return undefined
  const hostPackages = new Set(baseline.rows.flatMap(({ name }) => /^@[^/]+\/[^/]+/.exec(name) ?? []))
  const copies = [...hostPackages].filter(
    (name) => installation.getInstalledVersion(name) !== undefined && !installation.dependencies.includes(name),
  )
  const diagnostic = copies.length > 0 && {
    cause: `The plugin installs a second copy of ${formatList(copies)}. The profile loads that copy, while the rest of the host uses its own.`,
    fix: 'Move host packages from "dependencies" to "devDependencies" or "peerDependencies". The host provides them at run time.',
  }
  return createAssertion(id, 'No host package is duplicated', diagnostic, { expected: [], actual: copies })
})
