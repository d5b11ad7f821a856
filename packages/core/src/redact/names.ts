import { createWordSet } from '../util/lazy.ts'
import { splitIdentifier, getWordRatio } from './randomness.ts'

/**
 * How strongly a name indicates that its value is a secret:
 * - `password`: any literal is a secret, even a plain word.
 * - `credential`: the same, except in source code and prose, which often use the name for other things.
 * - `likely`: a value that is not a plain word or identifier is a secret.
 * - `weak`: only a random value is a secret.
 * - `generic`: only a high-entropy value is a secret, or a hex value after a qualified `key` or `token`.
 */
type NameStrength = 'password' | 'credential' | 'likely' | 'weak' | 'generic'

export interface SecretName {
  readonly text: string
  readonly words: readonly string[]
  readonly strength: NameStrength
  readonly kind: string
  /** Whether the entries of a mapping under this name are secrets, as under `tokens`. */
  readonly isCollection?: boolean
}

/** Words for "password" or "key" in non-Latin scripts, where a name cannot be split by letter case. */
const FOREIGN_NAME = /[密秘][码钥碼鑰]|私钥|授权码|口令|令牌|パスワード|비밀번호|[Пп]ароль/

/** Every secret-like name contains one of these stems. Grouping them by first letter makes the search much faster. */
export const NAME_STEM = new RegExp(
  [
    String.raw`p(?:ass|w|sk|in\b|at\b|epper)`,
    's(?:e(?:cret|ss(?:ion)?id|ed_?phrase|nha)|alt|onar.login)',
    'a(?:uth|pi_?hash|c(?:cess|tivation)_?code)',
    'c(?:red|ontrasena)|ke(?:y|nnwort)|b(?:earer|ackup_?code)',
    String.raw`token|otp|jwt|hmac|mnemo|(?:recovery|unlock|device)_?code|_cookie\b|wachtwoord`,
    FOREIGN_NAME.source,
  ].join('|'),
  'i',
)

const PASSWORD =
  /(?:pass(?:word|wd|phrase|code|wort)|(?:require|ssh|store|key|db|pg|admin|root|user|smtp)pass|(?:root|bind|admin)pw|masterauth|authtok)$|^(?:pwd|psk|mnemonic)$/
const FOREIGN_PASSWORD = /^(?:senha|contrasena|kennwort|wachtwoord|passe)$/
const COMPOUND_KEY =
  /(?:api|secret|access|private|priv|auth|app|master|license|account|signing|encryption|preshared)key$/
const COMPOUND_TOKEN = /(?:auth|access|refresh|api|bearer|session|bot|identity)token$/

/** Suffixes after which the value is still the secret, as in `API_KEY_PROD`. */
const isVariantSuffix =
  createWordSet(`b backup base bytes ci confirm confirmation content contents current data dev development
  encoded hex json live local new old p plain plaintext prev previous primary prod production qa raw ro rw secondary
  stage staging str string test text v val value`)

/** Suffixes after which the value is metadata about a secret, as in `PASSWORD_FILE`. */
const isMetadataSuffix =
  createWordSet(`account address alg algo algorithm alias arn at audience chars charset checksum class cmd
  code command commit count date description digest dir domain email enabled endpoint env error etag expiration
  expires expiry field file filename fingerprint format hash hashed helper hint host id identifier ids image index input
  issuer label len length limit location md message method mode name names nonce pair param path pattern placeholder policy
  prefix prompt provider pub public re ref reference regex regexp region required rev scope server sha size sock source
  stdin suffix thumbprint time timeout title ttl type uid uri url usage user username uuid var version`)

/** Prefixes that make the name a switch, a message or an action, as in `forgotPassword`. */
const isActionPrefix =
  createWordSet(`allow ask bad change check choose disable empty enable enter err error fetch find forgot
  generate get has hashed hide incorrect invalid is label load missing need needs no on parse prompt read require
  requires reset show skip toggle update use validate verify weak wrong`)

const isSecretKeyQualifier =
  createWordSet(`access account admin aes api app application auth client consumer crypto decryption
  deploy enc encrypt encryption hmac ingest integration jwt licence license master priv private recovery secret service
  session shared sign signing subscription unseal webhook write`)

const isAlwaysSecretKeyQualifier = createWordSet('access admin aes encryption hmac jwt master private signing')

/** Qualifiers of `key` that denote a secret for some services and a plain name for others. */
const isServiceKeyQualifier =
  createWordSet(`activation agent cipher cookie crypt developer fernet function functions ingestion
  insert instrumentation merchant partner product push rest role routing sdk server stream token upload`)

const isPublicKeyQualifier =
  createWordSet(`cache column dedup foreign gpg group hash host hot i idempotency index kms lookup map meta object
  partition pgp project pub public publishable query range row s site socket sort translation unique verify`)

const isSecretTokenQualifier =
  createWordSet(`access admin api app auth authentication bearer bot deploy github gitlab hub id
  identity npm oauth personal private refresh registration runner secret security service session slack vault webhook`)

const isPublicTokenQualifier =
  createWordSet(`after asset before cancel cancellation change collateral continuation continue cursor
  delta design end forward backward from idempotency in input key lock marker max next out output page pagination paging prev previous
  public request resume scroll sequence skip start starting sync to`)

/** Qualifiers that make `pass` a processing step or a directive, as in `proxy_pass`. */
const isNonPasswordQualifier =
  createWordSet(`all band by com compiler debug depth fastcgi final first grpc high last low multi next one proxy render
  second single test tests two uwsgi`)

type NounClass = readonly [NameStrength, kind: string]

function classifyKeyNoun(qualifier: string, isUpperCase: boolean): NounClass | undefined {
  if (isPublicKeyQualifier(qualifier)) return undefined
  if (isSecretKeyQualifier(qualifier))
    return [
      /^(?:api|secret)$/.test(qualifier) || (isUpperCase && isAlwaysSecretKeyQualifier(qualifier))
        ? 'credential'
        : 'likely',
      getKeyKind(qualifier),
    ]
  return [(qualifier && isUpperCase) || isServiceKeyQualifier(qualifier) ? 'weak' : 'generic', 'key']
}

function getKeyKind(qualifier: string): string {
  return qualifier.startsWith('api') ? 'api-key' : qualifier.startsWith('priv') ? 'private-key' : 'key'
}

function classifyNoun(word: string, qualifier: string, isUpperCase: boolean): NounClass | undefined {
  if (PASSWORD.test(word)) return ['password', 'password']
  if (FOREIGN_PASSWORD.test(word)) return ['likely', 'password']
  // In Kubernetes, these keys contain the name of a Secret.
  if (word === 'secret' && /^(?:existing|tls|pull|cert|key|ca|credentials?)$/.test(qualifier)) return ['weak', 'secret']
  if (word.endsWith('secret'))
    return [qualifier || word !== 'secret' || isUpperCase ? 'password' : 'credential', 'secret']
  if (COMPOUND_KEY.test(word))
    return classifyKeyNoun(word.slice(0, -3).replace(/^.*(?=api|secret)|^pre/, ''), true) ?? ['weak', 'key']
  if (COMPOUND_TOKEN.test(word)) return ['credential', 'token']
  switch (word) {
    case 'pass':
    case 'pw':
      if (isNonPasswordQualifier(qualifier)) return undefined
      // Alone, PW is also a country code.
      if (word === 'pw' && isUpperCase && !qualifier) return ['likely', 'password']
      return [qualifier ? 'password' : 'credential', 'password']
    case 'pin':
      return /^(?:card|user|sim|admin|security|hsm|token)$/.test(qualifier) || (!qualifier && !isUpperCase)
        ? ['password', 'password']
        : undefined
    case 'code':
      return /^(?:access|recovery|backup|activation|unlock|device|auth|authorization|secret|pin|otp)$/.test(qualifier)
        ? ['likely', 'password']
        : undefined
    case 'phrase':
      return /^(?:seed|pass|secret|recovery)$/.test(qualifier) ? ['password', 'password'] : undefined
    case 'key':
      return classifyKeyNoun(qualifier, isUpperCase)
    case 'token':
      if (isPublicTokenQualifier(qualifier)) return undefined
      // In AWS, `clientToken` is a request's UUID.
      if (qualifier === 'client') return ['generic', 'token']
      return [isSecretTokenQualifier(qualifier) || isUpperCase ? 'credential' : 'likely', 'token']
    case 'authorization':
      return ['credential', 'token']
    case 'auth':
    case 'credential':
    case 'cred':
      return ['likely', 'credential']
    case 'authentication':
    case 'oauth':
    case 'bearer':
    case 'jwt':
    case 'pat':
    case 'totp':
    case 'otp':
    case 'pepper':
      return ['weak', 'credential']
    case 'cookie':
    case 'salt':
    case 'hmac':
      return qualifier && isUpperCase ? ['weak', 'secret'] : undefined
    case 'jsessionid':
    case 'phpsessid':
      return ['weak', 'cookie']
    default:
      return classifyCompoundNoun(word, isUpperCase)
  }
}

/**
 * Classifies a noun joined to an unknown word, as in `MAILPASS`. The strength is lower, since `compass` also matches.
 */
function classifyCompoundNoun(word: string, isUpperCase: boolean): NounClass | undefined {
  const [, qualifier = '', noun] = /^(.{2,}?)(pass|pwd?|key|token)$/.exec(word) ?? []
  if (noun === 'key' || noun === 'token')
    return isUpperCase && !isPublicKeyQualifier(qualifier) && !isPublicTokenQualifier(qualifier)
      ? ['weak', noun]
      : undefined
  return noun && !isNonPasswordQualifier(qualifier) && word !== 'oldpwd' ? ['likely', 'password'] : undefined
}

function classifyName(text: string): SecretName | undefined {
  if (FOREIGN_NAME.test(text)) return { text, words: [], strength: 'credential', kind: 'password' }
  if (/\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|swift|txt|ya?ml|json|toml|sh|html|pem|lock)$/.test(text)) return undefined
  // These names contain the password in Vault's AppRole, SonarQube and Telegram.
  if (/(?:vault|role).*secret[_-]?id$|sonar.login$|api_?hash$/i.test(text))
    return { text, words: [], strength: 'weak', kind: 'secret' }
  // Base64 can contain `Pw` or `key` by chance.
  if (/^(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d]{14,}$/.test(text) && getWordRatio(text) < 0.4) return undefined
  const words = splitIdentifier(text).flatMap((part) => (/\d/.test(part) ? [] : part.toLowerCase()))
  const isUpperCase = !/[a-z]/.test(text)
  let isExact = true
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index] ?? ''
    const qualifier = words[index - 1] ?? ''
    const singular = word.replace(/(?<=[^s])s$/, '')
    if (singular === 'key' && words[index - 2] === 'public' && !isSecretKeyQualifier(qualifier)) return undefined
    const nounClass = classifyNoun(singular, qualifier, isUpperCase)
    if (nounClass) {
      const [strength, kind] = nounClass
      if (!isExact && strength === 'generic') return undefined
      if (!isExact && (strength === 'weak' || strength === 'likely') && !isUpperCase)
        return { text, words, kind, strength: 'generic' }
      const isDirectName =
        isExact &&
        (singular === word || kind === 'credential') &&
        !words.slice(Math.max(0, index - 2), index).some(isActionPrefix)
      const isCollection = isExact && (singular !== word || word === 'oauth') && strength !== 'generic'
      return { text, words, kind, isCollection, strength: isDirectName || strength === 'generic' ? strength : 'weak' }
    }
    if (isMetadataSuffix(word) || singular === 'key' || singular === 'token') return undefined
    isExact &&= isVariantSuffix(word)
  }
  return undefined
}

/** Whether `key` names metadata about a secret and not the secret itself, as `id` and `createdAt` do. */
export function isMetadataKey(key: string): boolean {
  return (
    isMetadataSuffix(splitIdentifier(key).at(-1)?.toLowerCase() ?? '') ||
    /^key$|(?:^|_)(?:integrity|signature|cursor|kid)$/i.test(key)
  )
}

const MAX_NAME_LENGTH = 120
const MAX_CACHED_NAMES = 4096
const nameCache = new Map<string, SecretName | null>()

/** Classifies the name of a variable, key, flag or header. Returns undefined if it does not suggest a secret. */
export function parseSecretName(text: string): SecretName | undefined {
  if (text.length > MAX_NAME_LENGTH) return undefined
  let name = nameCache.get(text)
  if (name === undefined) {
    // Copy the name: a V8 string slice would retain the whole source text, secrets included, in the cache.
    const copy = Buffer.from(text).toString()
    name = (NAME_STEM.test(copy) && classifyName(copy)) || null
    if (nameCache.size >= MAX_CACHED_NAMES) nameCache.clear()
    nameCache.set(copy, name)
  }
  return name ?? undefined
}
