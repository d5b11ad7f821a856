import { createFailure } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('subject.pack.git-build', 'packed', ({ scenario, gitBuildScript, info }, id) => {
  if (!gitBuildScript || scenario.plugin.allowBuilds.includes(info.name)) return undefined
  return createFailure(id, {
    cause: `Installing from git has to run the "${gitBuildScript}" script, which a stock profile refuses to do.`,
    fix: `Publish a tarball, or commit the built files and drop the script. If your users are told to allow it, list ${info.name} under plugin.allowBuilds.`,
  })
})
