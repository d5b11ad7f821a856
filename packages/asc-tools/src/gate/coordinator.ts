import { type CallEntry, type Classification, type Ruling, truncateMiddle } from '@dsh-reins/core/base'
import {
  type Agent,
  type ClassifiedCall,
  type GateHandle,
  type JudgeContext,
  type ToolCall,
  getCwd,
  type Execution,
  type HostContext,
} from '@dsh-reins/core/host'
import { holdSecret } from '@dsh-reins/core/redact'
import { appendToAuditFile, redactArgv } from './audit-file.ts'
import type { Config } from '../config.ts'
import { AscCli } from '../cli/asc-cli.ts'
import { getEnvironmentSecrets } from '../cli/environment.ts'
import { FailureError } from '../cli/failure.ts'
import { CommandRunner } from '../cli/command-runner.ts'
import { resolvePath } from '../util/paths.ts'
import { type Decision, evaluatePolicy } from './policy.ts'
import { DenialError } from '../util/denial.ts'
import { ToolRequest } from '../tools/request.ts'
import type { Result } from '../tools/result/types.ts'
import { createDenialRuling, SOURCE } from './ruling.ts'
import { renderSlashCommand } from '../tools/slash-commands.ts'
import type { ToolName } from '../tools/names.ts'

interface CallState {
  /** Undefined if the arguments do not match the action. */
  request?: ToolRequest
  decision?: Decision
  denial?: DenialError
  /** Set once the gate has judged the call. */
  call?: ClassifiedCall
}

/** The classification of a call with invalid arguments. It will start no process, so no policy should prompt for it. */
const NO_EFFECT: Classification = { kind: 'read', destructive: false, evidence: [], commands: [], paths: [] }
const MAX_NOTED_RUNS = 12
const MAX_NOTED_CHARS = 300
const PREAPPROVAL_HINT = '`requireApproval: false` or `approvedActions` lets the user approve such calls in advance.'

/** The audit log's note on an executed call. */
function createAuditNote(
  { action, app, runner, isReadOnly }: ToolRequest,
  { ok, errorClass, summary }: Result,
): object {
  const ran = runner.runs
    .slice(-MAX_NOTED_RUNS)
    .map(({ argv, exitCode }) => ({ argv: truncateMiddle(redactArgv(argv).join(' '), MAX_NOTED_CHARS), exitCode }))
  return { action, app, mode: runner.config.mode, ok, errorClass, ran, summary: isReadOnly ? undefined : summary }
}

function isArgumentError(denial: DenialError | undefined): boolean {
  return denial?.code === 'ASC_INVALID_ARGUMENTS'
}

function convertErrorToDenial(error: unknown): DenialError {
  if (error instanceof DenialError) return error
  if (!(error instanceof FailureError)) throw error
  return new DenialError('ASC_CHECK_FAILED', `Nothing was changed (${error.failure.errorClass}). ${error.message}`)
}

/** Returns no ruling if the request would change nothing. */
async function requestApproval(
  call: ClassifiedCall,
  request: ToolRequest,
  waiver: string | undefined,
  context: JudgeContext,
): Promise<Ruling[]> {
  // Skip the preparatory reads if no prompt can be shown. The gate reports why.
  const cannotPrompt = !waiver && context.getPromptUnavailableReason()
  const reason = cannotPrompt
    ? `${call.tool} ${request.action} is not a read. ${PREAPPROVAL_HINT}`
    : await request.prepare()
  if (reason === undefined) return []
  return [{ effect: 'ask', source: SOURCE, rule: request.classification.kind, reason, ...(waiver && { waiver }) }]
}

/** Handles each gate phase for the five tools. */
export class AscCoordinator {
  readonly #ctx: HostContext
  readonly #config: Config
  readonly #cli: AscCli
  readonly #states = new WeakMap<Execution, CallState>()
  readonly #gate: GateHandle
  readonly #releaseSecrets: (() => void)[]

  constructor(ctx: HostContext, config: Config, gate: GateHandle) {
    this.#gate = gate
    this.#ctx = ctx
    this.#config = config
    this.#cli = new AscCli(config)
    this.#releaseSecrets = getEnvironmentSecrets(config).map((secret) => holdSecret(secret))
  }

  /** Always creates a new request, because the gate reclassifies a call whose arguments were modified. */
  classify(call: ToolCall): Classification | undefined {
    const exec = this.#getExecution(call)
    const state: CallState = {}
    this.#states.set(exec, state)
    try {
      const workdir = this.#getWorkingDirectory(exec.agent)
      const request = (state.request = new ToolRequest(
        this.#cli,
        call.tool as ToolName,
        call.arguments,
        workdir,
        exec.signal,
      ))
      const { action, classification, confirm } = request
      state.decision = evaluatePolicy(this.#config, { label: `${call.tool}.${action}`, classification, confirm })
      if (state.decision.effect === 'deny') throw state.decision.denial
      request.validateLocally()
    } catch (error) {
      if (!(error instanceof DenialError)) throw error
      state.denial = error
    }
    return isArgumentError(state.denial) ? NO_EFFECT : state.request?.classification
  }

  /** Invalid arguments get no ruling. `execute` rejects them, so that the audit log shows a failure and not a policy denial. */
  async judge(call: ClassifiedCall, context: JudgeContext): Promise<Ruling[]> {
    const state = this.#states.get(this.#getExecution(call))
    if (!state) throw new Error(`Call ${call.id} was not classified.`)
    state.call = call
    const { request, decision } = state
    try {
      if (!state.denial && request && decision?.effect === 'ask')
        return await requestApproval(call, request, decision.waiver, context)
    } catch (error) {
      state.denial = convertErrorToDenial(error)
    }
    return state.denial && !isArgumentError(state.denial) ? [createDenialRuling(state.denial)] : []
  }

  async execute(exec: Execution): Promise<Result> {
    const { request, call, denial } = this.#states.get(exec) ?? {}
    if (denial) throw denial
    if (!request || !call) throw new Error('The call did not pass the gate, so it did not run. Call again.')
    const result = await request.execute()
    // A readiness check that reports blockers is a successful call.
    call.report.failed = !result.ok && result.errorClass !== 'blockers'
    call.report.notes = { ...call.report.notes, [SOURCE]: createAuditNote(request, result) }
    return result
  }

  recordCall(call: ClassifiedCall, entry: CallEntry): void {
    appendToAuditFile(this.#config, call, entry, this.#states.get(this.#getExecution(call))?.request)
  }

  /** Calls run concurrently only if they are read-only and cannot queue Keychain prompts. */
  isConcurrencySafe(tool: ToolName, args: unknown): boolean {
    try {
      return (
        this.#cli.hasAuthenticated &&
        new ToolRequest(this.#cli, tool, args, process.cwd(), AbortSignal.abort()).isReadOnly
      )
    } catch (error) {
      if (error instanceof DenialError) return false
      throw error
    }
  }

  runSlashCommand(isDoctor: boolean, agent: Agent, signal: AbortSignal): Promise<string> {
    return renderSlashCommand(new CommandRunner(this.#cli, this.#getWorkingDirectory(agent), signal), isDoctor)
  }

  async close(): Promise<void> {
    await this.#cli.close()
    for (const release of this.#releaseSecrets) release()
  }

  #getExecution(call: ToolCall): Execution {
    const exec = this.#gate.findExecution(call)
    if (!exec) throw new Error(`call ${call.id} is not in progress on this host`)
    return exec
  }

  #getWorkingDirectory(agent: Agent | undefined): string {
    const { workdir } = this.#config
    return workdir ? resolvePath(workdir) : getCwd(this.#ctx, agent)
  }
}
