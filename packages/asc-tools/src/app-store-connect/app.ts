import type { AscCli } from '../cli/asc-cli.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { formatList } from '../util/format.ts'
import { getList, getText, getValue } from '../util/json.ts'

export interface App {
  id: string
  bundleId: string | undefined
  primaryLocale: string | undefined
  /** For prompts and summaries: `Focus (123456789)`. */
  label: string
}

const appCaches = new WeakMap<AscCli, Map<string, App>>()

function isAppId(selector: string): boolean {
  return /^\d+$/.test(selector)
}

function parseApp(row: unknown): App {
  const id = getText(row, 'id') ?? ''
  const name = getText(row, 'attributes', 'name')
  return {
    id,
    bundleId: getText(row, 'attributes', 'bundleId'),
    primaryLocale: getText(row, 'attributes', 'primaryLocale'),
    label: name ? `${name} (${id})` : `app ${id}`,
  }
}

async function fetchApp(runner: CommandRunner, selector: string): Promise<App> {
  if (isAppId(selector)) {
    const response = await runner.readJson(buildCommand('apps view', { id: selector }))
    return { ...parseApp(getValue(response, 'data')), id: selector }
  }
  // A name such as `Notes.app` has the form of a bundle id.
  const attributes = /^[\w-]+(?:\.[\w-]+)+$/.test(selector) ? ['bundleId', 'name'] : ['name']
  for (const attribute of attributes) {
    const filter = attribute === 'name' ? { name: selector } : { 'bundle-id': selector }
    const response = await runner.readJson(buildCommand('apps list', { ...filter, paginate: true }))
    // Apple's filters also return partial matches.
    const matches = getList(response, 'data')
      .filter((row) => getText(row, 'attributes', attribute)?.toLowerCase() === selector.toLowerCase())
      .map(parseApp)
    if (matches.length > 1) {
      throwFailure(
        'usage',
        `Several apps are named "${selector}".`,
        `Use an id: ${formatList(matches.map(({ id }) => id))}.`,
      )
    }
    if (matches[0]) return matches[0]
  }
  const hint = 'The asc action `apps-list` shows the apps of this API key.'
  return throwFailure('not-found', `No app has the bundle id or exact name "${selector}".`, hint)
}

/** Resolves an app id, bundle id or exact name. Throws a `FailureError` unless exactly one app matches. */
export async function findApp(runner: CommandRunner, selector: string): Promise<App> {
  const cache = appCaches.get(runner.cli) ?? new Map<string, App>()
  appCaches.set(runner.cli, cache)
  // A project can have its own API key, for which the same name is a different app.
  const cacheKey = `${runner.cwd}\0${selector}`
  const app = cache.get(cacheKey) ?? (await fetchApp(runner, selector))
  cache.set(cacheKey, app)
  return app
}

/** Like `findApp`, but runs no command if `selector` is already an id. */
export async function findAppId(runner: CommandRunner, selector: string): Promise<string> {
  return isAppId(selector) ? selector : (await findApp(runner, selector)).id
}

export async function findAppByBuild(runner: CommandRunner, buildId: string): Promise<App> {
  return parseApp(getValue(await runner.readJson(buildCommand('builds app view', { 'build-id': buildId })), 'data'))
}
