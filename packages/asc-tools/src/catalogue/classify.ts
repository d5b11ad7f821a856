import { type ArgvClassification, classifyArgv, isCredentialFile } from '@dsh-reins/core/argv'
import { type Evidence, type PathUse, getWorseKind } from '@dsh-reins/core/base'
import { type AscExtras, getAscTable } from './table.ts'

export type AscClassification = ArgvClassification<AscExtras>
type Finding = Omit<Evidence, 'subject'>

const EXPANSION_PATTERN = /^(--?[^=]+=)?@(env|file):(.*)$/s
const UNEXPANDED_FLAGS = new Set(['--output', '--profile', '--report', '--report-file'])
const SECRET_VARIABLE_PATTERN =
  /^(?:ASC_(?:PRIVATE_KEY|WEB_|ADS_|STOREKIT_|SLACK_|CLOUDKIT_|BEARER_|S3_|.*(?:PASSWORD|SECRET|WEBHOOK|_KEY)$)|CLOUDKIT_)/i
/** Flags that are forbidden on every command that has them. */
const FORBIDDEN_FLAG_PATTERN =
  /^--(?:include-sensitive|apple-id|two-factor-code-command|key-out|(?:\w+-)?xcodebuild-flag)$/

const READS_SECRET: Finding = { kind: 'forbidden', hazard: 'read-credentials', finding: 'reads key material' }

/** Finds the arguments that asc would replace with the content of a variable or a file. */
function findExpansions(argv: readonly string[], { flags, evidence }: AscClassification) {
  // If the command or a flag is unlisted, any argument could be a flag's value.
  const hasUnlistedFlags = flags.some(({ listed }) => !listed) || evidence.some(({ kind }) => kind === 'unknown')
  const flagNamesByIndex = new Map(flags.map(({ name, index }) => [index - 1, name]))
  return argv.flatMap((argument, index) => {
    const [, flag = '', source, name = ''] = EXPANSION_PATTERN.exec(argument) ?? []
    const flagName = flagNamesByIndex.get(index)
    const expands = source && (flagName === undefined ? hasUnlistedFlags : !UNEXPANDED_FLAGS.has(flagName))
    return expands ? [{ index, escaped: `${flag}@${argument.slice(flag.length)}`, source, name }] : []
  })
}

function getPathUses({ flags }: AscClassification): PathUse[] {
  return flags.flatMap(({ name, value, role }): PathUse[] => {
    if (typeof value !== 'string') return []
    // `api --body @path` reads a file, independently of value expansion. `--data` is its alias.
    if ((name === '--body' || name === '--data') && value.startsWith('@'))
      return [{ path: value.replace(/^@+/, ''), access: 'read' }]
    return role === 'read' || role === 'write' ? [{ path: value, access: role }] : []
  })
}

/**
 * Classifies the arguments of `asc`, without the program's name. Only a listed command with listed flags is a read.
 * A value that asc would expand (`@env:`, `@file:`) is `unknown`, unless `allowValueExpansion` is set.
 */
export function classifyAsc(argv: readonly string[], { allowValueExpansion = false } = {}): AscClassification {
  const tableResult = classifyArgv<AscExtras>(getAscTable(), ['asc', ...argv])
  const paths = getPathUses(tableResult)
  const findings: Finding[] = []
  if (paths.some(({ path, access }) => access === 'read' && isCredentialFile(path))) findings.push(READS_SECRET)
  for (const { source, name } of findExpansions(argv, tableResult)) {
    if (source === 'file') paths.push({ path: name, access: 'read' })
    if (source === 'file' ? isCredentialFile(name) : SECRET_VARIABLE_PATTERN.test(name.trim()))
      findings.push(READS_SECRET)
    else if (!allowValueExpansion)
      findings.push({ kind: 'unknown', finding: 'takes a value from a variable or a file' })
  }
  // asc 7 resolves command aliases, such as `review details get`, so an unlisted path can reach a command with such a flag.
  const forbiddenFlag = tableResult.flags.find(({ name, listed }) => !listed && FORBIDDEN_FLAG_PATTERN.test(name))
  if (forbiddenFlag) findings.push({ kind: 'forbidden', finding: `has the forbidden flag ${forbiddenFlag.name}` })
  if (tableResult.table.runsTools && tableResult.kind === 'unknown')
    findings.push({ kind: 'local-write', finding: 'writes files' })
  const subject = tableResult.evidence[0]?.subject ?? 'asc'
  return {
    ...tableResult,
    kind: findings.reduce((worst, { kind }) => getWorseKind(worst, kind), tableResult.kind),
    evidence: [...tableResult.evidence, ...findings.map((finding) => ({ subject, ...finding }))],
    paths,
  }
}

/** Escapes every `@env:` and `@file:` value, so that asc treats it as literal text. */
export function escapeExpansions(argv: readonly string[]): string[] {
  const escapedArgv = [...argv]
  if (!argv.some((argument) => argument.includes('@'))) return escapedArgv
  for (const expansion of findExpansions(argv, classifyArgv(getAscTable(), ['asc', ...argv])))
    escapedArgv[expansion.index] = expansion.escaped
  return escapedArgv
}
