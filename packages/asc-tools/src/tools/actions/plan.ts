import { assertDirectoryExists } from '../../app-store-connect/metadata.ts'
import { buildCommand } from '../../cli/command.ts'
import { throwInvalidArguments } from '../../util/denial.ts'
import { formatSeconds, parseDuration } from '../../util/duration.ts'
import { defineAction, defineTool } from '../action.ts'
import { requireApp, requireArgument } from '../arguments.ts'
import { createCommandOperation } from '../operation.ts'

const MAX_WAIT_MS = 24 * 3_600_000
/** Added to the process timeout, so that asc ends the wait itself and prints its outcome. */
const WAIT_MARGIN_MS = 60_000

function parseWaitTimeout(timeout: string): number {
  const timeoutMs = parseDuration(timeout)
  if (timeoutMs && timeoutMs <= MAX_WAIT_MS) return timeoutMs
  return throwInvalidArguments(`\`timeout\` is "${timeout}". Write it as 90s, 20m or 1h30m, up to 24h.`)
}

const validateAction = defineAction(['version', 'platform', 'strict', 'deep'], (args, context) => {
  const { version, platform, strict, deep } = args
  return createCommandOperation(
    buildCommand('validate', { app: requireApp(args, context), version, platform, strict, deep }),
  )
})

const statusAction = defineAction(['platform', 'include', 'until', 'timeout'], (args, context) => {
  const { until, timeout } = args
  if (timeout && !until) throwInvalidArguments('`timeout` needs `until`.')
  const flags = { app: requireApp(args, context), platform: args.platform, include: args.include?.join(',') }
  if (!until) return createCommandOperation(buildCommand('status', flags))
  const waitMs = timeout ? parseWaitTimeout(timeout) : Math.min(context.config.longTimeoutMs, MAX_WAIT_MS)
  const argv = buildCommand('status', { ...flags, until, timeout: formatSeconds(waitMs) })
  return createCommandOperation(argv, { isLongRunning: true, timeoutMs: waitMs + WAIT_MARGIN_MS })
})

const metadataPlanAction = defineAction(['version', 'dir', 'platform', 'reviewDir'], (args, context) => {
  const [app, version, dir] = [
    requireApp(args, context),
    requireArgument(args, 'version'),
    requireArgument(args, 'dir'),
  ]
  const argv = buildCommand('metadata plan', {
    app,
    version,
    dir,
    platform: args.platform,
    'review-dir': args.reviewDir,
  })
  const outputDirectory = args.reviewDir ?? '.asc/metadata/review'
  const prompt = `Compare ${dir} with version ${version} of app ${app}, and save the plan in ${outputDirectory}. Nothing changes at Apple.`
  return { ...createCommandOperation(argv, { prompt }), validateLocally: (cwd) => assertDirectoryExists(dir, cwd) }
})

export const ASC_PLAN = defineTool('asc_plan', {
  validate: validateAction,
  status: statusAction,
  'metadata-plan': metadataPlanAction,
})
