import { defaultAscShellExtension } from '@dsh-reins/asc-tools/shell'
import {
  type Classification,
  EFFECTS,
  escapeControlCharacters,
  formatLabelledLines,
  type Ruling,
  type ToolCall,
  truncateMiddle,
  type Verdict,
} from '@dsh-reins/core/base'
import {
  type Command,
  createChoiceParser,
  createListParser,
  EXIT_CODES,
  formatJsonLine,
  printLines,
  printWarning,
  UsageError,
} from '@dsh-reins/core/command-line'
import { createPolicyExtension, createToolCall, dshProfile, evaluateCall } from '@dsh-reins/core/gate'
import { formatDiagnostic, listPolicies, TIERS } from '@dsh-reins/core/policy'
import { redact, redactValue } from '@dsh-reins/core/redact'
import { parseCallOperands } from '../call-operands.ts'
import { loadPolicySources, resolveWorkspace, WORKSPACE_OPTION } from '../policy-options.ts'

const LABEL_WIDTH = 10
const MAX_SUBJECT_LENGTH = 200

export const EXIT_CODE_DESCRIPTIONS = {
  [EXIT_CODES.success]: 'The call was explained, whatever the verdict',
  [EXIT_CODES.checkFailed]: 'A policy file is invalid, or the verdict differs from --expect',
}

/** A subagent's call has the tier `subagent` in addition to its root session's. */
function parseTiers(tiers: readonly string[] = ['interactive']): Pick<ToolCall, 'tier' | 'subagent'> {
  const [tier = 'subagent', otherTier] = new Set(tiers.filter((name) => name !== 'subagent'))
  if (otherTier)
    throw new UsageError(`--tier has both ${tier} and ${otherTier}. Only subagent combines with another tier.`)
  return { tier, subagent: tiers.includes('subagent') ? { name: 'subagent', labels: [] } : undefined }
}

function formatRuling({ effect, source, approver, shadow, reason }: Ruling): string {
  const origin = source === defaultAscShellExtension.name ? ` (From ${source}, under its default settings.)` : ''
  const approvers = approver === 'reviewer' ? ' (a person or the reviewer)' : ' (a person)'
  return `${shadow ? 'in shadow mode, would ' : ''}${effect}${effect === 'ask' ? approvers : ''}: ${reason}${origin}`
}

function formatExplanation({ kind, destructive, evidence }: Classification, { effect, rulings }: Verdict): string[] {
  const sections = {
    Verdict: [effect],
    Kind: [destructive ? `${kind}, destructive` : kind],
    Rules: rulings.length > 0 ? rulings.map(formatRuling) : ['none matches'],
    Evidence: evidence.map(
      (item) => `${item.kind}: "${truncateMiddle(redact(item.subject), MAX_SUBJECT_LENGTH)}" ${item.finding}`,
    ),
  }
  return Object.entries(sections)
    .flatMap(([label, lines]) => formatLabelledLines(label, lines, LABEL_WIDTH))
    .map((line) => escapeControlCharacters(redact(line)))
}

export function configureCommand(command: Command): void {
  command
    .argument('[command...]', 'A shell command: quoted, after --, or - for standard input')
    .option('--tool <name>', 'Explain a call of this tool; the operand is then its arguments, as JSON')
    .option(
      '--tier <tier,...>',
      `Any of ${TIERS.join(', ')} (default: interactive)`,
      createListParser(createChoiceParser(TIERS)),
    )
    .option('--policy <file,...>', 'Use these policy files instead of yours and the project’s', createListParser())
    .addOption(WORKSPACE_OPTION)
    .option(
      '--expect <verdict>',
      `Exit with 1 on any other verdict: ${EFFECTS.join(', ')}`,
      createChoiceParser(EFFECTS),
    )
    .option('--json', 'Print the result as JSON')
    .addHelpText('after', '\nNothing is run, and no gateway is asked.')
    .showHelpAfterError('Put the command to explain in quotes if it has options. Run "reins explain --help" for usage.')
    .action(async (operands, options) => {
      const callFields = { ...parseCallOperands(operands, options.tool), ...parseTiers(options.tier) }
      const workspace = resolveWorkspace(options.workspace)
      const sources = await loadPolicySources(options.policy ?? [], workspace)
      for (const diagnostic of sources.flatMap(({ diagnostics }) => diagnostics)) {
        printWarning(redact(formatDiagnostic(diagnostic)))
      }

      const { call, verdict } = await evaluateCall(createToolCall(dshProfile, { ...callFields, workspace }), [
        createPolicyExtension({ loadPolicies: () => listPolicies(sources), undo: {} }),
        defaultAscShellExtension,
      ])
      const { classification } = call
      await printLines(
        options.json
          ? formatJsonLine(redactValue({ ...classification, verdict }))
          : formatExplanation(classification, verdict),
      )
      const isUnexpected = options.expect !== undefined && options.expect !== verdict.effect
      if (isUnexpected || sources.some(({ state }) => state !== 'loaded')) process.exitCode = EXIT_CODES.checkFailed
    })
}
