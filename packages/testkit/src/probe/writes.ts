import fs from 'node:fs'
import { relative, resolve } from 'node:path'
import { observeCalls } from './intercept.ts'
import { captureStack, findPluginFrame } from './stack.ts'

const HOST_STORE = /\/(?:settings\.yaml|\.credentials\.yaml|\.anonymous-user-id)$|\/(?:storages|sessions)\//
const PATH_ARGUMENT_INDEXES = { writeFile: 0, appendFile: 0, rename: 1, copyFile: 1 }

/**
 * Reports each direct write of plugin code to one of the host's stores, as `dsh-home/…`. A snapshot cannot
 * distinguish it from a write by a host service.
 */
export function trackWrites(report: (path: string) => void): void {
  const root = resolve(process.env.DSH_HOME ?? '', '..')
  for (const [method, index] of Object.entries(PATH_ARGUMENT_INDEXES)) {
    const observer = ({ [index]: path }: unknown[]) => {
      if (typeof path !== 'string' || !HOST_STORE.test(path)) return
      const frames = captureStack().split('\n')
      const caller = frames.find((frame) => !/[( ]node:/.test(frame) && !frame.includes(import.meta.url))
      if (findPluginFrame(caller)) report(relative(root, path))
    }
    observeCalls(fs, method, observer)
    observeCalls(fs, `${method}Sync`, observer)
    observeCalls(fs.promises, method, observer)
  }
}
