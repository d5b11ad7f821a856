import { type App, findApp } from '../../app-store-connect/app.ts'
import { type Build, describeBuild, selectBuild } from '../../app-store-connect/builds.ts'
import { assertHasExternalGroup, describeAudience, findGroups, type Group } from '../../app-store-connect/groups.ts'
import {
  type AppPackage,
  assertBundleIdMatches,
  describePackage,
  inspectPackage,
  type PackageRequest,
} from '../../app-store-connect/package.ts'
import { getUploadStatus, throwBuildNumberInUse } from '../../app-store-connect/upload.ts'
import type { CommandRunner } from '../../cli/command-runner.ts'
import { buildCommand } from '../../cli/command.ts'
import { joinSentences } from '../../util/format.ts'
import { getText } from '../../util/json.ts'

export interface DeliveryRequest {
  app: string
  group?: string | undefined
  file?: string | undefined
  buildId?: string | undefined
  version?: string | undefined
  buildNumber?: string | undefined
  platform?: string | undefined
  notes?: string | undefined
  locale?: string | undefined
  submit?: boolean | undefined
  confirm?: boolean | undefined
}

type BuildSource = { appPackage: AppPackage; isUploaded: boolean; warning: string } | { build: Build }

export type DeliveryPlan = BuildSource & {
  app: App
  groups: Group[]
  /** For example `version 1.2.3 build 42`. */
  buildLabel: string
  testNotes: { text: string; locale: string } | undefined
}

export const NO_GROUP_MESSAGE = 'No group was named, so only those with access to all builds get it.'

async function inspectFileSource(runner: CommandRunner, app: App, request: PackageRequest): Promise<BuildSource> {
  const appPackage = await inspectPackage(runner, request)
  assertBundleIdMatches(app, appPackage)
  const { version, buildNumber, platform } = appPackage
  const [status, { data: buildNumbers }] = await Promise.all([
    getUploadStatus(runner, app.id, appPackage),
    runner.runCommand(buildCommand('builds next-build-number', { app: app.id, version, platform })),
  ])
  if (status.state === 'conflict') await throwBuildNumberInUse(runner, app.id, appPackage, status)
  const isUploaded = status.state === 'uploaded'
  const latestNumber =
    getText(buildNumbers, 'latestObservedBuildNumber') ?? getText(buildNumbers, 'latestProcessedBuildNumber')
  // A build number is not a semantic version: it has one to three components, which may have leading zeros.
  const isLower = !isUploaded && latestNumber && buildNumber.localeCompare(latestNumber, 'en', { numeric: true }) < 0
  const warning = joinSentences(
    isLower && `Build ${latestNumber} already exists, and Apple may reject a lower number.`,
    appPackage.warning && `${appPackage.warning}, so Apple will probably reject it.`,
  )
  return { appPackage, isUploaded, warning }
}

function describeDistribution(plan: DeliveryPlan, submit: boolean | undefined): string {
  const { app, groups, buildLabel } = plan
  const audience = groups.length > 0 && describeAudience(groups, submit)
  if ('build' in plan)
    return audience ? `Give ${buildLabel} of ${app.label} to ${audience}.` : `Update ${buildLabel} of ${app.label}.`
  if (plan.isUploaded) {
    return joinSentences(
      `Resume: ${plan.appPackage.file} is already at Apple as ${buildLabel} of ${app.label}, and is not uploaded again.`,
      audience ? `Give it to ${audience}.` : NO_GROUP_MESSAGE,
      plan.warning,
    )
  }
  const upload = `Upload ${describePackage(app, plan.appPackage)}`
  return joinSentences(
    audience ? `${upload}, then give it to ${audience}.` : `${upload}. ${NO_GROUP_MESSAGE}`,
    plan.warning,
  )
}

/** The notes come last, so that nothing in them can pass for part of the description. */
export function describeDelivery(plan: DeliveryPlan, submit: boolean | undefined): string {
  const { testNotes } = plan
  return joinSentences(
    describeDistribution(plan, submit),
    testNotes && `Set What to Test (${testNotes.locale}) to: “${testNotes.text}”`,
  )
}

/** Checks the groups, the file and the build number, using only reads. */
export async function planDelivery(runner: CommandRunner, request: DeliveryRequest): Promise<DeliveryPlan> {
  const { file, group, notes } = request
  const app = await findApp(runner, request.app)
  const [groups, source] = await Promise.all([
    group ? findGroups(runner, app.id, group) : [],
    file
      ? inspectFileSource(runner, app, { ...request, file })
      : selectBuild(runner, app, request).then((build) => ({ build })),
  ])
  if (request.submit) assertHasExternalGroup(groups)
  const buildLabel =
    'build' in source
      ? describeBuild(source.build)
      : `version ${source.appPackage.version} build ${source.appPackage.buildNumber}`
  const testNotes = notes ? { text: notes, locale: request.locale ?? app.primaryLocale ?? 'en-US' } : undefined
  return { ...source, app, groups, buildLabel, testNotes }
}
