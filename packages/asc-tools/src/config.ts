import {
  defineEnumSetting,
  defineConfigSchema,
  defineBooleanSetting,
  defineIntegerSetting,
} from '@dsh-reins/core/config'
import * as z from 'zod/mini'

/** The maximum delay of `setTimeout`. */
export const MAX_DELAY_MS = 2 ** 31 - 1
/** The release server also supplies checksums, so it must use HTTPS or be on loopback. */
const TRUSTED_URL = /^(?:https:\/\/[^\s/]|http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:\/|$))/

const definePositiveInteger = (defaultValue: number) => z._default(defineIntegerSetting(1, MAX_DELAY_MS), defaultValue)
/** A blank value counts as unset. Numbers are accepted because YAML parses an unquoted app id as one. */
const text = z.optional(
  z.pipe(
    z.union([z.string(), z.int()], 'must be text'),
    z.transform((input) => String(input).trim() || undefined),
  ),
)
const variable = z.pipe(z.union([z.string(), z.number(), z.boolean()], 'must be text'), z.transform(String))
const releasesUrl = z.string('must be text').check(
  z.regex(TRUSTED_URL, 'must be an https:// address'),
  z.overwrite((url) => url.replace(/\/+$/, '')),
)

export const Config = defineConfigSchema({
  mode: defineEnumSetting(['read-only', 'write']),
  requireApproval: defineBooleanSetting(true),
  approvedActions: z._default(
    z.array(z.string('must be text'), 'must be a list, such as [asc_job.ship-testflight]'),
    [],
  ),
  unknownCommands: defineEnumSetting(['ask', 'deny']),
  allowValueExpansion: defineBooleanSetting(false),

  defaultAppId: text,
  profile: text,
  workdir: text,
  env: z._default(z.record(z.string(), variable, 'must be names with values, such as { ASC_TIMEOUT: 90s }'), {}),
  bypassKeychain: defineBooleanSetting(false),
  telemetryDisabled: defineBooleanSetting(true),

  ascPath: text,
  allowProvision: defineBooleanSetting(false),
  cacheDir: text,
  checkUpdates: defineBooleanSetting(true),
  releasesUrl: z._default(releasesUrl, 'https://github.com/rorkai/App-Store-Connect-CLI/releases'),

  timeoutMs: definePositiveInteger(60_000),
  longTimeoutMs: definePositiveInteger(1_800_000),
  maxOutputBytes: definePositiveInteger(262_144),
  maxDataBytes: definePositiveInteger(8000),
  auditLog: text,
})

export type Config = z.output<typeof Config>
