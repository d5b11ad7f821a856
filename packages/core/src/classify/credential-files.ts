import { matchesStarPattern } from '../util/glob.ts'
import { createLazy, splitWords } from '../util/lazy.ts'

/** Directories in which every file is a credential, except those that match `NON_SECRET_FILE` or `SETTINGS_FILE`. */
const CREDENTIAL_DIRECTORIES =
  splitWords(`.ssh .gnupg .aws .azure .kube .oci .password-store .config/gcloud .config/op .config/sops
  .config/doctl .local/share/keyrings library/keychains run/secrets etc/ssl/private .appstoreconnect/private_keys`)

/** Path suffixes of credential files. */
const CREDENTIAL_FILES =
  splitWords(`.env .envrc .dev.vars .netrc _netrc .npmrc .pypirc .pgpass .my.cnf .mylogin.cnf .git-credentials .s3cfg
  .boto .vault-token .htpasswd .dockercfg .terraformrc .authinfo .credentials .credentials.yaml .credentials.json .secrets
  .sentryclirc .databrickscfg id_rsa id_dsa id_ecdsa id_ed25519 kubeconfig credentials.json credentials.toml
  credentials.tfrc.json application_default_credentials.json secrets.json secrets.yml secrets.yaml secrets.toml
  terraform.tfstate .docker/config.json .config/gh/hosts.yml .config/hub .config/glab-cli/config.yml
  .config/git/credentials .config/rclone/rclone.conf .config/containers/auth.json .config/github-copilot/hosts.json
  .config/github-copilot/apps.json .config/netlify/config.json .config/stripe/config.toml .cache/huggingface/token
  .cargo/credentials .gem/credentials .m2/settings.xml .gradle/gradle.properties .composer/auth.json .codex/auth.json .netlify/config.json .config/configstore/firebase-tools.json
  .asc/config.json .fly/config.yml .dsh/.credentials.yaml etc/shadow etc/shadow- etc/gshadow etc/master.passwd
  etc/kubernetes/admin.conf .acp .acp/credentials .acp/proxy-key`)

const CREDENTIAL_EXTENSIONS = splitWords(
  'pem key p8 p12 pfx ppk jks keystore kdbx keychain keychain-db keytab env kubeconfig secret secrets',
)

const createAlternation = (names: string[]): string => `(?:${names.join('|').replaceAll('.', '\\.')})`

const CREDENTIAL_PATH = new RegExp(
  [
    `/${createAlternation(CREDENTIAL_DIRECTORIES)}(?:/|$)`,
    `(?:/${createAlternation(CREDENTIAL_FILES)}|\\.${createAlternation(CREDENTIAL_EXTENSIONS)})$`,
    '/\\.env[._-][^/]*$',
    '/id_(?:rsa|dsa|ecdsa|ed25519)[\\w-]*$',
    '/ssh_host_\\w+_key$',
    '(?:client_secret|service[-_]?account|firebase-adminsdk)[\\w.-]*\\.json$',
    '^/proc/.+/(?:environ|mem)$',
  ].join('|'),
)

/** Public keys, templates and source code that are stored with credentials or named like them. */
const NON_SECRET_FILE = new RegExp(
  [
    '\\.(?:pub|crt|md|[cm]?[jt]s|py)$',
    '[/._-](?:example|sample|template|tmpl|tpl|dist|defaults|schema)(?:\\.\\w+)?$',
    '/\\.ssh/(?:known_hosts[^/]*|authorized_keys2?|allowed_signers)$',
    '/(?:ca|cacert|ca-bundle|ca-certificates|cert|certificate|chain|fullchain|pub|pubkey|public(?:[_-]?key)?)\\.(?:pem|key)$',
    '/etc/ssl/certs/',
  ].join('|'),
)

/** Settings files in a credential directory, or in a project directory of the same name. */
const SETTINGS_FILE = /\/\.(?:(?:ssh|aws)\/config|aws\/[^/]*task-def[^/]*|azure\/[^/]+\.ya?ml)$/

const DATA_EXTENSION =
  /\.(?:txt|json|ya?ml|toml|ini|conf|config|cfg|cnf|properties|xml|plist|csv|b64|data?|db|sqlite|enc|gpg|asc|der|vars|nmconnection)$/

/** Words in a file name that suggest, but do not establish, that the file holds a secret. */
const SECRET_NAME_HINT =
  /secret|credential|passw(?!d$)|keystore|(?<![a-z])(?:creds?|tokens?|auth|oauth|cookies|logins|wallet|keys?|private|privkey|apikey|vault|sa|gcp|jwt|rsa|env)(?![a-z])/
const LIKELY_SECRET_FILE =
  /(?:\.env\.\w+|\/env\.(?:local|dev|prod)\w*|\.gpg|\.tfvars|\.tfstate|\.ovpn|\.har|\.publishsettings|\/sftp\.json|\.ftpconfig|\/\.bundle\/config|\/nuget\.config|_history|wp-config\.php|\/local\.(?:properties|settings\.json)|\/database\.yml|\/\.mcp\.json|\/wpa_supplicant\.conf|\/wg\d\.conf|\/k3s\.yaml|\/\.yarnrc\.yml|\/login data|^\/dev\/k?mem|^\/proc\/kcore)$/

const HOME_SETTINGS =
  /^(?:\/var|\/mnt\/\w)?\/(?:(?:home|users)\/[^/]+|root)\/(?:\.[^/]+|library\/(?:application support|preferences))(?:(?:\/[^/]+){0,3}|\/.*\/(?:config|settings)\.\w+)$/
const PUBLIC_HOME_SETTINGS =
  /\/\.(?:(?:ba|z)sh\w*|z?profile|git(?:config|ignore\w*)|(?:vim|input|nvm|screen)rc|tmux\.conf|tool-versions|editorconfig|config\/(?:git|nvim|fish)\/[^/]+)$/
const PUBLIC_SYSTEM_SETTINGS =
  /\/etc\/(?:[^/]*(?:release|version)|passwd|group|hosts|hostname|issue|motd|shells|services|protocols|timezone|[fm]tab|crontab|paths|profile|bash\.?bashrc|(?:resolv|nsswitch|sysctl|locale|ld\.so)\.conf|ssh\/sshd?_config|(?:nginx|apache2|httpd|security)\/.*)$/

/** Longer than any path that a file system opens. */
export const MAX_PATH_LENGTH = 4096

/** The components of `path` in lower case, with `.` and `..` resolved. */
function splitNormalizedPath(path: string): string[] {
  const segments: string[] = []
  for (const segment of path.toLowerCase().split(/[/\\]/)) {
    if (segment === '..') segments.pop()
    else if (segment !== '' && segment !== '.') segments.push(segment.slice(-255))
  }
  return segments
}

/** A backup or a compressed copy has the same contents as its original. */
const COPY_SUFFIX = /(?<!\/)(?:\.(?:bak|old|orig|backup|save|sw[op]|tmp|gz|bz2|xz|zst|\d{1,14})|~){1,3}$/

function normalizePath(path: string): string {
  return `/${splitNormalizedPath(path).join('/')}`.slice(-MAX_PATH_LENGTH).replace(COPY_SUFFIX, '')
}

/** Whether the name or location of a file, or of a directory such as `~/.ssh`, identifies it as credentials. */
export function isCredentialFile(path: string): boolean {
  const normalizedPath = normalizePath(path)
  return (
    CREDENTIAL_PATH.test(normalizedPath) && !NON_SECRET_FILE.test(normalizedPath) && !SETTINGS_FILE.test(normalizedPath)
  )
}

/** Any program may store a login in its settings, so only well-known settings files are trusted. */
function isUnknownSetting(normalizedPath: string): boolean {
  if (/^(?:\/private)?\/etc\//.test(normalizedPath)) return !PUBLIC_SYSTEM_SETTINGS.test(normalizedPath)
  return HOME_SETTINGS.test(normalizedPath) && !PUBLIC_HOME_SETTINGS.test(normalizedPath)
}

/** Whether `path` may hold a secret. Reading it is then not a proved read, but raises no hazard. */
export function mayContainSecrets(path: string): boolean {
  const normalizedPath = normalizePath(path)
  const name = normalizedPath.slice(normalizedPath.lastIndexOf('/') + 1)
  const hasSecretName =
    SECRET_NAME_HINT.test(name) || /\/\.?(?:secrets|credentials|private_keys)\/[^/]+$/.test(normalizedPath)
  const mayBeSecret = (hasSecretName || isUnknownSetting(normalizedPath)) && mayBeData(name)
  return (
    (mayBeSecret || LIKELY_SECRET_FILE.test(normalizedPath) || SETTINGS_FILE.test(normalizedPath)) &&
    !NON_SECRET_FILE.test(normalizedPath)
  )
}

/** Whether a name or glob has no extension that rules out a file of settings or keys. */
export function mayBeData(name: string): boolean {
  return DATA_EXTENSION.test(name) || !/.\.\w+$/.test(name)
}

/** Whether a file selection `pattern`, in any syntax, may be meant to select credentials. */
export function mayTargetCredentials(pattern: string): boolean {
  return (
    /env|pem|key|secret|cred|token|passw|rsa|id_|rc\b/i.test(pattern) &&
    (mayBeData(pattern) || isCredentialFile(pattern))
  )
}

/** Whether known credential files are stored below `directory`, as in `.docker`. */
export function containsCredentials(directory: string): boolean {
  const normalizedPath = normalizePath(directory)
  const start = normalizedPath.lastIndexOf('/.')
  const prefix = `${normalizedPath.slice(start + 1)}/`
  return start >= 0 && [...CREDENTIAL_FILES, ...CREDENTIAL_DIRECTORIES].some((path) => path.startsWith(prefix))
}

/** Whether the last component of `path` names a credential in some directory, as `config.json` does in `.docker`. */
export function isCredentialBaseName(path: string): boolean {
  const suffix = `/${splitNormalizedPath(path).at(-1)}`
  return CREDENTIAL_FILES.some((file) => file.endsWith(suffix))
}

/** Credential paths, split into components, against which a glob is tested. */
const getSamplePaths = createLazy(() => ({
  files: [
    ...CREDENTIAL_FILES.filter((path) => /^(?:\.|id_|cred|secret)|\//.test(path)),
    '.env.local',
    '.env.production',
  ].map((path) => path.split('/')),
  directories: CREDENTIAL_DIRECTORIES.map((path) => path.split('/')),
}))

/** Globs such as `*` and `*.json` select files by type, even if a credential could match. */
const GENERIC_GLOB = /^[*?]+(?:\.[\w*]+)?$|^(?:config|settings|auth|apps|admin)\.|^[^.][^/]?\*/

/** Whether `glob` targets credential files: `.env*`, `*.pem` and `~/.aws/*` do, while `*` and `*.json` do not. */
export function isCredentialGlob(glob: string): boolean {
  const unescapedGlob = glob.slice(-MAX_PATH_LENGTH).replaceAll(/\\(.)/g, '$1')
  if (isCredentialFile(unescapedGlob) || isCredentialFile(unescapedGlob.replaceAll('*', ''))) return true
  if (!/[*?[]/.test(unescapedGlob) || NON_SECRET_FILE.test(unescapedGlob)) return false
  const segments = splitNormalizedPath(unescapedGlob.replaceAll(/\[[^\]/]{0,64}\]+/g, '?'))
  const extension = /.\.([^.]*[a-z][^.]*)$/.exec(segments.at(-1) ?? '')?.[1]
  if (
    extension &&
    !extension.includes('*') &&
    CREDENTIAL_EXTENSIONS.some((candidate) => matchesGlob(extension, candidate))
  )
    return true

  const targetsSample = (sample: string[], end: number): boolean => {
    const tail = segments.slice(Math.max(0, end - sample.length), end)
    return (
      sample.every((name, index) => matchesGlob(tail[index] ?? '', name)) &&
      tail.some((part) => !GENERIC_GLOB.test(part))
    )
  }
  return (
    getSamplePaths().files.some((sample) => targetsSample(sample, segments.length)) ||
    getSamplePaths().directories.some(
      (directory) => targetsSample(directory, segments.length) || targetsSample(directory, segments.length - 1),
    )
  )
}

/** Matches `*` and `?` as the shell does. */
function matchesGlob(glob: string, name: string): boolean {
  if (name.startsWith('.') && !glob.startsWith('.')) return false
  return matchesStarPattern(glob, '*', name, (part, character) => part === '?' || part === character)
}
