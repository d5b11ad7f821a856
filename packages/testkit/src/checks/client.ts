import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { createAssertion, createFailure, createNote } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('client', 'registered', async ({ host, profile, plugin: { name, hasClient } }, id) => {
  if (profile !== 'web' || !hasClient) return undefined
  const path = await host.waitFor('register.alive', host.probe.getClientPath(name))
  if (!path) {
    return createFailure(`${id}.served`, {
      cause: 'package.json declares a client bundle, but the host does not serve it.',
      fix: 'Export "./package.json", and give one enabled row exactly the package\'s name.',
    })
  }
  const actual: string[] = []
  const load = (bundle: { id: unknown }) => actual.push(String(bundle.id).replace(/\/client$/, ''))
  const window = { __ModuleLoader__: { load } }
  try {
    runInNewContext(readFileSync(path, 'utf8'), { ...window, window, self: window }, { timeout: 5000 })
  } catch (error) {
    // Other errors may be caused by the missing DOM. The `browser` check covers them.
    if ((error as Error).name !== 'SyntaxError')
      return createNote(`${id}.registered`, "The client bundle's registered name cannot be read outside a browser.")
    return createFailure(`${id}.registered`, {
      cause: 'The client bundle is not a classic script, so the web app cannot load it.',
      error: String(error),
      fix: 'Build it as CommonJS, wrapped in window.__ModuleLoader__.load({ id, factory }).',
    })
  }
  const diagnostic = !actual.includes(name) && {
    cause: `The client bundle registers ${actual.length > 0 ? `as "${actual.join('", "')}"` : 'nothing'}, but the web app expects "${name}".`,
    fix: `Have it call window.__ModuleLoader__.load({ id: "${name}", factory }).`,
  }
  const message = 'The client bundle registers under the package name'
  return createAssertion(`${id}.registered`, message, diagnostic, { expected: name, actual })
})
