import {
  type Classification,
  type Evidence,
  type CommandInvocation,
  type Ruling,
  getWorseKind,
} from '@dsh-reins/core/base'
import type { ToolCall } from '@dsh-reins/core/host'
import { analyzeActions } from '@dsh-reins/core/gate'
import { getAscTable } from '../catalogue/table.ts'
import { classifyAsc } from '../catalogue/classify.ts'
import type { Config } from '../config.ts'
import { evaluatePolicy, isReadOnlyKind } from './policy.ts'
import { createDenialRuling, SOURCE } from './ruling.ts'
import { getBinaryName, isAscInvocation } from './binary-name.ts'

function getInvocationEvidence({ argv, dynamic, kind }: CommandInvocation, config: Config): readonly Evidence[] {
  const { evidence } = classifyAsc(argv.slice(1), config)
  if (!dynamic || kind !== 'unknown') return evidence
  return [...evidence, { subject: argv.join(' '), kind, finding: 'has arguments that only the shell can expand' }]
}

function listAscEvidence({ commands }: Classification, config: Config): Evidence[] {
  return commands
    .filter((command) => isAscInvocation(command, config))
    .flatMap((command) => getInvocationEvidence(command, config))
}

/** Classifies a shell call with the asc catalogue. */
export async function classifyShellCall(
  { actions, workspace }: Pick<ToolCall, 'actions' | 'workspace'>,
  config: Config,
): Promise<Classification> {
  const programs = { asc: getAscTable(), [getBinaryName(config)]: getAscTable() }
  const { classification } = await analyzeActions(actions, { programs, workspace })
  const stricterEvidence = listAscEvidence(classification, config).filter(
    ({ kind }) => getWorseKind(classification.kind, kind) !== classification.kind,
  )
  const kind = stricterEvidence.reduce((worst, item) => getWorseKind(worst, item.kind), classification.kind)
  return { ...classification, kind, evidence: [...classification.evidence, ...stricterEvidence] }
}

/** Applies the same policy as for the tools. The approval replaces `confirm`. */
export function evaluateShellCall(classification: Classification, config: Config): Ruling[] {
  const evidence = listAscEvidence(classification, config)
  const decision = evaluatePolicy(config, { label: 'bash', classification: { evidence }, confirm: 'by-approval' })
  if (decision.effect === 'allow') return []
  if (decision.effect === 'deny') return [createDenialRuling(decision.denial)]
  const findings = evidence
    .filter(({ kind }) => !isReadOnlyKind(kind))
    .map(({ subject, finding }) => `\`${subject}\` ${finding}.`)
  return [{ effect: 'ask', source: SOURCE, rule: 'shell', reason: [...new Set(findings)].join(' ') }]
}
