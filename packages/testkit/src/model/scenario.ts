import * as z from 'zod'
import parseVersion from 'semver/functions/parse.js'

const name = z.string().min(1)
const isDistinct = (items: readonly unknown[]) => new Set(items).size === items.length
const names = z.array(name).refine(isDistinct, 'lists a name twice').meta({ uniqueItems: true })
const fields = z.record(z.string(), z.unknown())
const observer = z.enum(['required', 'preferred', 'off'])
const milliseconds = (max: number, defaultValue: number, min = 1000) => z.int().min(min).max(max).default(defaultValue)
const hasNoDotSegments = (path: string) => !path.split('/').some((part) => /^(?:\.|%2e){1,2}$/i.test(part))

const urlPath = z
  .string()
  .refine(
    (path) => /^\/[^?#\\\s]*$/.test(path) && !path.includes('//') && hasNoDotSegments(path),
    'must start with / and have no query, fragment, // or ..',
  )

const homePath = z
  .string()
  .regex(/^(?:dsh-home|user-home|workspace)\/[^/]/, 'must start with dsh-home/, user-home/ or workspace/')
  .refine(hasNoDotSegments, 'must not contain . or .. as a segment')

const variableName = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, 'is not a valid environment name')
  .refine(
    (key) => !/^(?:HOME|PATH|TMPDIR|DSH_HOME|DEEPSEEK_BASE_URL|DSH_TESTKIT_\w+)$/.test(key),
    'is set by the testkit',
  )

const pattern = z.string().refine((source) => {
  try {
    return Boolean(new RegExp(source))
  } catch {
    return false
  }
}, 'is not a valid regular expression')

const result = {
  error: z.boolean().optional().describe('Whether the result is an error'),
  contains: z
    .union([name, z.array(name)])
    .optional()
    .describe('Text that the result contains'),
  lacks: z
    .union([name, z.array(name)])
    .optional()
    .describe('Text that the result does not contain'),
  matches: pattern.optional().describe('A regular expression for the result'),
  json: fields.optional().describe('Values by dotted field path'),
}

const exercise = z
  .strictObject({
    tool: name.optional(),
    arguments: fields.optional(),
    command: z.string().regex(/^\/\S/, 'must start with /').optional(),
    expect: z.strictObject(result).default({}),
  })
  .refine(
    ({ tool, arguments: args, command }) => (command === undefined ? tool && args : !tool && !args),
    'needs either "tool" with "arguments", or "command"',
  )

const turn = z.strictObject({
  tool: name,
  arguments: fields,
  permission: name.optional().describe('The permission preset of the session'),
  approve: z.boolean().default(false).describe('Whether the person allows the call when asked'),
  answer: name.optional().describe("The person's answer to a question. With approve, the default is its first option"),
  expect: z.strictObject({
    decision: z.enum(['allowed', 'asked', 'denied']),
    prompt: name.optional().describe('Text that the prompt contains'),
    ...result,
  }),
})

const route = z.strictObject({
  id: name.max(128),
  method: z.literal('GET').default('GET'),
  path: urlPath,
  expect: z.strictObject({ status: z.int().min(100).max(599).default(200), json: fields.default({}) }).prefault({}),
})

/** The shape of dsh-testkit.yaml. */
export const scenarioSchema = z.strictObject({
  schemaVersion: z.literal(1),
  name,
  suite: z.enum(['quick', 'full']).default('quick'),
  subject: z.strictObject({ source: name, updateFrom: name.optional() }),
  dsh: z
    .strictObject({
      version: z
        .string()
        .refine(
          (text) => parseVersion(text)?.version === text.split('+')[0],
          'must be an exact version, such as 0.1.0-rc.8',
        )
        .optional(),
      codeMode: z
        .boolean()
        .optional()
        .describe('Whether tools are called through run_code. The default depends on the host'),
    })
    .prefault({}),
  profile: z
    .string()
    .regex(/^(?!node_modules$)[\w][\w-]*$/, 'may contain only letters, digits, _ and -')
    .optional()
    .describe('The default is the profile that the plugin needs'),
  plugin: z
    .strictObject({
      config: fields.default({}).describe('Config by row id'),
      env: z.record(variableName, z.union([z.string(), z.number(), z.boolean()])).default({}),
      files: z.record(homePath, z.string()).default({}).describe('Files written before the first boot'),
      keeps: z.array(homePath).default([]).describe('Data that may stay after removal. * matches within a name'),
      allowBuilds: names.default([]).describe('Dependencies whose install scripts your users are told to allow'),
    })
    .prefault({}),
  companions: names.max(3).default([]).describe('Plugins installed beside the subject, tried in every load order'),
  expect: z
    .strictObject({
      boot: z.enum(['success', 'failure']).default('success'),
      bootError: name.optional().describe('Text that the expected boot failure contains'),
      rows: names.default([]),
      services: names.default([]),
      tools: names.default([]),
      skills: names.default([]),
      commands: names.default([]),
      network: names.optional().describe('The only hosts, or host:port pairs, that the plugin may try to reach'),
    })
    .prefault({}),
  exercise: z.array(exercise).default([]),
  turns: z.array(turn).default([]).describe('Agent turns of one scripted call each'),
  recovery: z.strictObject({ onBootFailure: z.enum(['remove-plugin', 'none']).default('remove-plugin') }).prefault({}),
  observers: z
    .strictObject({
      filesystem: observer.default('required'),
      process: observer.default('preferred'),
      ports: observer.default('preferred'),
      network: observer.default('off'),
      canary: observer.default('preferred'),
    })
    .prefault({}),
  timeouts: z
    .strictObject({
      installMs: milliseconds(1_800_000, 300_000),
      bootMs: milliseconds(300_000, 30_000),
      cleanupMs: milliseconds(120_000, 30_000),
      overallMs: milliseconds(3_600_000, 600_000, 5000),
      watchMs: milliseconds(300_000, 12_000, 0).describe("How long after boot the plugin's timers are waited for"),
    })
    .prefault({}),
  http: z
    .strictObject({
      routes: z
        .array(route)
        .min(1)
        .refine((routes) => isDistinct(routes.map(({ id }) => id)), 'uses an id twice'),
    })
    .optional(),
  browser: z
    .strictObject({
      smoke: z
        .strictObject({
          kind: z.literal('turn-status-text'),
          path: urlPath.default('/'),
          expectedText: name.max(512),
          timeoutMs: milliseconds(30_000, 5000),
        })
        .optional(),
      page: z
        .strictObject({
          path: urlPath.default('/'),
          click: z.array(name).default([]).describe('Names of buttons to press, in order'),
          expectedText: name.optional(),
          allowErrors: z.array(name).default([]).describe('Text of console errors that are expected'),
        })
        .optional(),
    })
    .optional(),
})

export type Scenario = z.infer<typeof scenarioSchema>
export type ResultExpectation = z.infer<z.ZodObject<typeof result>>
