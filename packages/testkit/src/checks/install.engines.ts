import satisfies from 'semver/functions/satisfies.js'
import { createNote } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

// Only dsh 0.1 gets this far. Later hosts refuse the install, which `createInstallFailure` reports under this id.
export default defineCheck('install.engines', 'installed', ({ plugin: { hostRange }, hostVersion }, id) => {
  if (hostRange === undefined || satisfies(hostVersion, hostRange, { includePrerelease: true })) return undefined
  const message = `The plugin requires dsh ${hostRange}, which excludes ${hostVersion}. This host ignores the range; dsh 0.2 and later enforce it.`
  return createNote(id, message)
})
