import type { Analyzer } from '../analysis/analyzer.ts'
import { expandHomePrefix } from '../analysis/paths.ts'
import type { Scope } from '../analysis/scope.ts'

interface InlineEffects {
  /** Calls that delete. `path` is absent unless the argument is a string literal. */
  deletions: { path: string | undefined; recursive: boolean }[]
  /** Files that a string literal names in a call that opens them. */
  opened: { path: string; writes: boolean }[]
  /** String literals passed to a shell. */
  commands: string[]
}

const STRING = String.raw`'(?:\\.|[^'\\\n]){0,1024}'|"(?:\\.|[^"\\\n]){0,1024}"`
const TOKEN = new RegExp(String.raw`'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|${STRING}|(?<!\S)(?:#|//) [^\n]*|[\w.:]+`, 'g')
const ARGUMENT = new RegExp(
  String.raw`[ (]{1,3}(?:(?:os\.path\.expanduser|(?:pathlib\.)?Path)\()?r?(${STRING})(?=\s{0,8}(?:[,);]|$))(?:\)?,\s{0,8}(?:mode=)?['"]([wax]))?`,
  'y',
)
const ARGUMENT_LIST = new RegExp(String.raw`\(\[((?:\s{0,8}(?:${STRING}),?){1,32})\]`, 'y')

const DELETES_TREE =
  /(?:^|\.|::)(?:rmtree|rm_rf|rm_r|remove_tree|remove_dir|removeSync|emptyDirSync|rmSync|rmdirSync|rimraf(?:Sync)?)$|(?:^|fs|promises)\.rm$|^Deno\.remove$/
const DELETES_FILE =
  /(?:^|\.|::)(?:unlink|unlinkSync|rmdir|removedirs)$|^(?:os\.remove|File\.delete|FileUtils\.rm(?:_f)?)$/
const OPENS = /(?:^|\.)(?:open|readFile(?:Sync)?|file_get_contents|dotenv_values)$|^File\.read$/
const WRITES = /(?:^|\.)(?:(?:write|append)File(?:Sync)?|file_put_contents)$|^File\.write$/
const RUNS = /(?:^|\.)(?:system|popen|execSync|shell_exec)$|^subprocess\.\w+$/

function scanInlineCode(code: string): InlineEffects {
  const effects: InlineEffects = { deletions: [], opened: [], commands: [] }
  if (!/rm|remove|unlink|open|File|file_|dotenv|system|exec|subprocess|Path|rimraf|emptyDir/.test(code)) return effects
  for (const { 0: name, index } of code.matchAll(TOKEN)) {
    const end = index + name.length
    if (!/^[\w.]/.test(name) || !/^(?:\(| ["'$@<g])/.test(code.slice(end, end + 2))) continue
    ARGUMENT.lastIndex = ARGUMENT_LIST.lastIndex = end
    const [whole = '', quoted, mode] = ARGUMENT.exec(code) ?? []
    const text = quoted?.slice(1, -1)
    const after = code.slice(end + whole.length, end + whole.length + 40)
    const method = /(?:^|\.)Path$/.test(name) ? /^\)(?:\.expanduser\(\))?\.(\w+)/.exec(after)?.[1] : undefined
    const recursive = DELETES_TREE.test(name)
    if (recursive || DELETES_FILE.test(method ?? name)) effects.deletions.push({ path: text, recursive })
    else if (RUNS.test(name)) {
      const command = text ?? ARGUMENT_LIST.exec(code)?.[1]?.replaceAll(/(?<=['"]),/g, ' ')
      if (command) effects.commands.push(command)
    } else if (text && (OPENS.test(name) || WRITES.test(name) || /^(?:read|write)_/.test(method ?? ''))) {
      effects.opened.push({
        path: text,
        writes: mode !== undefined || WRITES.test(name) || method?.startsWith('write') === true,
      })
    }
  }
  return effects
}

/**
 * Finds plain calls that delete, open or run something in Python, Ruby, Perl or PHP `code`, or in JavaScript that
 * cannot be parsed. It only tokenizes the code, so it proves nothing.
 */
export function analyzeInlineCode(analyzer: Analyzer, subject: string, code: string, scope: Scope): void {
  const { findings } = analyzer
  const { deletions, opened, commands } = scanInlineCode(code)
  if (deletions.length > 0) findings.add(subject, 'unknown destructive: runs code that deletes files')
  for (const { path, recursive } of deletions)
    if (path) findings.recordPath(subject, scope, expandHomePrefix(path), 'delete', recursive ? 'all' : undefined)
  for (const { path, writes } of opened)
    findings.recordPath(subject, scope, expandHomePrefix(path), writes ? 'write' : 'read')
  for (const text of commands) analyzer.analyzeShellCode({ text }, scope.createChild(), undefined)
}
