import { findAppId } from '../../app-store-connect/app.ts'
import { assertDirectoryExists } from '../../app-store-connect/metadata.ts'
import { defineAction, defineTool, type ActionArguments, type ActionContext } from '../action.ts'
import { assertMutuallyExclusive, requireApp, requireArgument } from '../arguments.ts'
import { buildCommand } from '../../cli/command.ts'
import { MAX_PAGE_SIZE } from '../definitions.ts'
import { createCommandOperation, prepareCommand } from '../operation.ts'
import { discoverAction } from './discover.ts'
import { runAction } from './run.ts'

const DEFAULT_PAGE_SIZE = 20
const LIST_PARAMETERS = ['limit', 'sort', 'paginate'] as const
const BUILD_PARAMETERS = ['version', 'platform', 'excludeExpired'] as const

/** With `paginate`, `limit` is only the page size, so the maximum needs the fewest requests. */
function getListFlags({ limit, sort, paginate }: ActionArguments<(typeof LIST_PARAMETERS)[number]>) {
  return { limit: limit ?? (paginate ? MAX_PAGE_SIZE : DEFAULT_PAGE_SIZE), sort, paginate }
}

function getBuildFlags(args: ActionArguments<(typeof BUILD_PARAMETERS)[number]>, context: ActionContext) {
  const { version, platform, excludeExpired } = args
  return { app: requireApp(args, context), version, platform, 'exclude-expired': excludeExpired }
}

function defineNewestFirstList(path: string) {
  return defineAction(LIST_PARAMETERS, (args, context) => {
    const flags = { app: requireApp(args, context), ...getListFlags(args), sort: args.sort ?? '-createdDate' }
    return createCommandOperation(buildCommand(path, flags))
  })
}

export const ASC = defineTool('asc', {
  'apps-list': defineAction([...LIST_PARAMETERS, 'name', 'bundleId'], (args) =>
    createCommandOperation(
      buildCommand('apps list', { ...getListFlags(args), name: args.name, 'bundle-id': args.bundleId }),
    ),
  ),
  'apps-view': defineAction([], (args, context) => {
    const app = requireApp(args, context)
    return {
      effect: buildCommand('apps view', { id: app }),
      // Unlike `--app`, `--id` does not accept a bundle id or a name.
      prepare: async (runner) =>
        prepareCommand(runner, buildCommand('apps view', { id: await findAppId(runner, app) })),
    }
  }),
  'builds-list': defineAction([...LIST_PARAMETERS, ...BUILD_PARAMETERS, 'buildNumber'], (args, context) => {
    const flags = { ...getBuildFlags(args, context), ...getListFlags(args), 'build-number': args.buildNumber }
    return createCommandOperation(buildCommand('builds list', flags))
  }),
  'builds-next-number': defineAction(BUILD_PARAMETERS, (args, context) =>
    createCommandOperation(buildCommand('builds next-build-number', getBuildFlags(args, context))),
  ),
  'testflight-feedback': defineNewestFirstList('testflight feedback list'),
  'testflight-crashes': defineNewestFirstList('testflight crashes list'),
  'testflight-groups': defineAction(['internal', 'external', 'paginate'], (args, context) => {
    assertMutuallyExclusive(args, 'internal', 'external')
    const { internal, external, paginate } = args
    const flags = { app: requireApp(args, context), internal, external, paginate }
    return createCommandOperation(buildCommand('testflight groups list', flags))
  }),
  'reviews-list': defineNewestFirstList('reviews list'),
  'metadata-validate': defineAction(['dir'], (args) => {
    const dir = requireArgument(args, 'dir')
    return {
      ...createCommandOperation(buildCommand('metadata validate', { dir })),
      validateLocally: (cwd) => assertDirectoryExists(dir, cwd),
    }
  }),
  discover: discoverAction,
  run: runAction,
})
