import { createWord, type Word } from '../argv/word.ts'

/** Variables that always hold one path or name, never a flag. */
const SINGLE_WORD_VARIABLE =
  /^(?:HOME|OLDPWD|TMPDIR|USER|LOGNAME|SHELL|DSH_HOME|VIRTUAL_ENV|CONDA_PREFIX|XDG_\w+_(?:HOME|DIR))$/
const NUMERIC_VARIABLE = /^(?:[?$#!]|RANDOM|SECONDS|LINENO|E?UID|PPID|BASHPID|SHLVL|EPOCHSECONDS|PIPESTATUS)$/

const SECRET_NAME =
  /key|token|secret|pass|pwd.|.pwd|cred|auth|cookie|session|private|salt|sign|dsn|ur[il]|proxy|hook|conn|jwt|bearer|(?:^|_)(?:pat|pw|sk)(?:_|$)/i
const PUBLIC_NAME = new RegExp(
  [
    '^(?:[^A-Z]+|PWD|OLDPWD|USER|USERNAME|LOGNAME|SHELL|TERM|COLORTERM|TERM_PROGRAM|LANG|LANGUAGE|LC_\\w+|TZ|CI|IFS|PS[1-4]',
    'EDITOR|VISUAL|PAGER|DISPLAY|HOSTNAME|HOSTTYPE|OSTYPE|MACHTYPE|COLUMNS|LINES|TMP|TEMP|CC|CXX|GOOS|GOARCH|GOBIN|DEBUG',
    'PORT|REPLY|NO_COLOR|BASH|BASH_SOURCE|BASH_REMATCH|BASH_VERSINFO|HISTSIZE|HISTFILE|AWS_PROFILE|DJANGO_SETTINGS_MODULE)$',
    '(?:PATH|HOME|DIR|DIRS|ROOT|PREFIX|VERSION|_ENV|FLAGS|REGION)$',
  ].join('|'),
)

/** Locale and display variables, which cannot make a program run another program or open another file. */
const DISPLAY_VARIABLE =
  /^(?:LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM|COLUMNS|LINES|CI|NO_COLOR|FORCE_COLOR|CLICOLOR(?:_FORCE)?|GREP_COLORS?|LS_COLORS|TIME_STYLE|QUOTING_STYLE|BLOCK_?SIZE|NODE_ENV|GIT_OPTIONAL_LOCKS|GIT_TERMINAL_PROMPT|GIT_LITERAL_PATHSPECS|HOMEBREW_NO_\w+|PYTHONDONTWRITEBYTECODE|PYTHONUNBUFFERED|MANWIDTH)$/

/** Variables that affect the shell or are usually exported already, so that assigning to one affects later commands. */
const BEHAVIOR_VARIABLE =
  /^(?:IFS|ENV|PWD|OLDPWD|HOME|SHELL|SHELLOPTS|PS[0-4]|PROMPT_COMMAND|GLOBIGNORE|EXECIGNORE|POSIXLY_CORRECT|EDITOR|VISUAL|BROWSER|TMPDIR|RANDOM|SRANDOM|SECONDS|OPTIND|TAPE|path|cdpath|fpath)$|^(?:BASH|LD_|DYLD_|GIT_|LESS|HIST|XDG_|NODE_|PYTHON|PERL|RUBY|JAVA|SSH_|GO[A-Z]|CARGO|RUST|npm_|NPM_|PIP_)|^[A-Z]*PATH$|(?:PAGER|_OPTIONS|_OPTS|CONFIG_PATH|_HOME)$/

/** The value of a variable that the script has not set. */
export function getEnvironmentVariable(name: string, source = `$${name}`): Word {
  if (NUMERIC_VARIABLE.test(name)) return createWord({ type: 'number', source })
  if (!/^[A-Za-z_]/.test(name))
    return createWord({ type: 'any', source, mayStartWithDash: true, maySplit: name === '@' })
  return createWord({ type: 'variable', source, variable: name, mayStartWithDash: !SINGLE_WORD_VARIABLE.test(name) })
}

/** Whether the name of an inherited variable shows that it holds no secret. */
export function isPublicVariable(name: string): boolean {
  if (NUMERIC_VARIABLE.test(name) || SINGLE_WORD_VARIABLE.test(name)) return true
  return PUBLIC_NAME.test(name) && !SECRET_NAME.test(name)
}

/** Whether a read-only program stays read-only with `name=value` in its environment. */
export function isHarmlessExport(name: string, value: Word): boolean {
  if (/^(?:GIT_|MAN)?PAGER$/.test(name)) return value.text === 'cat' || value.text === ''
  return DISPLAY_VARIABLE.test(name)
}

/** Whether assigning to `name`, without exporting it, cannot affect later commands. */
export function isHarmlessAssignment(name: string): boolean {
  return /^\w+$/.test(name) && !BEHAVIOR_VARIABLE.test(name)
}
