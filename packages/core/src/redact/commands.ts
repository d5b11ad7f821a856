import { createLazy } from '../util/lazy.ts'
import type { RedactionRule } from './prefilter.ts'
import { isSecretLiteral } from './literals.ts'
import { forEachMatch, getMatchEnd, matchPattern } from './scan.ts'
import type { Finder, Span } from './spans.ts'
import { isShellQuoted, readValue } from './values.ts'

/**
 * Programs that take a password through an option whose name does not indicate it. In `names` and `optionPattern`, `_`
 * stands for the separator between arguments. `valuePrefix` matches the part of the argument before the password.
 */
const PROGRAMS: readonly { names: string; optionPattern: string; valuePrefix?: RegExp }[] = [
  {
    names: 'mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb mariadb-dump 7z 7za unrar rar',
    optionPattern: '_-p',
  },
  { names: 'sshpass', optionPattern: '(?<=sshpass)_-p(?:_)?' },
  {
    names: 'mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell twine',
    optionPattern: '_-p_',
  },
  {
    names: 'docker_login podman_login buildah_login skopeo_login oras_login registry_login az_login oc_login cf_login',
    optionPattern: '_-p_',
  },
  { names: 'redis-cli valkey-cli', optionPattern: '_(?:-a|AUTH|auth)_' },
  { names: 'sqlcmd bcp zip unzip ipmitool mosquitto_pub mosquitto_sub', optionPattern: '_-P_' },
  { names: 'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami', optionPattern: '_-w_' },
  { names: 'nuget_push choco_push', optionPattern: '_-k_' },
  { names: 'signtool signtool.exe', optionPattern: '_/p_' },
  { names: 'ssh-keygen', optionPattern: '_-[NP]_' },
  { names: 'openssl', optionPattern: '_(?:-[kK]_|pass:)' },
  {
    names: 'security',
    optionPattern: '(?<=(?:keychain|password|import|partition-list).{0,400})_(?:-[pPw]|(?<=list.{0,200})-k)_(?!/)',
  },
  { names: 'altool notarytool', optionPattern: '_-p_(?!@)' },
  { names: 'secret_set', optionPattern: '_(?:-b|--body|--value)(?:_|=)' },
  { names: 'create_secret', optionPattern: '_--from-literal(?:_|=)', valuePrefix: /^[^=]*=/ },
  { names: 'kv_put kv_patch secrets_set', optionPattern: String.raw`_\w{1,80}=(?!@)` },
  { names: 'snmpget snmpset snmpwalk snmpbulkwalk', optionPattern: '_-[cAX]_(?!public)' },
  { names: 'codecov doctl_auth', optionPattern: '_-t_' },
  // The password is the second argument, after a user or key name.
  {
    names: 'net_user wpa_passphrase user-secrets_set',
    optionPattern: String.raw`(?<=net.user|passphrase|secrets.set)_[\w:.-]{1,80}_(?![/*]|[a-z]+\b)`,
  },
  { names: 'poetry_config', optionPattern: String.raw`_http-basic\.\S{1,80}_\S{1,80}_` },
  {
    names: 'htpasswd',
    optionPattern: String.raw`_-[a-zA-Z]{0,4}b[a-zA-Z]{0,4}(?:_\S{0,200}[./]\S{1,80})?_[\w@-]{1,80}_`,
  },
  { names: 'alias_set', optionPattern: String.raw`_https?:\S{1,200}_\S{1,80}_` },
  { names: 'nmcli', optionPattern: String.raw`_(?:password|wifi-sec\.psk)_` },
  { names: 'net_use', optionPattern: String.raw`_/user:\S{1,80}_(?![/*])` },
  { names: 'vault_login operator_unseal', optionPattern: String.raw`(?<=login|unseal)_(?=[\w.+/]{16})` },
  { names: 'rabbitmqctl', optionPattern: String.raw`_(?:add|change)\x5f(?:user|password)_\S{1,80}_` },
  {
    names: 'curl http https xh lftp etcdctl',
    optionPattern: '_(?:-[a-zA-Z]{0,4}[uU](?:_)?|(?:--user|--proxy-user|-a|--auth)(?:_|=))',
    valuePrefix: /^[^:,]*[:,]/,
  },
  { names: 'smbclient rpcclient', optionPattern: '_-U_', valuePrefix: /^[^%]*%/ },
]

const ARGUMENT_SEPARATOR = String.raw`(?:["']?, ?["']|(?: {1,8}\\\r?\n)?[ \t]{1,40})`
/** The other arguments of the same command. */
const OTHER_ARGUMENTS = String.raw`(?:(?!\\n)[^\n;|&]|(?<=\\\r?)\n|[;&](?=\w)){0,400}?`
const PIPED_PASSWORD =
  /\b(?:echo|printf)(?: -n| ["']%s["'])? (?=(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s|]{1,200}) ?\| ?(?:sudo -k?S|(?:sudo )?(chpasswd)|[^\n|;&]{0,160}(?:--(?:password-stdin|with-token|stdin|passphrase-fd)| secrets? (?:put|set|create|add|versions add) )))/g

/** Some commands take several passwords, such as the old and the new one. */
const MAX_PASSWORDS_PER_COMMAND = 4

const PROGRAM_NAMES = PROGRAMS.flatMap(({ names }) => names.split(' '))

const PROGRAM_NAME = new RegExp(
  String.raw`\b(?:${PROGRAM_NAMES.join('|').replaceAll('_', '[ _]')})(?= |["'], ?["'])`,
  'g',
)

const getProgramsByName = createLazy(
  () =>
    new Map(
      PROGRAMS.flatMap(({ names, optionPattern, valuePrefix }) => {
        const program = {
          optionPattern: new RegExp(OTHER_ARGUMENTS + optionPattern.replaceAll('_', ARGUMENT_SEPARATOR), 'y'),
          valuePrefix,
        }
        return names.split(' ').map((name) => [name, program] as const)
      }),
    ),
)

function readPassword(text: string, position: number, valuePrefix?: RegExp): Span | undefined {
  const value = readValue(text, position)
  const prefix = valuePrefix ? (value && matchPattern(valuePrefix, value.text, 0))?.[0] : ''
  if (!value || prefix === undefined || (!value.quote && value.text.startsWith('-'))) return undefined
  const password = value.text.slice(prefix.length)
  // `curl -u key:` passes an API key as the user.
  if (!password && isSecretLiteral(prefix.slice(0, -1), 'random', false))
    return { start: value.start, end: value.end - 1, kind: 'api-key' }
  if (!isSecretLiteral(password, 'any', isShellQuoted(text, value))) return undefined
  return { start: value.start + prefix.length, end: value.end, kind: 'password' }
}

/** Finds passwords that programs take by position or after a short flag. */
export const findCommandPasswords: Finder = (text, spans) => {
  forEachMatch(PROGRAM_NAME, text, ({ index, 0: name }) => {
    const program = getProgramsByName().get(name.replaceAll(' ', '_'))
    for (let position = index + name.length, count = 0; program && count < MAX_PASSWORDS_PER_COMMAND; count++) {
      position = getMatchEnd(program.optionPattern, text, position)
      if (position < 0) return
      const span = readPassword(text, position, program.valuePrefix)
      if (span) spans.push(span)
    }
  })
}

const findPipedPasswords: Finder = (text, spans) => {
  forEachMatch(PIPED_PASSWORD, text, ({ index, 0: echo, 1: hasUser }) => {
    const span = readPassword(text, index + echo.length, hasUser ? /^[^:]*:/ : undefined)
    if (span) spans.push(span)
  })
}

const SECRET_STORE_COMMANDS = ['put', 'set', 'create', 'add', 'versions'].flatMap((verb) => [
  `secret ${verb} `,
  `secrets ${verb} `,
])

/** Finds passwords that a command takes without a secret-like name, as an argument or on standard input. */
export const commandRules: readonly RedactionRule[] = [
  {
    prefilters: PROGRAM_NAMES.flatMap((name) => [
      `${name.replaceAll('_', ' ')} `,
      `${name} `,
      `${name}",`,
      `${name}',`,
    ]),
    find: findCommandPasswords,
  },
  {
    prefilters: ['sudo -', 'chpasswd', '-stdin', '-with-token', '-fd', ...SECRET_STORE_COMMANDS],
    find: findPipedPasswords,
  },
]
