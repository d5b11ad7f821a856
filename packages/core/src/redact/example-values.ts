import { createWordSet } from '../util/lazy.ts'
import type { SecretName } from './names.ts'
import { PLACEHOLDER_START } from './placeholder.ts'
import { isRandomText, splitIdentifier, getWordRatio } from './randomness.ts'

/** Keywords, types, states and labels that commonly follow a secret-like name. */
const isOrdinaryWord =
  createWordSet(`a absent also an and any anystr are arg argument array as auto await basic be bearer bigint
  bool boolean buffer but by bytes can changed char configured default disable disabled else empty encrypted env error
  expired fail failed false field file flag float for found from function hashed hidden if ignore in include inherit input
  instead int integer invalid is it latest list literal masked may missing must n/a na new nil no none not nothing null
  number object of off ok omit omitted on only option optional or parameter pass passed plain present prompt provided
  read redacted removed required reset same-origin self sensitive set should skip stdin str string symbol tbd text the
  then this to todo true type typeof undefined unknown unset used valid value varchar via void was when will with
  write yes adgangskode heslo parola passord passwort salasana senha wachtwoord`)

/** Words that occur only in example values. */
const isExampleWord = createWordSet(`changeme dummy example fake here insert mock placeholder redacted replace replaceme
  sample todo your yours`)

/** Words used in the names of secrets. */
const isSecretWord =
  createWordSet(`api apikey auth credential credentials key pass passphrase passwd password pw pwd secret
  secrets token`)

/** Words used in real but weak passwords, such as `my-super-secret`. */
const isWeakPasswordWord = createWordSet(`admin dev local my prod root secure strong super top very`)

const REFERENCE =
  /\$\{|\{\{|\{%|<%|#\{|%\(\w+\)|%\[\d\]|^(?:\\+(?:[nrt0]|u[\da-f]{4}|x[\da-f]{2}))+$|^%[\w.-]{1,80}%$|^%\w{1,2}$|^%[-.*\d]*\.[*\d]+s|^\.\$[a-z_]+(?:$|[[.-])|%[sdvq](?![A-Za-z\d]).{0,40}%[sdvq]\b|[ :_-]%[sdvq]$|^\$(?:\d|[a-z]{1,2}|[A-Z_][A-Z\d_]*|env:\w+)$|^<[^<>]+>$|^\[[\w .:-]*\]$|^\([\w .-]*\)$|\{[a-z_][\w.[\]'"()]{2,80}\}|\{\w?\}|^(?:__|@@?)[A-Z_]+(?:__|@)$|^\\\(/
const EXTERNAL_REFERENCE =
  /^(?:ENC[[(]|arn:|vault:|ssm:|env[:(]|file:|ref\+|secretsmanager:|projects\/|os\.environ\/|\$ANSIBLE_VAULT|@Microsoft\.|[a-z][a-z\d+.-]{1,20}:\/\/)/
const PATH =
  /^id_(?:rsa|ed25519|ecdsa)|^(?:~|\.{1,2}|[A-Za-z]:)[\\/]|^[\w./\\-]+\.(?:pem|key|p8|p12|pfx|jks|crt|json|ya?ml|txt|env|[cm]?[jt]sx?|py|html|md|gpg|pub|sh|png|svg)$/
const MASK = /\*{3}|[•●…]|\.{3}$|^[\w-]{0,16}\.{3}\w{0,8}$|x{5}|X{5}|^(?:xxx+|XXX+|[0-]+)$/
const VERSION =
  /^\d+(?:\.\d+){3,}$|^[~^<>=v ]{0,3}\d+\.(?:\d+|x)(?:\.[\dx]+(?:[-+][\w.+/-]+)?)?(?:$|[ (])|^(?:workspace|catalog|npm):|^\d+\/(?:tcp|udp)$|^\d{4}-\d\d-\d\d(?:$|[T ])/
const RULE_OR_SELECTOR =
  /\[(?:type|name|id|data-[\w-]+)=|(?:^|\|)(?:required|nullable|sometimes|string|confirmed)(?:\||$)/
const PUBLIC_VALUE =
  /^(?:pk_(?:live|test)_|sha(?:1|256|384|512)[-:]|ssh-(?:rsa|ed25519)|-----|#(?:[\da-f]{3,4}){1,2}$|\{\s*\\*"|0x(?:[\da-fA-F]{1,16}|[\da-fA-F]{40})$|MFkwEwYH|MIIBIjAN|MCowBQYD|MIGfMA0G|LS0tLS1CRUdJTiB(?:DRVJU|QVUJM))/
const REGEX = /^\^|^\.[*+]|^\/.+\/[gimsuy]*,?$|\\[wdsS][+*{]|\.[*+][?)]|\[\^|\[\S{0,8}(?:a-z|A-Z|0-9)|\(\?[:=!<P]/
const PROSE =
  /\b(?:must|should|cannot|required|invalid|enter|please|least|match|characters|your|missing|incorrect|optional|not|used?|for|mot de passe)\b/i

/** Whether `value` is the name of a secret, not a secret: `DB_PASSWORD`, `auth/reset-password`, `your-api-key`. */
function isSecretIdentifier(value: string, name: SecretName | undefined): boolean {
  if (!/^[\w ./:@$#-]+$|^[a-z]+(?:_[a-z]+)+[!?]$/.test(value) || value.length > 80) return false
  if (/^[A-Za-z\d]{16,}$/.test(value) && getWordRatio(value) < 0.5) return false
  const words = splitIdentifier(value).map((part) => part.toLowerCase())
  if (words.some(isExampleWord) && !isRandomText(value)) return true
  if (/^change[_-]?(?:me|this)$|^your[a-z]+$/i.test(value)) return true
  if (/(?:^|_)(?:value|var|arg|input|param|str|bytes)$/.test(value)) return true
  if (name && name.text.length > 6 && (value.includes(`_${name.text}`) || name.text.endsWith(`.${value}`))) return true
  // A constant that repeats the end of its name: `KX_RSA_PSK = 'kx-rsa-psk'`.
  const alphabeticWords = words.filter((word) => !/\d/.test(word))
  if (
    name &&
    /[_-][A-Za-z]/.test(value) &&
    alphabeticWords.length > 1 &&
    name.words.join(' ').endsWith(alphabeticWords.slice(-2).join(' ')) &&
    !words.some(isWeakPasswordWord)
  )
    return true
  if (/\d/.test(value)) {
    const isLabel =
      /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^(?:[a-z]+|[a-z]\d{3}[a-z]*)(?:[-_/.][a-z]+\d?)*[-_/.][a-z]+$| (?:[a-z]+|[A-Z]+)$/.test(
        value,
      )
    return isLabel && words.some(isSecretWord) && !words.some(isWeakPasswordWord)
  }
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return !isRandomText(value)
  if (
    name &&
    (words.join('') === name.words.join('') ||
      (/^[A-Z]/.test(value) && words.every((word) => name.words.includes(word))))
  )
    return true
  if (name?.strength === 'password' && words.some(isWeakPasswordWord)) return false
  if (words.some((word) => /^(?:super|top|very)$/.test(word))) return false
  // `secret` on its own is a password in real use.
  if (value === 'secret' && name?.kind === 'password') return false
  return words.some(isSecretWord) && !isRandomText(value)
}

function isVariableReference(value: string): boolean {
  const variable = /\$([A-Za-z_]\w{2,})/.exec(value)
  if (!variable) return false
  const [, word = ''] = variable
  if (variable.index === 0)
    return /^\$[\w.>:/$-]+#?$/.test(value) && getWordRatio(value) > 0.5 && !/[a-z]\d{2}/.test(word)
  return /^[A-Z_]{4,}$/.test(word) && !isRandomText(word)
}

function isPath(value: string, name: SecretName | undefined): boolean {
  if (!value.startsWith('/')) return PATH.test(value)
  // Base64 may start with a slash too.
  return (
    /^\/(?:[A-Z]?[a-z]{3,}\/|[a-z]+$)/.test(value) ||
    !isRandomText(value) ||
    /\.\w{1,5}$/.test(value) ||
    /^(?:OLD)?PWD$/.test(name?.text ?? '')
  )
}

function isSentence(value: string): boolean {
  return (
    value.includes(' ') &&
    getWordRatio(value) > 0.4 &&
    (PROSE.test(value) || /^[A-Z][a-z]*[ ,:][^\d]*$|[.:?] ?$|^ | $|[(){}=]/.test(value))
  )
}

function isForeignProse(value: string): boolean {
  return /[^ -~]/.test(value) && /^\p{Script=Han}{6}|^[\p{L}\p{M}\p{P}\s]+$/u.test(value)
}

/** Whether a value in the position of a secret is an example, a reference, a mask, a path or a label. */
export function isExampleValue(fullValue: string, name?: SecretName): boolean {
  const value = fullValue.slice(0, 200)
  if (!/[A-Za-z\d]/.test(value) || value.includes(PLACEHOLDER_START) || isOrdinaryWord(value.toLowerCase())) return true
  if (isForeignProse(value)) return true
  if (MASK.test(value) || PUBLIC_VALUE.test(value) || VERSION.test(value)) return true
  // Fast path: a single random word cannot match any of the remaining checks.
  if (value.length >= 20 && !/[^\w-]/.test(value) && getWordRatio(value) < 0.3) return false
  return (
    REFERENCE.test(value) ||
    EXTERNAL_REFERENCE.test(value) ||
    RULE_OR_SELECTOR.test(value) ||
    isPath(value, name) ||
    (REGEX.test(value) && /\\|\w-\w|\.[*+]|\$$/.test(value)) ||
    isVariableReference(value) ||
    isSentence(value) ||
    isSecretIdentifier(value, name)
  )
}
