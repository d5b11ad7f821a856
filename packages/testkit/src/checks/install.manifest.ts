import { createAssertion } from '../model/assertion.ts'
import { INSTALL_DIAGNOSTIC } from '../source/install-error.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck(
  'install.manifest',
  'installed',
  ({ installation: { dependencies, bundles }, plugin }, id) => {
    const isDependency = dependencies.includes(plugin.name)
    const diagnostic = !bundles.includes(plugin.name) && {
      cause: 'package.json has no dsh.bundle.patch, so dsh installs the package as a library and never loads it.',
      fix: 'Add "dsh": { "bundle": { "patch": "./cordis.patch.yml" } } to package.json.',
    }
    return [
      createAssertion(`${id}.dependency`, 'The profile depends on the plugin', !isDependency && INSTALL_DIAGNOSTIC),
      createAssertion(`${id}.bundle`, 'The profile loads the plugin', diagnostic),
    ]
  },
)
