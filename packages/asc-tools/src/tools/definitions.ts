// The five tools as the model sees them. This file loads at boot and its content is sent with every model request, so it
// imports no implementation, and details belong in the skills and in denial messages.
import * as z from 'zod/mini'
import { MAX_DELAY_MS } from '../config.ts'
import { JOB_LOADERS } from '../jobs/index.ts'
import type { ToolName } from './names.ts'

export const MAX_PAGE_SIZE = 200
const MAX_TEXT_CHARS = 4096
/** Apple's limits for What to Test notes, and for a reply to a review. */
const MAX_NOTES_CHARS = 4000
const MAX_REPLY_CHARS = 5970
const MAX_THEME_COUNT = 40
const MAX_ARGUMENT_COUNT = 1000
const MAX_ARGUMENT_CHARS = 100_000
const MAX_STATUS_SECTIONS = 50
const MAX_TRIAGE_ROWS = 100_000

const hasNoNul = z.refine<string>((input) => !input.includes('\0'), 'Contains a NUL character')
const definePositiveInteger = (maximum: number) => z.optional(z.int().check(z.minimum(1), z.maximum(maximum)))
const defineText = (maxChars: number) => z.optional(z.string().check(z.trim(), z.maxLength(maxChars), hasNoNul))
const text = defineText(MAX_TEXT_CHARS)
const flag = z.optional(z.boolean())
const platform = z.optional(z.enum(['IOS', 'MAC_OS', 'TV_OS', 'VISION_OS']))
/** Described on the tools with which a model could make a change on its own initiative. */
const confirm = flag.check(z.describe('Only if the user asked for the change'))

export const TOOL_DEFINITIONS = {
  asc: {
    description:
      'Reads App Store Connect. For anything else, discover (query) finds the asc command; run (args) runs it.',
    parameters: {
      action: z.enum([
        'apps-list',
        'apps-view',
        'builds-list',
        'builds-next-number',
        'testflight-feedback',
        'testflight-crashes',
        'testflight-groups',
        'reviews-list',
        'metadata-validate',
        'discover',
        'run',
      ]),
      app: text,
      cwd: text,
      timeoutMs: definePositiveInteger(MAX_DELAY_MS),
      confirm,
      limit: definePositiveInteger(MAX_PAGE_SIZE),
      sort: text,
      paginate: flag,
      name: text,
      bundleId: text,
      version: text,
      platform,
      excludeExpired: flag,
      buildNumber: text,
      internal: flag,
      external: flag,
      dir: text,
      query: text,
      args: z.optional(
        z.array(z.string().check(z.maxLength(MAX_ARGUMENT_CHARS), hasNoNul)).check(z.maxLength(MAX_ARGUMENT_COUNT)),
      ),
    },
  },
  asc_plan: {
    description: 'App Store release state. status can wait: until, timeout "20m".',
    parameters: {
      action: z.enum(['validate', 'status', 'metadata-plan']),
      app: text,
      confirm: flag,
      version: text,
      platform,
      strict: flag,
      deep: flag,
      include: z.optional(z.array(z.string().check(z.regex(/^[\w,-]+$/))).check(z.maxLength(MAX_STATUS_SECTIONS))),
      until: z.optional(z.enum(['review-done', 'ready-for-sale', 'processed', 'testflight-ready', 'change'])),
      timeout: text,
      dir: text,
      reviewDir: text,
    },
  },
  asc_apply: {
    description: 'Single App Store changes; prefer asc_job. upload: file. publish: ipa or pkg; submit is App Review.',
    parameters: {
      action: z.enum([
        'upload',
        'groups',
        'metadata-init',
        'metadata-apply',
        'stage',
        'publish',
        'release',
        'rollout-pause',
        'rollout-resume',
        'rollout-complete',
        'review-reply',
      ]),
      app: text,
      confirm,
      file: text,
      version: text,
      buildNumber: text,
      platform,
      wait: flag,
      dryRun: flag,
      group: text,
      buildId: text,
      submit: flag,
      dir: text,
      locale: text,
      force: flag,
      reviewDir: text,
      metadataDir: text,
      copyMetadataFrom: text,
      ipa: text,
      pkg: text,
      reviewId: text,
      text: defineText(MAX_REPLY_CHARS),
    },
  },
  asc_job: {
    description: [
      'Whole App Store tasks; repeat one to resume. app has a default.',
      'ship-testflight: file or buildId, and group; notes is What to Test; submit is beta review.',
      'stage-release: version; optional metadataDir or copyMetadataFrom (a version).',
      'submit-release: version; phased.',
    ].join(' '),
    parameters: {
      action: z.enum(Object.keys(JOB_LOADERS)),
      app: text,
      confirm,
      version: text,
      platform,
      dryRun: flag,
      file: text,
      buildId: text,
      buildNumber: text,
      group: text,
      submit: flag,
      metadataDir: text,
      copyMetadataFrom: text,
      notes: defineText(MAX_NOTES_CHARS),
      locale: text,
      phased: flag,
      limit: definePositiveInteger(MAX_TRIAGE_ROWS),
      since: text,
      themes: z.optional(z.array(z.string().check(z.maxLength(MAX_TEXT_CHARS))).check(z.maxLength(MAX_THEME_COUNT))),
    },
  },
  asc_setup: {
    description: 'Checks the asc CLI and its API key; start with diagnose.',
    parameters: {
      action: z.enum([
        'version',
        'auth-status',
        'doctor',
        'system-status',
        'install-skills',
        'diagnose',
        'provision',
        'set-default-app',
      ]),
      app: text,
      confirm: flag,
      issuesOnly: flag,
    },
  },
} satisfies Record<ToolName, object>

/** The JSON Schema of a tool's parameters. It omits `additionalProperties`, since the tool rejects unknown keys itself. */
export function createJsonSchema(name: ToolName, options: { io: 'input' }): object {
  return z.toJSONSchema(z.object(TOOL_DEFINITIONS[name].parameters), options)
}
