import { type Classification, type Kind, compileWildcard } from '@dsh-reins/core/base'
import type { Config } from '../config.ts'
import { DenialError } from '../util/denial.ts'

export interface PolicyRequest {
  /** What `approvedActions` matches, such as `asc_apply.upload`. */
  label: string
  classification: Pick<Classification, 'evidence'>
  /** `by-approval` is for a shell command, which has no `confirm`. Its approval is therefore never waived. */
  confirm: boolean | 'by-approval'
}

export type Decision =
  | { effect: 'allow' }
  | { effect: 'ask'; waiver: string | undefined }
  | { effect: 'deny'; denial: DenialError }

const WRITE_MODE_HINT =
  "To allow changes, the user sets `mode: write` on the asc-tools row of the profile's cordis.patch.yml."

export const isReadOnlyKind = (kind: Kind): boolean => kind === 'read' || kind === 'plan'

/** Applies the policy matrix to all evidence, so that an unlisted flag cannot downgrade a `write` to `unknown`. */
export function evaluatePolicy(config: Config, { label, classification, confirm }: PolicyRequest): Decision {
  const describeEvidence = (expectedKind: Kind) => {
    const evidence = classification.evidence.find(({ kind }) => kind === expectedKind)
    return evidence && `\`${evidence.subject}\` ${evidence.finding}`
  }
  const deny = (...parameters: ConstructorParameters<typeof DenialError>): Decision => ({
    effect: 'deny',
    denial: new DenialError(...parameters),
  })
  const [forbidden, write, local, unknown] = (['forbidden', 'write', 'local-write', 'unknown'] as const).map(
    describeEvidence,
  )
  const isReadOnlyMode = config.mode === 'read-only'

  if (forbidden) {
    return deny('ASC_FORBIDDEN', `${forbidden}. No agent may run that; the user can, in their own terminal.`)
  }
  if (write && isReadOnlyMode) {
    const previewHint = 'The jobs preview a release with `dryRun: true` in this mode.'
    return deny(
      'ASC_READ_ONLY',
      `${write}, and asc-tools is read-only, so nothing ran. ${WRITE_MODE_HINT} ${previewHint}`,
    )
  }
  if (unknown && isReadOnlyMode && config.unknownCommands === 'deny') {
    const hint = "Look the command up with the asc tool's `discover` action."
    return deny('ASC_UNKNOWN_COMMAND', `${unknown}, and \`unknownCommands\` is \`deny\`. ${hint}`)
  }
  const change = write ?? local ?? (isReadOnlyMode ? undefined : unknown)
  if (!change && !unknown) return { effect: 'allow' }
  if (change && !confirm) {
    const hint = 'If the user asked for this, call again with `confirm: true`.'
    return deny('ASC_CONFIRM_REQUIRED', `${change}. ${hint}`)
  }
  if (confirm === 'by-approval') return { effect: 'ask', waiver: undefined }
  if (!config.requireApproval) return { effect: 'ask', waiver: 'requireApproval: false' }
  const isWaivable = !isReadOnlyMode && (write !== undefined || local === undefined)
  const pattern = isWaivable ? config.approvedActions.find((candidate) => compileWildcard(candidate)(label)) : undefined
  return { effect: 'ask', waiver: pattern && `approvedActions: ${pattern}` }
}
