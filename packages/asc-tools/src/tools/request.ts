import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Classification } from '@dsh-reins/core/base'
import { redactValue } from '@dsh-reins/core/redact'
import { getDefaultApp } from '../app-store-connect/default-app.ts'
import { classifyAsc } from '../catalogue/classify.ts'
import type { AscCli } from '../cli/asc-cli.ts'
import { CommandRunner } from '../cli/command-runner.ts'
import { FailureError } from '../cli/failure.ts'
import { isReadOnlyKind } from '../gate/policy.ts'
import { throwInvalidArguments } from '../util/denial.ts'
import { joinSentences } from '../util/format.ts'
import { resolvePath } from '../util/paths.ts'
import { formatUsage, parseArguments } from './arguments.ts'
import type { ToolName } from './names.ts'
import { TOOLS } from './index.ts'
import type { Operation, PreparedOperation } from './operation.ts'
import { createFailureOutcome, createLocalResult } from './result/tool-result.ts'
import type { Result } from './result/types.ts'

function classifyOperation({ effect }: Operation, { cli, cwd }: CommandRunner): Classification {
  const { kind, destructive, evidence, commands, paths } =
    'kind' in effect ? effect : classifyAsc(cli.escapeArgv(effect), cli.config)
  return {
    kind,
    destructive,
    evidence,
    commands,
    paths: paths.map((use) => ({ ...use, path: resolve(cwd, use.path) })),
  }
}

/** One call of an asc tool, from validation to result. The constructor throws a `DenialError` for invalid arguments. */
export class ToolRequest {
  readonly action: string
  readonly app: string | undefined
  readonly confirm: boolean
  readonly classification: Classification
  readonly isReadOnly: boolean
  readonly runner: CommandRunner
  result: Result | undefined
  readonly #operation: Operation
  readonly #unusedParameterMessage: string | undefined
  #preparedOperation: PreparedOperation | undefined

  constructor(cli: AscCli, toolName: ToolName, input: unknown, workdir: string, signal: AbortSignal) {
    const { config } = cli
    const { action, args, unusedParameters } = parseArguments(TOOLS[toolName], input)
    const defaultApp = getDefaultApp(config, workdir)?.app
    this.action = args.action
    this.app = args.app ?? defaultApp
    this.confirm = args.confirm ?? false
    this.runner = new CommandRunner(cli, resolvePath(args.cwd ?? '.', workdir), signal, args.timeoutMs)
    this.#operation = action.createOperation(args, { config, defaultApp })
    this.classification = classifyOperation(this.#operation, this.runner)
    this.isReadOnly = isReadOnlyKind(this.classification.kind)
    if (unusedParameters.length === 0) return
    const message = `${args.action} does not take ${unusedParameters.map((key) => `\`${key}\``).join(', ')}`
    // A write must not ignore a parameter, which could be the one that was meant to make it safe.
    if (!this.isReadOnly) throwInvalidArguments(joinSentences(`${message}.`, formatUsage(TOOLS[toolName], args.action)))
    this.#unusedParameterMessage = message
  }

  /** Runs the checks that start no process. */
  validateLocally(): void {
    const { cwd } = this.runner
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throwInvalidArguments(`Working directory not found: ${cwd}. Check \`cwd\` and \`workdir\`.`)
    }
    this.#operation.validateLocally?.(cwd)
  }

  /** Fingerprints the input files of a write, and returns its prompt. Returns undefined if nothing would change. */
  async prepare(): Promise<string | undefined> {
    if (!('kind' in this.#operation.effect)) await this.runner.cli.assertUsableBinary()
    for (const { path, access } of this.classification.paths) {
      if (access === 'read') await this.runner.recordFingerprint(path)
    }
    this.#preparedOperation = await this.#operation.prepare(this.runner)
    return this.#preparedOperation.prompt
  }

  /** Call only after the gate has authorized the call. */
  async execute(): Promise<Result> {
    const { runner, isReadOnly } = this
    if (!isReadOnly && !this.#preparedOperation) {
      throw new Error('The call was not checked before its approval, so it did not run. Call again.')
    }
    runner.isApproved = !isReadOnly && this.#preparedOperation?.prompt !== undefined
    const result = await this.#executeOperation()
    if (!runner.signal.aborted) await this.#addVersionInfo(result)
    if (this.#unusedParameterMessage) {
      result.hint = joinSentences(result.hint, `Note that ${this.#unusedParameterMessage}, so that was ignored.`)
    }
    // The JSON round trip removes undefined properties, which the host rejects.
    return (this.result = JSON.parse(JSON.stringify(redactValue(result))) as Result)
  }

  async #executeOperation(): Promise<Result> {
    const startTime = performance.now()
    try {
      const preparedOperation = this.#preparedOperation ?? (await this.#operation.prepare(this.runner))
      return await preparedOperation.execute()
    } catch (error) {
      if (error instanceof FailureError) return createLocalResult(createFailureOutcome(error.failure), startTime)
      throw error
    }
  }

  async #addVersionInfo(result: Result): Promise<void> {
    const { cli } = this.runner
    const mayBeVersionMismatch = result.errorClass === 'usage' || result.errorClass === 'missing-binary'
    result.versionNotice ??= await cli.getVersionNotice(mayBeVersionMismatch || this.action === 'version')
    if ('job' in result) result.ascVersion = await cli.getVersion()
  }
}
