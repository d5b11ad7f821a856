import { createEvidence, parseEffect, truncateSubject, type Effect, type EffectText } from '../argv/effect.ts'
import type { Word } from '../argv/word.ts'
import {
  getWorseKind,
  type Access,
  type Classification,
  type Evidence,
  type Kind,
  type CommandInvocation,
} from '../../types/classification.ts'
import { FileUses } from './file-uses.ts'
import type { DescendantScope } from './paths.ts'
import type { Scope } from './scope.ts'

/** Accumulates the evidence, commands and paths of one call. */
export class Findings {
  private kind: Kind = 'read'
  private destructive = false
  private readonly evidence = new Map<string, Evidence>()
  readonly files: FileUses
  readonly commands: CommandInvocation[] = []
  /** Text that the call may put into files. */
  readonly writtenTexts: string[] = []

  /** The workspace's absolute path. */
  readonly workspace: string | undefined

  constructor(workspace?: string) {
    this.workspace = workspace
    this.files = new FileUses(workspace)
  }

  add(subject: string, effect: Effect | EffectText): Kind {
    const parsed = typeof effect === 'string' ? parseEffect(effect) : effect
    this.kind = getWorseKind(this.kind, parsed.kind)
    this.destructive ||= parsed.destructive
    for (const item of createEvidence(truncateSubject(subject), parsed)) {
      this.evidence.set(`${item.subject}\0${item.kind}\0${item.finding}`, item)
    }
    return parsed.kind
  }

  /** Records that `subject` reads, writes or deletes the path `word`, and returns the kind of that access alone. */
  recordPath(subject: string, scope: Scope, word: Word, access: Access, below?: DescendantScope): Kind {
    const kinds = this.files.record(scope, word, access, below).map((effect) => this.add(subject, effect))
    return kinds.reduce(getWorseKind, 'read')
  }

  toClassification(): Classification {
    const { kind, destructive, commands } = this
    return { kind, destructive, evidence: [...this.evidence.values()], commands, paths: this.files.list() }
  }
}
