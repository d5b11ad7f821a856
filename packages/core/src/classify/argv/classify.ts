import { getWorseKind, type Classification, type Kind, type CommandInvocation } from '../../types/classification.ts'
import { createEvidence, truncateSubject } from './effect.ts'
import { matchArguments, getFlagSpellings } from './match.ts'
import type { CommandTable, Role } from './table.ts'

export interface ArgvClassification<Extra = object> extends Classification {
  /** The program's name, then each subcommand as its table spells it. */
  command: readonly string[]
  /** Every flag in order, repeats included, by its name in the table. A flag without a value is true or false. */
  flags: readonly {
    name: string
    value: string | boolean
    listed: boolean
    role: Role
    /** The index in `argv` of the word that holds the value. */
    index: number
  }[]
  operands: readonly string[]
  /** The entry of the last subcommand that was resolved. */
  table: CommandTable<Extra>
}

/** Classifies `argv`, a program's name and arguments, by `table`. The words are literal: no shell expansion applies. */
export function classifyArgv<Extra = object>(
  table: CommandTable<Extra>,
  argv: readonly string[],
): ArgvClassification<Extra> {
  const match = matchArguments<Extra>(
    table,
    argv.slice(1).map((text) => ({ text })),
  )
  const effects = [match.effect, ...match.addedEffects]
  const kind = effects.reduce<Kind>((worst, effect) => getWorseKind(worst, effect.kind), 'read')
  const command = [...argv.slice(0, 1), ...match.subcommands]
  const operands = match.operands.map(({ text }) => text)
  const subject = truncateSubject(argv.join(' '))
  const invocation: CommandInvocation = { subject, argv, command, flags: getFlagSpellings(match.flags), operands, kind }
  return {
    kind,
    destructive: effects.some((effect) => effect.destructive),
    evidence: effects.flatMap((effect) => createEvidence(subject, effect)),
    commands: [invocation],
    paths: [],
    command,
    flags: match.flags.map(({ name, value, isEnabled, flag, index }) => ({
      name,
      value: flag?.valueMode === 'nothing' ? isEnabled : (value?.text ?? true),
      listed: flag !== undefined,
      role: flag?.role ?? 'text',
      index: index + 1,
    })),
    operands,
    table: match.level.table,
  }
}
