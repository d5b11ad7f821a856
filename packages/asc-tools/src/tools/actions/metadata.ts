import { findApp } from '../../app-store-connect/app.ts'
import {
  assertDirectoryExists,
  assertNoLocaleDeletion,
  describeChanges,
  previewMetadata,
} from '../../app-store-connect/metadata.ts'
import { attachBuild, buildStageCommand, hasMetadataSource, planStaging } from '../../app-store-connect/staging.ts'
import { buildCommand } from '../../cli/command.ts'
import { defineAction } from '../action.ts'
import { assertMutuallyExclusive, requireApp, requireArgument } from '../arguments.ts'
import { createCommandOperation, prepareCommand, prepareNoOp } from '../operation.ts'
import { createToolResult } from '../result/tool-result.ts'

export const metadataInitAction = defineAction(['dir', 'version', 'locale', 'force'], (args) => {
  const { version, locale, force } = args
  const dir = requireArgument(args, 'dir')
  const prompt = `Write metadata templates into ${dir}${force ? ', overwriting existing files' : ''}.`
  return createCommandOperation(buildCommand('metadata init', { dir, version, locale, force }), { prompt })
})

export const metadataApplyAction = defineAction(
  ['version', 'dir', 'platform', 'reviewDir', 'dryRun'],
  (args, context) => {
    const { platform, dryRun } = args
    const [version, dir] = [requireArgument(args, 'version'), requireArgument(args, 'dir')]
    const target = { app: requireApp(args, context), version, dir, platform }
    const flags = { 'review-dir': args.reviewDir, 'dry-run': dryRun, confirm: !dryRun && args.confirm }
    const argv = buildCommand('metadata apply', { ...target, ...flags })
    const validateLocally = (cwd: string) => assertDirectoryExists(dir, cwd)
    if (dryRun) return { ...createCommandOperation(argv), validateLocally }
    return {
      effect: argv,
      validateLocally,
      async prepare(runner) {
        const app = await findApp(runner, target.app)
        const changes = await previewMetadata(runner, target, { createsVersion: false })
        assertNoLocaleDeletion(changes)
        const prompt = `Apply ${dir} to version ${version} of ${app.label}: ${describeChanges(changes)}.`
        return prepareCommand(runner, argv, { isLongRunning: true, prompt })
      },
    }
  },
)

export const stageAction = defineAction(
  ['version', 'buildId', 'metadataDir', 'copyMetadataFrom', 'platform', 'dryRun'],
  (args, context) => {
    assertMutuallyExclusive(args, 'metadataDir', 'copyMetadataFrom')
    const { dryRun } = args
    const [version, buildId] = [requireArgument(args, 'version'), requireArgument(args, 'buildId')]
    const request = { ...args, app: requireApp(args, context), version, buildId }
    const effect = buildStageCommand(request, { dryRun })
    const validateLocally = (cwd: string) => assertDirectoryExists(args.metadataDir, cwd)
    if (dryRun && hasMetadataSource(request)) {
      return { ...createCommandOperation(effect, { isLongRunning: true }), validateLocally }
    }
    return {
      effect,
      validateLocally,
      async prepare(runner) {
        const plan = await planStaging(runner, request)
        const prompt = plan.description
        if (dryRun) return prepareNoOp(`Plan: ${prompt}`)
        return hasMetadataSource(request)
          ? prepareCommand(runner, buildStageCommand(plan.request, { dryRun }), { isLongRunning: true, prompt })
          : { prompt, execute: async () => createToolResult(runner.cli, await attachBuild(runner, plan)) }
      },
    }
  },
)
