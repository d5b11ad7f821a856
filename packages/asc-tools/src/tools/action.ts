import * as z from 'zod/mini'
import type { Config } from '../config.ts'
import { TOOL_DEFINITIONS } from './definitions.ts'
import { type ToolName } from './names.ts'
import type { Operation } from './operation.ts'

type Shape<Name extends ToolName> = (typeof TOOL_DEFINITIONS)[Name]['parameters']
type ParameterName<Name extends ToolName = ToolName> = Name extends unknown ? keyof Shape<Name> & string : never
type ParameterValue<Key, Name extends ToolName = ToolName> = Name extends unknown
  ? Key extends keyof Shape<Name>
    ? z.output<Shape<Name>[Key]>
    : never
  : never

/** The parameters that apply to every action of a tool that defines them. */
const COMMON_PARAMETERS = ['app', 'cwd', 'timeoutMs', 'confirm'] as const

/** The parsed arguments of an action that declares the parameters `Keys`. */
export type ActionArguments<Keys extends ParameterName = never> = { action: string } & {
  [Key in Keys | (typeof COMMON_PARAMETERS)[number]]?: ParameterValue<Key>
}

export interface ActionContext {
  config: Config
  defaultApp: string | undefined
}

/** One action of a tool. */
export interface Action<Keys extends ParameterName = ParameterName> {
  /** The parameters that it accepts besides the common ones. `definitions.ts` has their schemas. */
  parameters: readonly Keys[]
  /** Starts no process. Throws a `DenialError` for arguments that are missing or conflict. */
  createOperation(args: ActionArguments<Keys>, context: ActionContext): Operation
}

/** An action of `asc_job`: the default export of `jobs/<name>.ts`. */
export interface Job<Keys extends ParameterName = ParameterName> extends Action<Keys> {
  /** A request that a user might type, shown by `/asc`. */
  example: string
}

export interface Tool {
  commonParameters: readonly string[]
  actions: Record<string, Action>
  schema: z.ZodMiniObject<Record<string, z.ZodMiniType>>
}

export function defineAction<Keys extends ParameterName = never>(
  parameters: readonly Keys[],
  createOperation: Action<Keys>['createOperation'],
): Action<Keys> {
  return { parameters, createOperation }
}

export function defineJob<Keys extends ParameterName<'asc_job'>>(job: Job<Keys>): Job<Keys> {
  return job
}

/** Binds a tool definition to the implementations of its actions. */
export function defineTool<Name extends ToolName>(
  name: Name,
  actions: Record<z.output<Shape<Name>['action']> & string, Action<ParameterName<Name>>>,
): Tool {
  const { parameters } = TOOL_DEFINITIONS[name]
  return {
    commonParameters: COMMON_PARAMETERS.filter((key) => key in parameters),
    actions,
    schema: z.strictObject(parameters),
  }
}
