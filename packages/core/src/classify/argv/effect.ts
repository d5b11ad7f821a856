import { HAZARDS, KINDS, type EffectText, type Evidence, type Hazard, type Kind } from '../../types/classification.ts'

export type { EffectText }

export interface Effect {
  kind: Kind
  destructive: boolean
  hazards: readonly Hazard[]
  finding: string | undefined
}

const DESTRUCTIVE_HAZARDS: readonly Hazard[] = [
  'force-push',
  'discard-work',
  'discard-file',
  'destroy-resource',
  'wipe-disk',
]

const DEFAULT_FINDINGS: Record<Kind | Hazard, string> = {
  read: 'only reads',
  plan: 'previews a change without making it',
  'local-write': 'changes this machine',
  write: 'changes something remote',
  unknown: 'cannot be proved to only read',
  forbidden: 'is never run by an agent',
  'force-push': 'overwrites or deletes history on the remote',
  'discard-work': 'throws away work that version control cannot bring back',
  'discard-file': 'throws away uncommitted changes to the files it names',
  'destroy-resource': 'destroys a resource and the data in it',
  'wipe-disk': 'overwrites a disk or a file system',
  'read-credentials': 'reads a stored credential',
  'load-code': 'loads code that the agent wrote into the host',
  'names-reins-files': "names Reins's policy, keys or log",
  privilege: 'runs as another user',
  network: 'talks to another machine',
}

/** Effects by the text before the colon, of which the source has only a few. */
const parsedEffects = new Map<string, Effect>()

function parseKindAndHazards(text: string): Effect {
  const [first, ...modifiers] = text.split(' ')
  const kind = KINDS.find((name) => name === first)
  const hazards = HAZARDS.filter((name) => modifiers.includes(name))
  const isMarkedDestructive = modifiers.includes('destructive')
  if (!kind || hazards.length + Number(isMarkedDestructive) !== modifiers.length) {
    throw new Error(`Invalid effect "${text}". Write a kind, then "destructive" or hazards, then ": finding".`)
  }
  const destructive = isMarkedDestructive || hazards.some((hazard) => DESTRUCTIVE_HAZARDS.includes(hazard))
  const effect = { kind, destructive, hazards, finding: undefined }
  parsedEffects.set(text, effect)
  return effect
}

export function parseEffect(text: EffectText): Effect {
  const colonIndex = text.indexOf(': ')
  const prefix = colonIndex < 0 ? text : text.slice(0, colonIndex)
  const effect = parsedEffects.get(prefix) ?? parseKindAndHazards(prefix)
  return colonIndex < 0 ? effect : { ...effect, finding: text.slice(colonIndex + 2) }
}

export function createUnknownEffect(finding: string): Effect {
  return { kind: 'unknown', destructive: false, hazards: [], finding }
}

/** The dry-run form of `effect`: it keeps the network and read hazards, and drops the destructive ones. */
export function toDryRunEffect(effect: Effect): Effect {
  if (!effect.destructive) return effect
  const hazards = effect.hazards.filter((hazard) => !DESTRUCTIVE_HAZARDS.includes(hazard))
  return { kind: effect.kind, destructive: false, hazards, finding: undefined }
}

/** One `Evidence` for each hazard. The effect's own finding goes with the first hazard in `HAZARDS` order. */
export function createEvidence(subject: string, { kind, destructive, hazards, finding }: Effect): Evidence[] {
  if (hazards.length === 0) {
    return [{ subject, kind, finding: finding ?? (destructive ? 'deletes or discards data' : DEFAULT_FINDINGS[kind]) }]
  }
  return hazards.map((hazard, index) => ({
    subject,
    kind,
    finding: (index === 0 ? finding : undefined) ?? DEFAULT_FINDINGS[hazard],
    hazard,
  }))
}

const MAX_SUBJECT_LENGTH = 200

/** Truncates `text` at a word boundary, because the redactor would not recognize a secret that is cut in half. */
export function truncateSubject(text: string): string {
  if (text.length <= MAX_SUBJECT_LENGTH) return text
  return `${text.slice(0, text.lastIndexOf(' ', MAX_SUBJECT_LENGTH) + 1)}…`
}
