import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { STAGES } from '../model/constants.ts'
import { type GateOptions, type GateRequest, listSources, requiresWebProfile } from '../model/request.ts'
import type { Scenario } from '../model/scenario.ts'
import { includesStage, Refusal } from '../model/stage.ts'
import { loadScenario, validateScenario } from '../source/scenario-file.ts'
import { parseSource } from '../source/spec.ts'
import { SCENARIO_FILE } from '../util/paths.ts'
import { resolveHostTargets } from './host-targets.ts'

const FULL_SUITE_ATTEMPTS = 5

const omitUndefined = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))

/** Returns the scenario of the file, or a default one, overridden by the command-line flags. */
function applyOptions(file: Scenario | undefined, options: GateOptions, source: string): Scenario {
  const {
    expectRow: rows,
    expectService: services,
    expectTool: tools,
    expectSkill: skills,
    expectCommand: commands,
  } = options
  const scenario = {
    ...(file ?? { schemaVersion: 1, name: 'dsh-plugin-quick', observers: { network: 'preferred' } }),
    ...omitUndefined({ suite: options.suite, profile: options.profile }),
    dsh: { ...file?.dsh, ...omitUndefined({ codeMode: options.codeMode }) },
    subject: { ...file?.subject, ...omitUndefined({ source, updateFrom: options.updateFrom }) },
    plugin: { ...file?.plugin, ...omitUndefined({ keeps: options.keep }) },
    expect: { ...file?.expect, ...omitUndefined({ rows, services, tools, skills, commands }) },
  }
  return validateScenario(scenario, () => 'Invalid flag')
}

export function buildRequest(options: GateOptions, cwd: string): GateRequest {
  const path = options.config === undefined ? [join(cwd, SCENARIO_FILE)].find(existsSync) : resolve(cwd, options.config)
  const file = path === undefined ? undefined : loadScenario(path)
  const input = options.source ?? file?.subject.source
  if (input === undefined)
    throw new Refusal('Name the plugin, as in `dsh-test .`, or write a scenario with `dsh-test init`.')

  const scenario = applyOptions(file, options, input)
  const { updateFrom } = scenario.subject
  const scenarioDirectory = path === undefined ? cwd : dirname(path)
  const getBaseDirectory = (flag: string | undefined) => (flag === undefined ? scenarioDirectory : cwd)
  const request = {
    scenario,
    hasScenarioFile: file !== undefined,
    hosts: resolveHostTargets(options, scenario.dsh.version, cwd),
    attemptCount: options.repeat ?? (scenario.suite === 'full' ? FULL_SUITE_ATTEMPTS : 1),
    lastStage: options.case,
    subject: parseSource(input, getBaseDirectory(options.source)),
    previous: updateFrom === undefined ? undefined : parseSource(updateFrom, getBaseDirectory(options.updateFrom)),
    companions: scenario.companions.map((source) => parseSource(source, scenarioDirectory)),
  }
  const conflict = findConflict(request, options)
  if (conflict) throw new Refusal(conflict)
  return request
}

function findConflict(request: GateRequest, options: GateOptions): string | undefined {
  const { scenario, attemptCount, lastStage, previous } = request
  const { repeat = 2 } = options
  const expectsFailure = scenario.expect.boot === 'failure'
  const mutableSource = listSources(request).find(({ mutable }) => mutable)
  if (!Number.isInteger(repeat) || repeat < 2 || repeat > 20) return '--repeat takes an integer from 2 to 20.'
  if (scenario.suite === 'full' && attemptCount < FULL_SUITE_ATTEMPTS)
    return `The full suite makes at least ${FULL_SUITE_ATTEMPTS} attempts. Raise --repeat, or use --suite quick.`
  if (lastStage !== undefined && !STAGES.includes(lastStage)) return `--case takes one of ${STAGES.join(', ')}.`
  if (lastStage === 'update' && !previous) return '--case update needs a version to update from: pass --update-from.'
  if (expectsFailure && includesStage(lastStage, 'register') && !includesStage(lastStage, 'recover'))
    return `--case ${lastStage} cannot run when the boot is expected to fail.`
  if (scenario.expect.bootError !== undefined && !expectsFailure) return 'expect.bootError needs expect.boot: failure.'
  if (options.runner === 'local' && !options.unsafeLocal)
    return "--runner local runs the plugin's code with your user's permissions. Add --unsafe-local if you trust it."
  if (requiresWebProfile(scenario) && (scenario.profile ?? 'web') !== 'web')
    return `http, browser and turns need the web profile, not "${scenario.profile}".`
  if (mutableSource && !options.allowMutableSource)
    return `"${mutableSource.input}" is not an existing path, an exact version or a 40-digit commit. Pin it, or pass --allow-mutable-source.`
  return undefined
}
