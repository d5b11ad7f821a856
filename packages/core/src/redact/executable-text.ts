import { createWordSet } from '../util/lazy.ts'
import { getWordRatio } from './randomness.ts'

// People and the reviewer model approve redacted commands, so anything that a shell might run must stay visible.

const isCommand =
  createWordSet(`apt aws az base64 bash bun cat cd chmod chown cp crontab curl dash dd deno docker echo env eval
  exec find gcloud gh git halt helm id init kill killall kubectl ln ls make mkfs mv nc ncat node nohup npm npx
  osascript perl php pip pkill pnpm poweroff powershell printenv pwsh python python3 reboot rm rmdir rsync ruby scp
  sed sh shred shutdown source ssh su sudo systemctl tar tee terraform touch truncate whoami wget xargs yarn zsh`)

const SUBSTITUTION = /[$<>]\(|`|\$\{[\s|!#]|\$\{?IFS/
const OPERATOR = /[;&|<>]/
const OPERATORS = /[;&|<>]+/
const SCRIPT_PATH = /^(?:~|\.{1,2})\/|^\/[a-z]{3,40}\/|^[\w/-]+\.(?:sh|py|js)$/
/** Matches a path, quoting, or a leading expansion. */
const SHELL_SYNTAX =
  /[\s/"'`\\]|^[({]*(?:\$(?![a-z]{0,2}[A-Z]{1,2}[a-z\d])|~$|\.[a-z]{2})|\$\{|\.[a-z]{2,4}$|^[A-Z_]{3,80}=/
const EXPANSION = /\$(?:[A-Za-z_]\w*|[\d@*])?|[*?[\](){}]|^!/g
const PLAIN_WORD = /^(?:[a-z]{2}[a-z\d_.-]*|[A-Z][a-z_-]{3}[a-z_-]*|[A-Z_]{5}[A-Z_]*)$/

/** Whether `word` cannot be the name of a program or of a plausible file, under any shell expansion. */
export function isInertWord(word: string): boolean {
  if (SHELL_SYNTAX.test(word)) return false
  const expanded = word.replace(EXPANSION, '')
  if (expanded.length < 3 && /[$*?]/.test(word)) return false
  return !(word.includes('{') ? expanded.split(',') : [expanded]).some((segment) => PLAIN_WORD.test(segment))
}

function startsWithCommand(segment: string): boolean {
  const [word = ''] = segment.replace(/^[\s({]+|['"\\]/g, '').split(/[\s,)$]/, 1)
  return isCommand(word) || SCRIPT_PATH.test(word)
}

/**
 * Whether redacting `value` could hide code. A quoted value runs only through a substitution or a later `eval`, so it
 * must resemble a command. An unquoted value may be shell syntax as written.
 */
export function mayBeExecutable(value: string, isQuoted: boolean): boolean {
  if (SUBSTITUTION.test(value) || /\s--?[A-Za-z]{1,20}\b|\s~?\/[a-z]{0,20}\b|\s[~/]$|\n/.test(value)) return true
  if (!OPERATOR.test(value)) return startsWithCommand(value)
  const segments = value.split(OPERATORS)
  if (segments.some(startsWithCommand)) return true
  if (isQuoted) return /\s[;|<>&]|[;|]\s/.test(value) && getWordRatio(value) > 0.4
  // After a trailing operator, the shell would run the next word.
  return segments.at(-1) === '' || !segments.slice(1).every(isInertWord)
}
