import { en } from 'zod/locales'
import { throwInvalidArguments } from '../util/denial.ts'
import { joinSentences } from '../util/format.ts'
import { getText, isObject } from '../util/json.ts'
import { resolvePath } from '../util/paths.ts'
import type { Action, ActionArguments, ActionContext, Tool } from './action.ts'

interface ParsedCall {
  action: Action
  args: ActionArguments & Record<string, unknown>
  /** Parameters of the tool that were passed, but that this action does not accept. */
  unusedParameters: string[]
}

const MAX_REPORTED_ISSUES = 5
const PATH_PARAMETERS = ['file', 'ipa', 'pkg', 'dir', 'metadataDir', 'reviewDir']
const { localeError } = en()

/** Models often pass null, false or an empty value for a parameter that they mean to omit. */
const isBlank = (value: unknown) =>
  value === null ||
  value === false ||
  (typeof value === 'string' && value.trim() === '') ||
  (Array.isArray(value) && value.length === 0)

/** Lists an action's parameters for a denial message. The tool descriptions omit them to save tokens. */
export function formatUsage({ actions, commonParameters }: Tool, actionName = ''): string | undefined {
  if (!Object.hasOwn(actions, actionName)) return undefined
  return `${actionName} takes: ${[...(actions[actionName]?.parameters ?? []), ...commonParameters].join(', ')}.`
}

/** Throws a `DenialError` if `input` does not match the tool's schema. */
export function parseArguments(tool: Tool, input: unknown): ParsedCall {
  const cleanInput = isObject(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => !isBlank(value)))
    : input
  const { data, error } = tool.schema.safeParse(cleanInput, { error: localeError })
  if (error) {
    const issues = error.issues
      .slice(0, MAX_REPORTED_ISSUES)
      .map(({ path, message }) => (path.length > 0 ? `\`${path.join('.')}\`: ${message}` : message))
    throwInvalidArguments(joinSentences(`${issues.join('; ')}.`, formatUsage(tool, getText(input, 'action'))))
  }
  const args = data as ParsedCall['args']
  for (const key of PATH_PARAMETERS) {
    const path = args[key]
    if (typeof path === 'string' && path.startsWith('~/')) args[key] = resolvePath(path)
  }
  const action = tool.actions[args.action] as Action
  const acceptedParameters = new Set(['action', ...tool.commonParameters, ...action.parameters])
  return { action, args, unusedParameters: Object.keys(args).filter((key) => !acceptedParameters.has(key)) }
}

export function requireArgument<Args extends { action: string }, Key extends keyof Args & string>(
  args: Args,
  key: Key,
): NonNullable<Args[Key]> {
  return args[key] ?? throwInvalidArguments(`${args.action} needs \`${key}\`.`)
}

export function assertMutuallyExclusive<Args extends object>(
  args: Args,
  firstKey: keyof Args & string,
  secondKey: keyof Args & string,
): void {
  if (args[firstKey] && args[secondKey]) {
    throwInvalidArguments(`\`${firstKey}\` and \`${secondKey}\` are mutually exclusive. Omit one.`)
  }
}

/** Returns the `app` argument, or else the default app. */
export function requireApp({ app }: { app?: string | undefined }, { defaultApp }: ActionContext): string {
  return (
    app ??
    defaultApp ??
    throwInvalidArguments(
      'Give `app`, since no default app is set. The asc action `apps-list` shows the ids, and the asc_setup action `set-default-app` stores one.',
    )
  )
}
