#!/usr/bin/env node
// Loads main.js and its chunks with a V8 code cache, because compilation takes most of a short run. Node's
// `enableCompileCache` caches a module before it runs, and so omits its lazily compiled functions.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { getReinsHome } from '@dsh-reins/core/base'
import { readCodeCache, writeCodeCache } from './code-cache.ts'

type ModuleFunction = (require: (id: string) => unknown, exports: object) => void

const MAIN_MODULE_ID = './main.js'
/** A cache older than this is saved again, which adds the functions that earlier runs did not compile. */
const CACHE_REFRESH_MS = 3_600_000
const USAGE_ERROR_EXIT_CODE = 2

/** Each top-level command compiles different functions, so it has its own cache. */
const cacheName = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help'
/** The cache is executable code. The built-in rule `reins-files` denies the agent's writes below the Reins home. */
const cachePath = join(getReinsHome(), 'cache', `${cacheName}.code`)
/** V8 validates its own version, but only the length of the source. */
const { ino, ctimeMs } = statSync(join(import.meta.dirname, MAIN_MODULE_ID))
const buildId = `${ino} ${ctimeMs}`

const { entries, savedAtMs } = readCodeCache(cachePath, buildId)
const modules = new Map<string, { script: Script; exports: object }>()
let isCacheStale = Date.now() - savedAtMs > CACHE_REFRESH_MS

function requireModule(id: string): unknown {
  if (!id.startsWith('./')) return process.getBuiltinModule(id)
  const loadedModule = modules.get(id)
  if (loadedModule) return loadedModule.exports
  const filename = join(import.meta.dirname, id)
  const source = `(function (require, exports) {${readFileSync(filename, 'utf8')}\n})`
  const script = new Script(source, { filename, cachedData: entries.get(id) })
  // It is undefined if there was no cached data.
  if (script.cachedDataRejected !== false) isCacheStale = true
  const exports = {}
  modules.set(id, { script, exports })
  ;(script.runInThisContext() as ModuleFunction)(requireModule, exports)
  return exports
}

process.once('beforeExit', () => {
  // A mistyped command name must not leave a cache file behind.
  if (!isCacheStale || process.exitCode === USAGE_ERROR_EXIT_CODE) return
  for (const [id, { script }] of modules) entries.set(id, script.createCachedData())
  void writeCodeCache(cachePath, buildId, entries)
})
requireModule(MAIN_MODULE_ID)
