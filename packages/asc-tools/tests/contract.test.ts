import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { toHostSchema } from '@dsh-reins/core/host'
import { execa } from 'execa'
import { describe, expect, it } from 'vitest'
import { findDrift, parseCompletionScript } from '../scripts/catalogue-drift.ts'
import { parseReadiness } from '../src/app-store-connect/readiness.ts'
import { classifyAsc } from '../src/catalogue/classify.ts'
import { AscCli } from '../src/cli/asc-cli.ts'
import { buildCommand } from '../src/cli/command.ts'
import { buildEnvironment } from '../src/cli/environment.ts'
import { Config } from '../src/config.ts'
import { createWorklist } from '../src/jobs/support/worklist.ts'
import { createJsonSchema, TOOL_DEFINITIONS } from '../src/tools/definitions.ts'
import { TOOL_NAMES } from '../src/tools/names.ts'
import { TOOLS } from '../src/tools/index.ts'
import { ToolRequest } from '../src/tools/request.ts'
import { REAL_ASC } from './fake/select.ts'

/** `check id:field` for each kind of blocker that has a fix. */
const CHECKS =
  `metadata.required.name:name metadata.required.support_url:supportUrl legal.required.privacy_policy_url:privacyPolicyUrl
  legal.required.copyright metadata.required.localizations age_rating.missing_field:lootBox availability.missing
  availability.territories.none build.encryption.missing build.invalid.expired categories.primary_missing content_rights.missing
  pricing.schedule.missing release.scheduled_date_past screenshots.required.any review_details.missing
  review_details.missing_field:contactEmail version.state.editable something.new`
    .split(/\s+/)
    .map((check) => check.split(':'))
    .map(([id, field]) => ({ id, field, severity: 'error', message: id }))
const { blockers } = createWorklist(
  parseReadiness({ versionId: 'v', versionString: '1', summary: { blocking: 1 }, checks: CHECKS }),
  '1',
)
const FIX_COMMANDS = blockers.flatMap(({ fix }) => (fix.arguments.args ? [classifyAsc(fix.arguments.args)] : []))

describe('the catalogue', () => {
  it('must list every command and flag that the plugin builds, even an omitted one', () => {
    expect(() => buildCommand('builds teleport')).toThrow('not in the catalogue')
    expect(() => buildCommand('builds list', { teleport: undefined })).toThrow('no flag --teleport')
  })

  it('is compared with a completion script', () => {
    const script = `_ASC_COMPLETION_PATHS=('builds' 'builds list' 'builds teleport' 'web anything' 'auth brand-new')
_ASC_COMPLETION_SUBCOMMAND_GROUPS=('list teleport' '' '' '' '')
_ASC_COMPLETION_FLAG_GROUPS=('--profile' '--app --colour --paginate --profile' '--to' '--x' '')
_ASC_COMPLETION_VALUE_FLAG_GROUPS=('--profile' '--app --colour --paginate --profile' '' '' '')`
    expect(findDrift(parseCompletionScript(script))).toEqual({
      missingCommands: ['builds teleport'],
      missingFlags: ['builds list --colour='],
      mismatchedFlags: ['builds list --paginate='],
      unavailableCommands: expect.arrayContaining(['apps list']),
    })
    expect(() => parseCompletionScript('complete -W "apps" asc')).toThrow('6.3 or later')
  })

  it.runIf(REAL_ASC)('has no drift from ASC_CONTRACT_BINARY, which has every command of a fix', async () => {
    const env = buildEnvironment(Config.parse({}), { readOnly: true, isLongRunning: false })
    const commands = parseCompletionScript(
      (await execa(REAL_ASC, ['completion', '--shell', 'bash'], { env, extendEnv: false })).stdout,
    )
    expect(findDrift(commands)).toMatchObject({ missingCommands: [], missingFlags: [], mismatchedFlags: [] })
    const unknownFlags = FIX_COMMANDS.flatMap(({ command, flags }) =>
      flags
        .filter(({ name }) => !commands.get(command.slice(1).join(' '))?.flags.has(name.slice(2)))
        .map(({ name }) => `${command.join(' ')} ${name}`),
    )
    expect(unknownFlags).toEqual([])
  })
})

it('gives every known blocker a valid call as its fix', () => {
  for (const { fix } of blockers) expect(TOOLS[fix.tool].schema.safeParse(fix.arguments).error).toBeUndefined()
  expect(new Set(FIX_COMMANDS.map(({ kind }) => kind))).toEqual(new Set(['write']))
  expect(blockers.filter(({ fix }) => fix.arguments.action === 'discover').map(({ checkId }) => checkId)).toEqual([
    'something.new',
  ])
})

describe('what the model reads', () => {
  const skillsDirectory = join(import.meta.dirname, '../../../skills')
  const skills = readdirSync(skillsDirectory)
    .filter((name) => name.startsWith('dsh-asc-'))
    .map((name) => [name, readFileSync(join(skillsDirectory, name, 'SKILL.md'), 'utf8')])

  it.each(skills)('%s has only examples that the tools accept', (name, text) => {
    const cli = new AscCli(Config.parse({ defaultAppId: 1 }))
    const examples = [...text.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json))
    expect(text).toContain(`name: ${name}\n`)
    expect(examples).not.toEqual([])
    for (const { tool, arguments: args } of examples) {
      const { kind } = new ToolRequest(cli, tool, args, '/', AbortSignal.abort()).classification
      expect(args.confirm ? ['write', 'local-write'] : ['read', 'plan'], JSON.stringify(args)).toContain(kind)
    }
  })

  it.each(TOOL_NAMES)('%s defines no parameter that its actions do not use', (name) => {
    const { actions, commonParameters } = TOOLS[name]
    const usedParameters = [
      'action',
      ...commonParameters,
      ...Object.values(actions).flatMap(({ parameters }) => parameters),
    ]
    expect(new Set(Object.keys(TOOL_DEFINITIONS[name].parameters))).toEqual(new Set(usedParameters))
  })

  it('stays within the budget of 1,500 tokens per request', () => {
    const descriptions = skills.map(([, text]) => /^description: .*/m.exec(text)[0])
    const tools = TOOL_NAMES.map((name) => ({
      name,
      description: TOOL_DEFINITIONS[name].description,
      parameters: toHostSchema({ toJSONSchema: (options) => createJsonSchema(name, options) }),
    }))
    expect(skills).toHaveLength(6)
    // This text has about 3.8 characters per token, and the host adds about 120 tokens around the skills.
    expect(JSON.stringify([tools, descriptions]).length).toBeLessThan(5200)
  })
})
