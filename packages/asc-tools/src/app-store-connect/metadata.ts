import { statSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { formatCount, truncateMiddle } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure, VERSION_NOT_FOUND_PATTERN } from '../cli/failure.ts'
import { throwInvalidArguments } from '../util/denial.ts'
import { formatList } from '../util/format.ts'
import { getList, getText, getValue, isObject } from '../util/json.ts'

export interface MetadataChange {
  /** `set` is used for a version that does not exist yet, which has no values to compare with. */
  change: 'add' | 'update' | 'delete' | 'set'
  /** `app-info` or `version`. */
  scope: string | undefined
  locale: string | undefined
  field: string | undefined
  from?: string | undefined
  to?: string | undefined
}

interface MetadataTarget {
  app: string
  version: string
  dir: string
  platform?: string | undefined
}

const MAX_EXCERPT_CHARS = 240
const EXCERPT_CONTEXT_CHARS = 40

/** Truncates `text` so that its first difference from `otherText` stays visible. */
function createExcerpt(text: string | undefined, otherText = ''): string | undefined {
  if (text === undefined) return undefined
  const [redacted, otherRedacted] = [redact(text), redact(otherText)]
  let prefixLength = 0
  while (prefixLength < redacted.length && redacted[prefixLength] === otherRedacted[prefixLength]) prefixLength++
  const isLong = Math.max(redacted.length, otherRedacted.length) > MAX_EXCERPT_CHARS
  const startIndex = isLong ? prefixLength - EXCERPT_CONTEXT_CHARS : 0
  return truncateMiddle(startIndex > 0 ? `…${redacted.slice(startIndex)}`.toWellFormed() : redacted, MAX_EXCERPT_CHARS)
}

export function parseMetadataChanges(plan: unknown): MetadataChange[] {
  return (['add', 'update', 'delete'] as const).flatMap((change) =>
    getList(plan, `${change}s`).map((item) => {
      const [from, to] = [getText(item, 'from'), getText(item, 'to')]
      return {
        change,
        scope: getText(item, 'scope'),
        locale: getText(item, 'locale'),
        field: getText(item, 'field'),
        from: createExcerpt(from, to),
        to: createExcerpt(to, from),
      }
    }),
  )
}

export function describeChanges(changes: readonly MetadataChange[]): string {
  if (changes.length === 0) return 'no metadata changes'
  const changesByField = Map.groupBy(changes, ({ change, field }) => `${change} ${field ?? 'all fields'}`)
  const descriptions = [...changesByField].map(([fieldChange, fieldChanges]) => {
    const locales = fieldChanges.map(({ locale }) => locale ?? '?')
    return `${fieldChange} in ${formatList(locales, 3)}`
  })
  return `${formatCount(changes.length, 'metadata change')} (${descriptions.join('; ')})`
}

/** `metadata apply --dry-run` lists a locale without a file as deleted, but asc applies that only with `--allow-deletes`. */
export function assertNoLocaleDeletion(changes: readonly MetadataChange[]): void {
  const locales = new Set(changes.flatMap(({ change, locale = '?' }) => (change === 'delete' ? locale : [])))
  if (locales.size === 0) return
  throwFailure(
    'state-conflict',
    `App Store Connect has metadata in ${formatList([...locales])}, but the directory has no file for it, and asc does not delete a locale by default.`,
    'Add the missing files; `asc metadata pull` writes them.',
  )
}

export function assertDirectoryExists(directory: string | undefined, cwd: string): void {
  if (directory === undefined) return
  const path = resolve(cwd, directory)
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throwInvalidArguments(`Directory not found: ${path}. The asc_apply action \`metadata-init\` creates one.`)
  }
}

async function readLocalFields(scope: string, directory: string): Promise<MetadataChange[]> {
  const fileNames = (await readdir(directory).catch(() => [])).filter((name) => name.endsWith('.json')).sort()
  const changesByFile = fileNames.map(async (fileName) => {
    const fields: unknown = JSON.parse((await readFile(join(directory, fileName), 'utf8')).replace(/^\uFEFF/, ''))
    const locale = basename(fileName, '.json')
    return Object.keys(isObject(fields) ? fields : {}).map((field): MetadataChange => ({
      change: 'set',
      scope,
      locale,
      field,
      to: createExcerpt(getText(fields, field)),
    }))
  })
  return (await Promise.all(changesByFile)).flat()
}

/**
 * Returns the changes that applying a metadata directory would make. Throws a `FailureError` if the files are invalid, or if
 * the version does not exist and the caller is not going to create it.
 */
export async function previewMetadata(
  runner: CommandRunner,
  { app, version, dir, platform }: MetadataTarget,
  { createsVersion }: { createsVersion: boolean },
): Promise<MetadataChange[]> {
  const [validation, dryRun] = await Promise.all([
    runner.runCommand(buildCommand('metadata validate', { dir })),
    runner.runCommand(buildCommand('metadata apply', { app, version, dir, platform, 'dry-run': true })),
  ])
  if (getValue(validation.data, 'valid') === false) {
    const errors = getList(validation.data, 'issues')
      .filter((issue) => getValue(issue, 'severity') === 'error')
      .map((issue) => `${getText(issue, 'file') ?? dir}: ${getText(issue, 'message')?.replace(/\.$/, '')}`)
    throwFailure('usage', `The metadata is not valid: ${formatList(errors)}.`, 'Correct the files and call again.')
  }
  if (!VERSION_NOT_FOUND_PATTERN.test(dryRun.failure?.message ?? '')) return parseMetadataChanges(requireJson(dryRun))
  if (!createsVersion) {
    throwFailure(
      'not-found',
      `Version ${version} does not exist in App Store Connect.`,
      'The job stage-release creates it.',
    )
  }
  requireJson(validation)
  const root = resolve(runner.cwd, dir)
  return [
    ...(await readLocalFields('app-info', join(root, 'app-info'))),
    ...(await readLocalFields('version', join(root, 'version', version))),
  ]
}
