import { createAssertion } from '../model/assertion.ts'
import { REMOVAL_FIX as fix } from '../source/install-error.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('uninstall.package.files', 'removed', ({ installation, subject }, id) => {
  const isInstalled = installation.getInstalledVersion(subject.name) !== undefined
  const diagnostic = isInstalled && { cause: "After removal, the plugin's files are still installed.", fix }
  return createAssertion(id, "The plugin's files are removed", diagnostic)
})
