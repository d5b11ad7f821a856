import { type App, findApp, findAppByBuild } from '../../app-store-connect/app.ts'
import { describeBuild, selectBuild } from '../../app-store-connect/builds.ts'
import { assertHasExternalGroup, describeAudience, findGroups } from '../../app-store-connect/groups.ts'
import { assertDirectoryExists, describeChanges, previewMetadata } from '../../app-store-connect/metadata.ts'
import {
  type AppPackage,
  assertBundleIdMatches,
  describePackage,
  getPackageFlags,
  inspectPackage,
  type PackageRequest,
  validatePackageRequest,
} from '../../app-store-connect/package.ts'
import {
  buildUploadCommand,
  getUploadStatus,
  throwBuildNumberInUse,
  uploadPackage,
} from '../../app-store-connect/upload.ts'
import type { CommandRunner } from '../../cli/command-runner.ts'
import { buildCommand } from '../../cli/command.ts'
import { BUILD_REJECTED_PATTERN } from '../../cli/failure.ts'
import { throwInvalidArguments } from '../../util/denial.ts'
import { joinSentences } from '../../util/format.ts'
import { defineAction } from '../action.ts'
import { assertMutuallyExclusive, requireApp, requireArgument } from '../arguments.ts'
import { createCommandOperation, prepareCommand, type PreparedOperation } from '../operation.ts'
import { createToolResult } from '../result/tool-result.ts'

interface UploadTarget {
  app: App
  appPackage: AppPackage
}

const BUILD_PARAMETERS = ['version', 'buildNumber', 'platform'] as const
const ALREADY_UPLOADED_HINT =
  'Apple has the file, so do not upload it again. Continue with the job ship-testflight, or with stage-release and submit-release.'

async function assertNotUploaded(runner: CommandRunner, { app, appPackage }: UploadTarget): Promise<void> {
  const status = await getUploadStatus(runner, app.id, appPackage)
  if (status.state !== 'new') await throwBuildNumberInUse(runner, app.id, appPackage, status)
}

async function resolveUploadTarget(
  runner: CommandRunner,
  appSelector: string,
  request: PackageRequest,
): Promise<UploadTarget> {
  const [app, appPackage] = await Promise.all([findApp(runner, appSelector), inspectPackage(runner, request)])
  assertBundleIdMatches(app, appPackage)
  await assertNotUploaded(runner, { app, appPackage })
  return { app, appPackage }
}

function prepareUpload(runner: CommandRunner, target: UploadTarget, argv: string[], prompt: string): PreparedOperation {
  return {
    prompt,
    async execute() {
      // Check again: another upload may have used the build number while the prompt was open.
      await assertNotUploaded(runner, target)
      const commandResult = await uploadPackage(runner, target.app.id, target.appPackage, argv)
      const result = await createToolResult(runner.cli, commandResult)
      const { isCommitted, failure } = commandResult
      if (!isCommitted || !failure || BUILD_REJECTED_PATTERN.test(failure.message)) return result
      return {
        ...result,
        hint: joinSentences(failure.errorClass === 'state-conflict' && failure.hint, ALREADY_UPLOADED_HINT),
      }
    },
  }
}

export const uploadAction = defineAction(['file', ...BUILD_PARAMETERS, 'wait', 'dryRun'], (args, context) => {
  assertMutuallyExclusive(args, 'wait', 'dryRun')
  const appSelector = requireApp(args, context)
  const request = { ...args, file: requireArgument(args, 'file') }
  const flags = { wait: args.wait, 'dry-run': args.dryRun }
  return {
    effect: buildUploadCommand(appSelector, request, flags),
    validateLocally: (cwd) => validatePackageRequest(request, cwd),
    async prepare(runner) {
      const target = await resolveUploadTarget(runner, appSelector, request)
      const argv = buildUploadCommand(target.app.id, target.appPackage, flags)
      const description = describePackage(target.app, target.appPackage)
      if (!args.dryRun) {
        return prepareUpload(
          runner,
          target,
          argv,
          `Upload ${description}. Only groups with access to all builds will get it.`,
        )
      }
      const prompt = `Reserve an upload of ${description}. This dry run sends no file, but Apple records the reservation.`
      return prepareCommand(runner, argv, { prompt })
    },
  }
})

export const groupsAction = defineAction(
  ['group', 'buildId', ...BUILD_PARAMETERS, 'submit', 'dryRun'],
  (args, context) => {
    assertMutuallyExclusive(args, 'submit', 'dryRun')
    const { buildId, submit } = args
    const group = requireArgument(args, 'group')
    // A build id identifies its app, so the default app does not apply.
    if (!buildId) requireApp(args, context)
    const flags = { 'dry-run': args.dryRun, submit, confirm: submit && args.confirm }
    return {
      effect: buildCommand('builds add-groups', { 'build-id': buildId, group, ...flags }),
      async prepare(runner) {
        const app = await (buildId && !args.app
          ? findAppByBuild(runner, buildId)
          : findApp(runner, requireApp(args, context)))
        // Resolve the newest build now, so that a build uploaded while the prompt is open is not distributed.
        const [build, groups] = await Promise.all([selectBuild(runner, app, args), findGroups(runner, app.id, group)])
        if (submit) assertHasExternalGroup(groups)
        const groupIds = groups.map(({ id }) => id).join(',')
        const argv = buildCommand('builds add-groups', { 'build-id': build.id, group: groupIds, ...flags })
        const prompt = `Give ${describeBuild(build)} of ${app.label} to ${describeAudience(groups, submit)}.`
        return prepareCommand(runner, argv, { prompt })
      },
    }
  },
)

async function describePublishedMetadata(
  runner: CommandRunner,
  { app, appPackage }: UploadTarget,
  dir: string,
): Promise<string> {
  const target = { app: app.id, version: appPackage.version, platform: appPackage.platform, dir }
  const changes = await previewMetadata(runner, target, { createsVersion: true })
  // Unlike `release stage`, `publish appstore` applies only the version's own fields, and deletes none.
  return describeChanges(changes.filter(({ scope, change }) => scope !== 'app-info' && change !== 'delete'))
}

export const publishAction = defineAction(
  ['ipa', 'pkg', ...BUILD_PARAMETERS, 'metadataDir', 'wait', 'submit', 'dryRun'],
  (args, context) => {
    assertMutuallyExclusive(args, 'ipa', 'pkg')
    const appSelector = requireApp(args, context)
    const request = { ...args, file: args.ipa ?? args.pkg ?? throwInvalidArguments('publish needs `ipa` or `pkg`.') }
    if (!request.file.toLowerCase().endsWith(args.ipa ? '.ipa' : '.pkg')) {
      throwInvalidArguments(`${request.file} is not ${args.ipa ? 'an .ipa' : 'a .pkg'}.`)
    }
    const { metadataDir, wait, submit, dryRun } = args
    const flags = {
      'metadata-dir': metadataDir,
      wait,
      submit,
      confirm: submit && !dryRun && args.confirm,
      'dry-run': dryRun,
    }
    const effect = buildCommand('publish appstore', { app: appSelector, ...getPackageFlags(request), ...flags })
    const validateLocally = (cwd: string) => {
      validatePackageRequest(request, cwd)
      assertDirectoryExists(metadataDir, cwd)
    }
    if (dryRun) return { ...createCommandOperation(effect), validateLocally }
    return {
      effect,
      validateLocally,
      async prepare(runner) {
        const target = await resolveUploadTarget(runner, appSelector, request)
        const prompt = joinSentences(
          `Upload ${describePackage(target.app, target.appPackage)}, and attach it to that App Store version.`,
          metadataDir && `Apply ${await describePublishedMetadata(runner, target, metadataDir)}.`,
          submit ? 'Then SUBMIT it to App Review, for release to the public.' : 'It is not submitted for review.',
        )
        const argv = buildCommand('publish appstore', {
          app: target.app.id,
          ...getPackageFlags(target.appPackage),
          ...flags,
        })
        return prepareUpload(runner, target, argv, prompt)
      },
    }
  },
)
