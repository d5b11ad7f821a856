import { NEXT_LINE } from './lines.ts'
import { getMatchEnd, matchPattern } from './scan.ts'
import { QUOTE } from './values.ts'

/** The syntactic relation between a name and its value. */
export type SeparatorKind = 'assignment' | 'field' | 'argument' | 'space'

const SPACES = String.raw`[ \t]{0,80}`
const BEFORE_LITERAL = String.raw`(?=(?:[bruBRL@]|u8)?(?:${QUOTE}|\x60))`
const WRAPPER = String.raw`(?:(?:new )?(?:Secret\w{0,12}|String|Buffer|\[\]byte|Some|bytes|str|aws\.String|ConvertTo-SecureString)(?:(?:\.|::)(?:from|new))?[( ]${BEFORE_LITERAL})?`
/** An ANSI colour code, or a YAML anchor or tag. */
const DECORATION = String.raw`(?:\x1b\[[\d;]{0,12}m|(?<=: )(?:&[\w-]{1,40}|!!\w{1,8}|!unsafe) )?`
const TYPE = String.raw`(?:\??: ?[\w&'[\]<>|?. ]{1,40}?| string| As String|\[\d{0,4}\]| \{ get; (?:set; )?\})`
const OTHER_FIELD = String.raw`(?:${QUOTE}?(?![Nn]ame|[Kk]ey|[Vv]alue)[A-Za-z_]{2,24}${QUOTE}? {0,20}[:=] ?(?:"[^"\n]{0,120}"|[\w()]{1,20}),?(?:${NEXT_LINE}| ?))`

/** Tried in order at the end of a name. Each pattern ends where the value starts. */
const SEPARATORS: readonly (readonly [SeparatorKind, string])[] = [
  // name: API_KEY ⏎ value: …   <add key="Password" value="…">   variable "password" { default = … }
  [
    'field',
    String.raw`(?!\r?\n(?<== \S{1,120}\r?\n))${QUOTE}?(?:,|:? ?\{|:(?=\r?\n))?(?:${NEXT_LINE}| {0,4})${OTHER_FIELD}{0,4}${QUOTE}?(?:(?:Parameter|Output|android:)?[Vv]alue|default(?:Value)?|content)${QUOTE}? {0,20}[:=] {0,4}`,
  ],
  // A field of a multipart form, and a header as Go prints it: map[X-Api-Key:[…]]
  ['field', String.raw`"(?<=; name="\w{1,40}")(?:${NEXT_LINE}){2}|:\[(?=[\w +/=-]{8,400}\])`],
  // ${PASSWORD:-…}
  ['field', String.raw`(?<=\$\{\w{1,80}):?[-=]`],
  // password: string = "…"   password == "…"   env.PASSWORD ?? "…"
  [
    'assignment',
    String.raw`(?:${TYPE} ?=|${QUOTE}?[\])]? ?(?:[=!]==?|\|\||\?\?|\?:|or(?= ))) ?${WRAPPER}${BEFORE_LITERAL}`,
  ],
  // const password = ⏎ "…"
  ['assignment', String.raw`${QUOTE}? ?[=:](?: [(\\])?${NEXT_LINE}${BEFORE_LITERAL}(?!\S{1,200}?["'] ?:)`],
  // password = …   "password": …   ['password'] => …   **Password:** …
  [
    'assignment',
    String.raw`(?:${QUOTE}|&quot;|\x60|\*\*)?\]?${SPACES}(?:=>|:=|\?=|<-|=(?![=~])|:(?![:/])(?:\*\*(?= ))?|）?：|%3[Dd])${SPACES}${DECORATION}${WRAPPER}`,
  ],
  // setenv("PASSWORD", "…")   ["--password", "…"]   setPassword("…")
  ['argument', String.raw`(?:${QUOTE},(?:${NEXT_LINE}| ?)(?:default=)?|\()${BEFORE_LITERAL}`],
  // - --password ⏎ - …
  ['argument', String.raw`(?<=- "?--[\w-]{1,60})"?${NEXT_LINE}- `],
  // --name /db/password --value …
  ['field', ' --value[ =]'],
  // password for root: …   Unseal Key 1: …
  ['space', String.raw`(?: (?:is|for|of|\d|\()[^\n:=]{0,60}): {1,8}(?=\S{6,200}(?:\r?\n|$))`],
  // --password …   the password is …   | password | … |
  [
    'space',
    String.raw`(?: (?:for \S{1,60} )?(?:is|was|(?:set |changed |reset )?to)(?: now)?:? | [057-9] | \(ConvertTo-SecureString |${SPACES}[|│] {1,40}|[ \t]{1,80}(?:\\\r?\n {0,40})?)`,
  ],
]

const ATTRIBUTES = String.raw`(?: (?![\w:]{0,12}[Vv]alue=|content=)[\w:]{1,20}="[^"\n]{0,200}"){0,3}`
const BETWEEN_TAGS = `(?:${NEXT_LINE}| {0,4})`
const ELEMENT_SEPARATORS = [
  // <key>Password</key><string>…   <property name="password"><value>…
  String.raw`(?:</[\w-]{0,20}(?:[Kk]ey|[Nn]ame)|["']${ATTRIBUTES})>${BETWEEN_TAGS}(?:<description>[^<]{0,300}</description>${BETWEEN_TAGS})?<(?:string|data|[\w-]{0,20}[Vv]alue)>`,
  // <password>…</password>   <entry key="password">…</entry>
  String.raw`(?<=[<"'][\w:.-]{1,120})["']?${ATTRIBUTES}>(?:<!\[CDATA\[(?=[^\]\n]{1,500}\]\]>)|(?=[^<\n]{1,4000}</)|${NEXT_LINE}(?=[^<\s]{1,4000}${NEXT_LINE}</))`,
]

// Fast paths: most separators are plain assignments, and most names are not inside a tag.
const PLAIN_ASSIGNMENT = /(?:(?<!\{\w{1,80})=|: )(?=\[REDACTED:|[\w+/@#.-]{1,400}\r?(?:\n|$))/y
const IN_TAG = /<\/|["']?(?:>| [\w:]{1,20}=")/y

const ELEMENT_SEPARATOR = new RegExp(ELEMENT_SEPARATORS.join('|'), 'y')
const ANY_SEPARATOR = new RegExp(SEPARATORS.map(([, source]) => `(${source})`).join('|'), 'y')

/** Reads the separator that starts at `position`, the end of a name. */
export function readSeparator(
  text: string,
  position: number,
): { separatorKind: SeparatorKind; text: string } | undefined {
  const plainMatch = matchPattern(PLAIN_ASSIGNMENT, text, position)
  if (plainMatch) return { separatorKind: 'assignment', text: plainMatch[0] }
  const elementMatch = getMatchEnd(IN_TAG, text, position) >= 0 && matchPattern(ELEMENT_SEPARATOR, text, position)
  if (elementMatch) return { separatorKind: 'field', text: elementMatch[0] }
  const match = matchPattern(ANY_SEPARATOR, text, position)
  const separatorKind = match && SEPARATORS[match.indexOf(match[0], 1) - 1]?.[0]
  return separatorKind ? { separatorKind, text: match[0] } : undefined
}
