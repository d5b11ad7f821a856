import type { RedactionRule } from './prefilter.ts'
import { NEXT_LINE } from './lines.ts'
import { isSecretLiteral, type ValueRequirement } from './literals.ts'
import { forEachMatch, rewriteOpenQuantifiers } from './scan.ts'
import type { Finder } from './spans.ts'
import { isShellQuoted } from './values.ts'

/** A syntax in which position alone identifies a secret. Group 1 of `pattern` is the secret, and must end the match. */
interface SecretFormat {
  readonly prefilters: readonly string[]
  readonly kind: string
  readonly requirement: ValueRequirement
  readonly pattern: RegExp
}

const FORMATS: readonly SecretFormat[] = [
  // scheme://user:password@host, but not scheme://host:8080/a@b
  {
    prefilters: ['://', ':\\/'],
    kind: 'password',
    requirement: 'any',
    pattern:
      /:\\?\/\\?\/[^\s/:"'<>[\]]{0,128}:(?!\d{1,5}[/?#,]|\/)([^\s"'<>\\,/]{1,256}|[^\s"'<>\\,:]{1,80})(?=@[\w[$%{/<-])/g,
  },
  // https://token@host
  {
    prefilters: ['://'],
    kind: 'token',
    requirement: 'random',
    pattern: /:\/\/([\w-]{20,256})(?=(?::(?:x-oauth-basic)?)?@\w)/g,
  },
  // user:password@tcp(host)
  {
    prefilters: ['@tcp(', '@unix(', ':3306)'],
    kind: 'password',
    requirement: 'any',
    pattern: /:(?<=\w:)(?<!REDACTED:)([^\s"'/:]{1,80})(?=@(?:tcp|unix)?\()/g,
  },
  // Oracle: user/password@host
  {
    prefilters: ['oracle:', 'sqlplus', 'pdp '],
    kind: 'password',
    requirement: 'any',
    pattern: /(?:oracle:thin:|sqlplus (?:-\w+ )?|(?:exp|imp)dp )\w{1,40}\/([^\s"'@]{1,80})(?=[@\s])/g,
  },
  // Signed URLs and OAuth redirects
  {
    prefilters: ['sig=', 'signature=', '?code=', '&code=', 'appid='],
    kind: 'signature',
    requirement: 'random',
    pattern: /[?&](?:amp;)?(?:sig|(?:X-Amz-|X-Goog-|oauth_)?[Ss]ignature|code|appid)=([\w%+/=.~-]{16,})/g,
  },
  { prefilters: ['signature='], kind: 'signature', requirement: 'random', pattern: /, ?Signature=([\da-f]{64})/g },
  { prefilters: ['bearer '], kind: 'token', requirement: 'random', pattern: /[Bb]earer ([\w+/=.~-]{16,})/g },
  { prefilters: ['response='], kind: 'signature', requirement: 'random', pattern: /, ?response=\\?"([\da-f]{32,64})/g },
  // Services that take the key in the path
  {
    prefilters: ['infura.io', 'alchemy', 'quiknode', 'hc-ping', 'ifttt.com'],
    kind: 'api-key',
    requirement: 'random',
    pattern:
      /(?:infura\.io\/(?:ws\/)?v3|alchemy(?:api)?\.(?:com|io)\/v2|quiknode\.pro|hc-ping\.com|ifttt\.com\/[\w/]{1,80}\/key)\/([\w-]{20,})/g,
  },
  // An encrypted parameter, as AWS lists it
  {
    prefilters: ['securestring'],
    kind: 'secret',
    requirement: 'any',
    pattern: /"Type": ?"SecureString",\s{0,80}"Value": ?"([^"\\\n]{1,4096})(?=")/g,
  },
  // The output of Azure's `keys list` commands
  {
    prefilters: ['keyname'],
    kind: 'key',
    requirement: 'high-entropy',
    pattern: /"keyName": ?[^{}]{1,200}?"value": ?"([\w+/=]{20,})/g,
  },
  // Any program's -u user -p password. After mysql's -p and a space comes the database.
  {
    prefilters: ['-u '],
    kind: 'password',
    requirement: 'non-word',
    pattern:
      /-[uU] (?<= ...)[\w.@\\-]{1,80} -[pP] (?<!(?:mysql|mariadb).{0,200})["']?((?![\d:./]{1,40}(?:\s|$|tcp|udp))[\w!@#%^*+.-]{6,80})(?=["'\s]|$)/g,
  },
  // Any program's -p. Requiring both letter cases excludes ports, commit hashes and most directory names.
  {
    prefilters: ['-p ', '/p:'],
    kind: 'password',
    requirement: 'random',
    pattern: /(?:-[pP] |\/p:)(?<= ...)["']?(?=\S{0,80}[a-z])(?=\S{0,80}[A-Z])([\w!@#%^*+-]{10,80})(?=["'\s]|$)/g,
  },
  {
    prefilters: ['<<<'],
    kind: 'password',
    requirement: 'non-word',
    pattern: /-(?:stdin|with-token)\b[^\n<|;&]{0,160}<<< ?["']?([\w!@#%^*+/=.-]{6,400})/g,
  },
  // The AUTH command of Redis and SMTP
  {
    prefilters: ['auth '],
    kind: 'password',
    requirement: 'random',
    pattern: /\bAUTH(?: PLAIN| LOGIN| XOAUTH2)? (?=\S{0,80}[a-z])(?=\S{0,80}[A-Z])([A-Za-z\d+/=]{10,2000})(?=\r?\n|$)/g,
  },
  // A custom `X-` request header with any name
  {
    prefilters: ['> x-', "h 'x-", 'h "x-'],
    kind: 'token',
    requirement: 'high-entropy',
    pattern:
      /(?:> |-H ["'])x-(?![\w-]{0,60}(?:id\b|trace|hash|nonce|sum|sha\d|md5|digest|idempot))[\w-]{1,60}: ?([\w+/=-]{22,400})(?=["'\s]|$)/gi,
  },
  // Any program's `login` or `auth` that ends with a token
  {
    prefilters: [' auth ', ' login '],
    kind: 'token',
    requirement: 'random',
    pattern:
      / (?:auth|login)(?<=(?:^|[\n$>&+] ?)(?:npx )?[a-z-]{2,20} \w{4,5})(?: [a-z-]{2,20}){0,3} (?![\da-f]{40}\b)([\w-]{24,200})(?=\r?\n|$)/g,
  },
  // Redis access lists
  {
    prefilters: [' on >'],
    kind: 'password',
    requirement: 'non-word',
    pattern: /(?:user|SETUSER) [\w-]{1,80} on >([\w!@#%^*+-]{6,200})(?= [~+&]| all)/g,
  },
  // smtp.login("user", "password")
  {
    prefilters: ['login(', 'basicauth(', '.basic(', 'getconnection('],
    kind: 'password',
    requirement: 'min-length',
    pattern:
      /(?:(?:[Ll]ogin|BasicAuth|\.basic)\(|getConnection\([^,\n]{1,200}, ?)["'][^"'\n]{1,200}["'], ?["']([^"'\n]{1,200})(?=["']\))/g,
  },
  // Log in with admin / password
  {
    prefilters: [' / '],
    kind: 'password',
    requirement: 'non-word',
    pattern:
      / \/ (?<=(?:log ?in|credentials|account|账号)\b[^\n/]{0,40}[\w`] \/ )`?([A-Za-z][\w!@#%^*+-]{5,80})(?![\w/.(])/gi,
  },
  // A cookie jar, as curl writes it
  {
    prefilters: ['true\t', 'false\t'],
    kind: 'cookie',
    requirement: 'random',
    pattern: /(?:TRUE|FALSE)\t\d{1,12}\t[\w.-]{1,100}\t([\w%+/=.:~-]{16,})/g,
  },
  // .netrc
  {
    prefilters: ['login ', 'account '],
    kind: 'password',
    requirement: 'any',
    pattern: new RegExp(
      String.raw`(?:machine \S{1,200}|default)(?:(?:${NEXT_LINE}| {1,20})(?:login|account|port) {1,20}\S{1,200}){1,3}(?:${NEXT_LINE}| {1,20})password {1,20}([^\s\\"]{1,200})`,
      'g',
    ),
  },
  // .pgpass
  {
    prefilters: ['432:', '433:', '434:', '435:', '439:', '543:', '060:', '257:', ':*:'],
    kind: 'password',
    requirement: 'any',
    pattern:
      /:(?<!:[\w*]{0,4}:[\w*]{0,4}:)(?:\d?[56]43[2-59]|6543|25060|26257|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):((?:[^\s:\\"]|\\[:\\]){3,200})(?=\s|$|\\n|")/g,
  },
  // /etc/shadow and .htpasswd
  {
    prefilters: ['$1$', '$5$', '$6$', '$y$', '$2a$', '$2b$', '$2y$', '$apr1$'],
    kind: 'password-hash',
    requirement: 'any',
    pattern: /\$(?<=(?:\w:\$?|-p '|secret \d )\$)(?:[156y]|2[aby]|apr1)\$\$?([\w./$=]{20,200})/g,
  },
  // Postfix's sasl_passwd
  {
    prefilters: [':587 ', ':465 ', ':25 '],
    kind: 'password',
    requirement: 'any',
    pattern: /[a-z\]]:(?:587|465|25) {1,20}[\w.@-]{1,80}:(?!\d{1,5}\b|\/)([^\s"\\]{4,100})(?=\r?\n|$)/g,
  },
  // SQL
  {
    prefilters: ['tified by', 'tified with', "password '", 'password "', 'password \\'],
    kind: 'password',
    requirement: 'any',
    pattern:
      /(?:IDENTIFIED (?:WITH \w{1,40} )?BY|identified by(?= ')|password(?<=(?:with|encrypted|login) password)) \\?["']([^"'\n\\]{1,200})(?=\\?["'])/g,
  },
  // auth=("user", "password")   connect(host, "user", "password")
  {
    prefilters: [
      'auth(',
      'auth=',
      'auth =',
      'login(',
      'credential(',
      'credentials(',
      'authentication(',
      'connect(',
      'bind(',
      'bind_s(',
      'connection(',
      'pdo(',
      'wifi.begin(',
    ],
    kind: 'password',
    requirement: 'non-word',
    pattern:
      /(?:[Aa]uth ?=? ?|\.login|bind(?:_s)?|Credentials?|Authentication|[Cc]onnect(?:ion)?|PDO|WiFi\.begin)\((?:[\w.$]{1,40}, ?|["'][^"'\n]{1,200}["'], ?){1,2}["']([^"'\n]{1,200})(?=["'][,).])/g,
  },
  // The arguments "root", "password" in any function call
  {
    prefilters: ["root',", 'root",', "admin',", 'admin",'],
    kind: 'password',
    requirement: 'non-word',
    pattern:
      /["'](?:root|admin)["'], ?["'](?=[a-z\d]{0,40}[A-Z!@#%^*]|[a-z]{0,40}\d{3})([\w!@#%^*+]{6,80})(?=["'][,)])/g,
  },
  // root/password, as written in notes
  {
    prefilters: ['root/', 'admin/'],
    kind: 'password',
    requirement: 'non-word',
    pattern: /(?<![!-9;-~])(?:root|admin)\/(?=\w{0,40}[!@#%^*]|[A-Za-z]{0,40}\d{3})([\w!@#%^*+]{6,80})(?![!-~])/g,
  },
  {
    prefilters: ['add-mask::'],
    kind: 'secret',
    requirement: 'non-word',
    pattern: /::add-mask::([\w!@#%^*+/=.-]{6,400})/g,
  },
  {
    prefilters: ['jwt.', 'hmac('],
    kind: 'secret',
    requirement: 'min-length',
    pattern:
      /(?:jwt\.(?:sign|verify|encode|decode)|createHmac)\((?:[\w.]{1,40}|\{[^{}\n]{0,200}\}|["']\w{1,10}["']), ?["']([^"'\n]{1,200})(?=["'][,)])/g,
  },
  // Bundler's credentials for a gem host, and SNMP communities
  {
    prefilters: ['bundle_', 'community '],
    kind: 'password',
    requirement: 'non-word',
    pattern:
      /(?:BUNDLE_[A-Z\d_]{1,80}__(?:COM|ORG|IO|NET)[:=] ?"?|(?:snmp-server |r[ow])community )([\w:@!#-]{6,200})/g,
  },
  // The secret beside an AWS key id, as in the console's CSV
  {
    prefilters: ['akia', 'asia'],
    kind: 'aws-key',
    requirement: 'random',
    pattern: /A[KS]IA[A-Z\d]{16}["']?[,:\s]{1,4}(?:\S{1,30}\t)?["']?([A-Za-z\d+/]{40})(?![\w+/])/g,
  },
  // The private members of a JSON Web Key
  {
    prefilters: ['kty'],
    kind: 'private-key',
    requirement: 'high-entropy',
    pattern: /"(?:d|p|q|dp|dq|qi|k)\\{0,3}": ?\\{0,3}"([\w-]{32,})(?=\\{0,3}")/g,
  },
]

/** Finds secrets that are identified by their position in a known format. */
export const formatRules = FORMATS.map(({ prefilters, kind, requirement, pattern }): RedactionRule => {
  const searchPattern = new RegExp(rewriteOpenQuantifiers(pattern.source), pattern.flags)
  const find: Finder = (text, spans) => {
    forEachMatch(searchPattern, text, ({ index, 0: matchText, 1: secret = '' }) => {
      const end = index + matchText.length
      const start = end - secret.length
      if (isSecretLiteral(secret, requirement, isShellQuoted(text, { start, text: secret })))
        spans.push({ start, end, kind })
    })
  }
  return { prefilters, find }
})
