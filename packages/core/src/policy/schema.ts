import * as z from 'zod/mini'
import { ACCESSES, HAZARDS, KINDS } from '../types/classification.ts'
import { APPROVERS, EFFECTS } from '../types/verdict.ts'
import { expandBraces, MAX_ALTERNATIVES } from './path-pattern.ts'
import { type PathCategory, PATH_CATEGORIES } from './path-categories.ts'
import { TIERS } from './policy-input.ts'

const MAX_RULES = 2000
const MAX_TEXT_CHARS = 4096

const textSchema = z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_TEXT_CHARS))

/** Returns a schema that accepts one of `words`, in any letter case. */
export function defineCaseInsensitiveEnum<const Words extends readonly string[]>(words: Words) {
  return z.pipe(
    z.transform((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value)),
    z.enum(words),
  )
}

/** Returns a schema for a non-empty list, which also accepts a single item in place of the list. */
export function defineOneOrMany<Item extends z.core.$ZodType>(item: Item, description: string) {
  return z.pipe(
    z.transform((value): unknown => (Array.isArray(value) ? value : [value])),
    z.array(item).check(z.minLength(1), z.meta({ description, oneOrMany: true })),
  )
}

const commandSchema = textSchema.check(
  z.refine((pattern) => !/[;|]|&&/.test(pattern), 'must be one command; list several, or use "text"'),
)
const pathSchema = textSchema.check(
  z.refine(
    (pattern) => expandBraces(pattern).length <= MAX_ALTERNATIVES,
    `has braces that expand to over ${MAX_ALTERNATIVES} paths; use * instead`,
  ),
)

const conditionsSchema = z.strictObject({
  tool: defineOneOrMany(textSchema, 'Tool names. * is a wildcard, and a leading ! excludes.'),
  kind: defineOneOrMany(defineCaseInsensitiveEnum(KINDS), 'Kinds of call.'),
  tier: defineOneOrMany(
    defineCaseInsensitiveEnum(TIERS),
    "Tiers. A subagent's call is in `subagent` and in the tier of its root session.",
  ),
  hazard: defineOneOrMany(defineCaseInsensitiveEnum(HAZARDS), 'Risks that the classifier found.'),
  destructive: z.boolean().check(z.describe('Whether the call is meant to delete or discard something.')),
  command: defineOneOrMany(
    commandSchema,
    'Commands anywhere in a shell call, such as `git push --force`. A leading ! excludes.',
  ),
  text: defineOneOrMany(textSchema, 'Text that some argument of the call contains. * is a wildcard.'),
  path: defineOneOrMany(pathSchema, 'Files and directories, written as in .gitignore. A leading ! excludes.'),
  place: defineOneOrMany(
    defineCaseInsensitiveEnum(Object.keys(PATH_CATEGORIES) as PathCategory[]),
    'Named sets of paths.',
  ),
  access: defineOneOrMany(defineCaseInsensitiveEnum(ACCESSES), 'What the call does to the path or place.'),
})

const matchSchema = z
  .partial(conditionsSchema)
  .check(
    z.refine(
      (match) => Object.keys(match).length > 0,
      'needs at least one condition; to match every call, write tool: "*"',
    ),
  )

const exampleSchema = z.union([
  textSchema.check(z.describe('A bash command.')),
  z.strictObject({
    tool: textSchema,
    arguments: z.optional(z.record(z.string(), z.unknown())),
    tier: z.optional(defineCaseInsensitiveEnum(TIERS)),
  }),
])

const examplesSchema = z.strictObject({
  matches: z.optional(defineOneOrMany(exampleSchema, 'Calls that the rule must match.')),
  misses: z.optional(defineOneOrMany(exampleSchema, 'Calls that the rule must not match.')),
})

export const ruleSchema = z.strictObject({
  id: z
    .string()
    .check(
      z.regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u, 'must be up to 64 letters, digits, dots, dashes or underscores'),
      z.describe('Names the rule in prompts and in the audit log.'),
    ),
  effect: defineCaseInsensitiveEnum(EFFECTS).check(
    z.describe('Of all the rules that match a call, the strictest wins.'),
  ),
  match: defineOneOrMany(matchSchema, 'Conditions that must all hold. With a list of these, one is enough.'),
  reason: z
    .nullish(z.string().check(z.trim(), z.maxLength(MAX_TEXT_CHARS)))
    .check(z.describe('Shown to the person and to the agent.')),
  approver: z
    .optional(defineCaseInsensitiveEnum(APPROVERS))
    .check(z.describe('Who may answer an ask. Only a person, unless this says reviewer.')),
  examples: z.optional(examplesSchema).check(z.describe('Checked whenever the file is loaded.')),
})

export const policySchema = z.strictObject({
  version: z.optional(z.literal([1, '1'])).check(z.describe('The version of this format.')),
  mode: z
    .optional(defineCaseInsensitiveEnum(['enforce', 'shadow']))
    .check(z.describe('shadow records what would have been enforced. User policy only.')),
  default: z
    .optional(defineCaseInsensitiveEnum(EFFECTS))
    .check(z.describe('For calls that no rule in this file matches. allow, unless set.')),
  disable: z.nullish(z.array(textSchema)).check(z.describe('Built-in rules to switch off, by id. User policy only.')),
  rules: z.nullish(z.array(ruleSchema).check(z.maxLength(MAX_RULES))),
})

export type MatchSpec = z.output<typeof matchSchema> & {
  /** For built-in rules only: ignore matches of `text` inside the workspace's own path. */
  besideWorkspace?: true
}
export type Example = z.output<typeof exampleSchema>
export type RuleSpec = Omit<z.output<typeof ruleSchema>, 'match'> & { match: MatchSpec[] }
export type PolicySpec = z.output<typeof policySchema>

/** Converts a file format's zod schema to JSON Schema, for editors. */
export function toJsonSchema(schema: z.core.$ZodType): object {
  return JSON.parse(JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' })), (_, node: unknown) => {
    if (typeof node !== 'object' || node === null || !('oneOrMany' in node)) return node
    const { oneOrMany: _marker, description, ...list } = node as Record<string, unknown>
    return { description, anyOf: [list.items, list] }
  }) as object
}
