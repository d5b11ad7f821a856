// Building blocks that turn a tool's arguments into actions.
import { fileURLToPath } from 'node:url'
import type { Action, CodeAction, ShellAction } from '../../../types/action.ts'
import type { Access, EffectText } from '../../../types/classification.ts'

export type ToolArguments = Readonly<Record<string, unknown>>
/** `label` is the tool's name. */
export type ToolMapper = (args: ToolArguments, label: string) => Action[]

export const MALFORMED_ARGUMENTS = 'unknown: has arguments that the tool does not take'

export function isRecord(value: unknown): value is ToolArguments {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function mapEffect(effect: EffectText): ToolMapper {
  return (_, label) => [{ type: 'other', label, effect }]
}

export function combineMappers(...mappers: ToolMapper[]): ToolMapper {
  return (args, label) => mappers.flatMap((mapper) => mapper(args, label))
}

const mapMalformed = mapEffect(MALFORMED_ARGUMENTS)

/** Maps the required string argument `key`. Each of `optionalKeys` must be a string too, unless it is absent or null. */
export function mapString(
  key: string,
  createActions: (value: string, label: string, optionalValues: (string | undefined)[]) => Action[],
  optionalKeys: readonly string[] = [],
): ToolMapper {
  return (args, label) => {
    const value = args[key]
    if (typeof value !== 'string') return mapMalformed(args, label)
    const optionalValues = optionalKeys.map((optionalKey) => args[optionalKey] ?? '')
    const isWellFormed = optionalValues.every((optionalValue) => typeof optionalValue === 'string')
    const strings = optionalValues.map(
      (optionalValue) => (typeof optionalValue === 'string' && optionalValue) || undefined,
    )
    return [...(isWellFormed ? [] : mapMalformed(args, label)), ...createActions(value, label, strings)]
  }
}

/** Selects a mapper by the string argument `key`. */
export function mapByArgument(key: string, selectMapper: (value: string) => ToolMapper | undefined): ToolMapper {
  return (args, label) => (selectMapper(typeof args[key] === 'string' ? args[key] : '') ?? mapMalformed)(args, label)
}

export function mapFile(pathKey: string, access: Access, textKey?: string): ToolMapper {
  return mapString(
    pathKey,
    (path, label, [text]) =>
      path === '' ? mapMalformed({}, label) : [{ type: 'file', label, path, access, ...(text && { text }) }],
    textKey === undefined ? [] : [textKey],
  )
}

export function mapShell(commandKey: string, dialect: ShellAction['dialect']): ToolMapper {
  return mapString(
    commandKey,
    (command, label, [directory]) => [{ type: 'shell', label, dialect, command, ...(directory && { directory }) }],
    ['workdir'],
  )
}

export function mapCode(sourceKey: string, language: CodeAction['language'], bindings: readonly string[]): ToolMapper {
  return mapString(sourceKey, (source, label) => [{ type: 'code', label, language, source, bindings }])
}

/** Maps the optional argument `key` to a read, if it is a `file:` URL. */
export function mapFileUrl(key: string): ToolMapper {
  return (args, label) => {
    const url = typeof args[key] === 'string' ? URL.parse(args[key]) : null
    if (url?.protocol !== 'file:') return []
    try {
      return [{ type: 'file', label, path: fileURLToPath(url), access: 'read' }]
    } catch {
      // The URL names another machine, or has an invalid escape.
      return [{ type: 'file', label, path: url.pathname, access: 'read' }]
    }
  }
}
