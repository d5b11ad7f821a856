import { quoteShellArgument } from '@dsh-reins/core/base'
import type { GateOptions } from '../model/request.ts'

/** Converts `options` to arguments of `dsh-test`. No value can be parsed as a flag. */
export function toArguments({ source, codeMode, ...options }: GateOptions): string[] {
  const flags = Object.entries({ ...options, codeMode, noCodeMode: codeMode === false }).flatMap(([key, values]) => {
    const flag = `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`
    return [values].flat().flatMap((value) => {
      if (typeof value === 'boolean' || value === undefined) return value ? [flag] : []
      return String(value).startsWith('-') ? [`${flag}=${value}`] : [flag, String(value)]
    })
  })
  return source === undefined ? flags : [source.replace(/^-/, './-'), ...flags]
}

export const formatCommand = (options: GateOptions): string =>
  ['dsh-test', ...toArguments(options)].map(quoteShellArgument).join(' ')
