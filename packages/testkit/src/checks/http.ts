import { getErrorMessage } from '@dsh-reins/core/base'
import type { Web } from '../host/web.ts'
import { createAssertion, createFailure } from '../model/assertion.ts'
import type { Assertion } from '../model/report.ts'
import type { Scenario } from '../model/scenario.ts'
import { defineCheck } from './support/check.ts'
import { compareFields, tryParseJson } from './support/expectations.ts'

type Route = NonNullable<Scenario['http']>['routes'][number]

const MAX_BODY_BYTES = 1 << 20
const TIMEOUT_MS = 10_000
const fix = "Correct the plugin's handler, or the route in the scenario."

export default defineCheck('http', 'registered', async ({ scenario, plugin, getWeb }, id) => {
  const assertions = []
  for (const route of scenario.http?.routes ?? [])
    assertions.push(...(await checkRoute(`${id}.${route.id}`, await getWeb(), route, plugin.version)))
  return assertions
})

async function fetchRoute(web: Web, path: string): Promise<{ status: number; body: string }> {
  const response = await web.fetch(path, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) })
  const chunks: Uint8Array[] = []
  let byteCount = 0
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk)
    if ((byteCount += chunk.length) > MAX_BODY_BYTES) throw new Error('The body is larger than 1 MiB.')
  }
  return { status: response.status, body: Buffer.concat(chunks).toString() }
}

async function checkRoute(id: string, web: Web, { path, expect }: Route, version: string): Promise<Assertion[]> {
  const response = await fetchRoute(web, path).catch(getErrorMessage)
  if (typeof response === 'string')
    return [createFailure(`${id}.status`, { cause: `GET ${path} failed.`, error: response, fix })]
  const { status, body } = response
  // The host responds to an unknown path with 200 and the app's page.
  const isUnhandled = path !== '/' && path !== '/index.html' && body.includes('__DSH_BOOT__')
  const cause = isUnhandled
    ? `Nothing handles GET ${path}: the host responded with the web app's page.`
    : status !== expect.status && `GET ${path} returned ${status}, not ${expect.status}.`
  const values = { expected: expect.status, actual: status }
  return [
    createAssertion(`${id}.status`, `GET ${path} returned ${status}`, cause !== false && { cause, fix }, values),
    ...compareFields(expect.json, tryParseJson(body), version).map(({ path: field, mismatch, ...fieldValues }) => {
      const diagnostic = mismatch !== false && { cause: `In the response to GET ${path}, ${mismatch}.`, fix }
      return createAssertion(`${id}.json.${field}`, `${field} is as expected`, diagnostic, fieldValues)
    }),
  ]
}
