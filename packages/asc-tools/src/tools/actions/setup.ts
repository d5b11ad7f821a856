import type { Classification, Evidence } from '@dsh-reins/core/base'
import { findApp } from '../../app-store-connect/app.ts'
import { getAuthFailure } from '../../app-store-connect/auth.ts'
import { readStoredDefaultApp, storeDefaultApp } from '../../app-store-connect/default-app.ts'
import type { CommandRunner } from '../../cli/command-runner.ts'
import { buildCommand } from '../../cli/command.ts'
import { getCachedBinaryPath, locateBinary } from '../../cli/locate.ts'
import { provisionBinary } from '../../cli/provision.ts'
import { RECOMMENDED_VERSION } from '../../cli/version.ts'
import { DenialError, throwInvalidArguments } from '../../util/denial.ts'
import { defineAction, defineTool } from '../action.ts'
import { diagnoseSetup } from '../diagnosis.ts'
import { createCommandOperation, createReadOperation, prepareNoOp } from '../operation.ts'
import { createFailureOutcome, createLocalResult, createToolResult } from '../result/tool-result.ts'
import type { ToolResult } from '../result/types.ts'

const buildAuthStatusCommand = () => buildCommand('auth status', { validate: true })

async function checkAuthStatus(runner: CommandRunner): Promise<ToolResult> {
  const status = await runner.runCommand(buildAuthStatusCommand())
  const failure = await getAuthFailure(runner, status)
  const result = await createToolResult(runner.cli, { ...status, failure })
  return failure ? result : { ...result, summary: 'The API key works.' }
}

async function runDiagnosis(runner: CommandRunner): Promise<ToolResult> {
  const startTime = performance.now()
  const { summary, nextStep, failure, details, notice } = await diagnoseSetup(runner, { checkUpdates: true })
  const outcome = { ...(failure && createFailureOutcome(failure)), ok: !failure, summary, hint: nextStep }
  return { ...createLocalResult(outcome, startTime, details), versionNotice: notice }
}

function createLocalWrite(evidence: Omit<Evidence, 'kind'>, paths: Classification['paths'] = []): Classification {
  return {
    kind: 'local-write',
    destructive: false,
    evidence: [{ ...evidence, kind: 'local-write' }],
    commands: [],
    paths,
  }
}

const provisionAction = defineAction([], (_, { config }) => {
  if (!config.allowProvision) {
    const hint = 'The user sets `allowProvision: true` on the asc-tools row, or runs `brew install asc`.'
    throw new DenialError('ASC_FORBIDDEN', `Provisioning is off. ${hint}`)
  }
  const path = getCachedBinaryPath(config)
  const install = async (signal: AbortSignal) => {
    const startTime = performance.now()
    const installation = await provisionBinary(config, signal)
    const { source } = locateBinary(config)
    const hint =
      source === 'cache'
        ? 'The action `diagnose` checks the API key.'
        : `Remove ${source === 'env' ? 'ASC_CLI_PATH' : '`ascPath`'} to use it.`
    const summary = `Installed asc ${RECOMMENDED_VERSION} at ${path}.`
    return createLocalResult({ ok: true, summary, hint }, startTime, installation)
  }
  const prompt = `Download asc ${RECOMMENDED_VERSION} from ${config.releasesUrl}, check its SHA-256, and install it at ${path}.`
  const evidence = { subject: 'provision', finding: 'downloads and installs a program', hazard: 'network' } as const
  return {
    effect: createLocalWrite(evidence, [{ path, access: 'write' }]),
    prepare: async ({ signal }) => ({ prompt, execute: () => install(signal) }),
  }
})

/** Stores `app` as the default for the working directory. Without `app`, it removes the stored default. */
const setDefaultAppAction = defineAction([], (args) => ({
  effect: createLocalWrite({ subject: 'set-default-app', finding: 'changes the app that later calls act on' }),
  async prepare(runner) {
    const { cwd } = runner
    const storedAppId = readStoredDefaultApp(cwd)
    if (!args.app && !storedAppId) throwInvalidArguments('set-default-app needs `app`.')
    const app = args.app ? await findApp(runner, args.app) : undefined
    if (app && app.id === storedAppId) return prepareNoOp(`${app.label} is already the default app in ${cwd}.`)
    return {
      prompt: app
        ? `Make ${app.label} the default app in ${cwd}. Later calls there that name no app will act on it.`
        : `Remove the default app ${storedAppId} that is stored for ${cwd}.`,
      async execute() {
        const startTime = performance.now()
        storeDefaultApp(cwd, app?.id)
        const summary = app
          ? `${app.label} is now the default app in ${cwd}.`
          : `Removed the default app stored for ${cwd}.`
        return createLocalResult({ ok: true, summary }, startTime)
      },
    }
  },
}))

export const ASC_SETUP = defineTool('asc_setup', {
  version: defineAction([], () => createCommandOperation(buildCommand('version'))),
  'auth-status': defineAction([], () => createReadOperation(buildAuthStatusCommand(), checkAuthStatus)),
  doctor: defineAction([], () => createCommandOperation(buildCommand('auth doctor'))),
  'system-status': defineAction(['issuesOnly'], ({ issuesOnly }) =>
    createCommandOperation(buildCommand('system-status', { 'issues-only': issuesOnly })),
  ),
  'install-skills': defineAction([], () =>
    createCommandOperation(buildCommand('install-skills'), {
      isLongRunning: true,
      prompt: "Download asc's own agent skills with git, and write them to ~/.agents/skills.",
    }),
  ),
  diagnose: defineAction([], () => createReadOperation(buildCommand('apps list'), runDiagnosis)),
  provision: provisionAction,
  'set-default-app': setDefaultAppAction,
})
