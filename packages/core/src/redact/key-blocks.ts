import type { RedactionRule } from './prefilter.ts'
import { isRandomText, getWordRatio } from './randomness.ts'
import { forEachMatch, matchPattern } from './scan.ts'
import type { Span } from './spans.ts'

/** How private keys start in base64: PKCS #1, PKCS #8 (RSA, EC, Ed25519), PKCS #12, SEC 1, OpenSSH and JKS. */
export const KEY_START =
  'MII[A-Za-z\\d+/]{2}[AQgw]IBA(?:zCC|AK[BC]|DANBgkqhkiG)|MI[GH][A-Za-z\\d+/]AgEAMB[AM]GByqGSM49|M[EH][A-Za-z]CAQ(?:EEI|AwEwYHKoZIzj0)|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE|/u3\\+7QAAAAI'

const MARKER = /(BEGIN|END) (?:[A-Z\d]{1,12} ){0,3}(?:PRIVATE KEY(?: BLOCK)?|Static key V1) ?-{4,5}|Private-Lines: \d+/g
const LINE_BREAK = /\r?\n|(?:\\{1,4}r)?\\{1,4}n|&#10;|-{4,5} ?(?=END|BEGIN)/g
// An escape such as `\t` is a match of its own, so that its letter is not read as base64. JSON encoders may escape `/`.
const BASE64 = /\\(?:u[\da-f]{4}|[\\bfrt])|[A-Za-z\d+/=](?:[A-Za-z\d+/=]{0,4096}\\\/){0,64}[A-Za-z\d+/=]*/g
const HEADER = /(?:Proc-Type|DEK-Info|Version|Comment|Charset|Hash): /
const PATH = /^\/?(?:[a-z]{3,40}\/){2}|^\/(?:bin|sbin|tmp|usr|opt|var|home|etc)\//
const KIND = 'private-key'
/** The number of consecutive lines without key material, such as headers, that a block may contain. */
const MAX_GAP_LINES = 4
const MAX_LOOKBEHIND_CHARS = 65_536

type Range = readonly [start: number, end: number]

function isKeyMaterial(word: string): boolean {
  return (
    word.length >= 16 &&
    !PATH.test(word) &&
    !/=[^=]/.test(word) &&
    getWordRatio(word) < (word.length >= 60 ? 0.75 : 0.6)
  )
}

/** Whether `word` is the short last line of a key or its PGP checksum, and not a one-word command. */
function isKeyTail(word: string): boolean {
  if (word.length > 80 || PATH.test(word) || /^\/?[a-z]+(?:\/[a-z]+)*\d?$|^\d+$|.=[^=]/.test(word)) return false
  return /^=|=$/.test(word) || (word.length >= 2 && (isRandomText(word) || word.length % 4 === 0))
}

/** Returns spans for the key material on one line, ignoring quotes, line numbers and diff markers. */
function findKeyMaterial(text: string, [start, end]: Range, followsMaterial: boolean): Span[] {
  const line = text.slice(start, end)
  const spans: Span[] = []
  if (HEADER.test(line)) return spans
  forEachMatch(BASE64, line, ({ index, 0: matchText }) => {
    if (matchText.startsWith('\\')) return
    const hasDiffMarker = index === 0 && matchText.startsWith('+') && matchText.length % 2 === 1
    const word = hasDiffMarker ? matchText.slice(1) : matchText
    const wordEnd = index + matchText.length
    const suffix = line.slice(wordEnd, wordEnd + 24)
    // A word followed by one of these characters is part of a file name in grep's output.
    if (/^[.:_-][\w-]/.test(suffix)) return
    const isAlone =
      spans.length > 0 || /(?:^|\\t|[:\t→|"'`#>*+-])[ \t]*$/.test(line.slice(Math.max(0, index - 40), index))
    const mayBeTail = (followsMaterial || spans.length > 0) && isAlone && /^[\s"'`+,;\\]*$/.test(suffix)
    if (isKeyMaterial(word) || (mayBeTail && isKeyTail(word)))
      spans.push({ start: start + wordEnd - word.length, end: start + wordEnd, kind: KIND })
  })
  return spans
}

/** Yields the range of each line from `position` up to the next BEGIN or END marker. */
function* iterateBlockLines(text: string, position: number): Generator<Range> {
  for (let start = position; start < text.length;) {
    const lineBreak = matchPattern(LINE_BREAK, text, start)
    yield [start, lineBreak?.index ?? text.length]
    if (!lineBreak || lineBreak[0].startsWith('-')) return
    start = lineBreak.index + lineBreak[0].length
  }
}

/** Adds spans for the key that starts at `position`. Returns the index at which the search stopped. */
export function findKeyBody(text: string, position: number, spans: Span[]): number {
  let gapLineCount = 0
  let searchEnd = position
  let hasMaterial = false
  for (const line of iterateBlockLines(text, position)) {
    searchEnd = line[1]
    if (text.slice(...line).includes('Private-MAC')) break
    const lineSpans = findKeyMaterial(text, line, hasMaterial && gapLineCount <= 1)
    for (const span of lineSpans) spans.push(span)
    hasMaterial ||= lineSpans.length > 0
    gapLineCount = lineSpans.length > 0 ? 0 : gapLineCount + 1
    if (gapLineCount > (hasMaterial ? 2 : MAX_GAP_LINES + 1)) break
  }
  return searchEnd
}

/** Adds spans for a key whose BEGIN marker is missing, searching backwards from its END marker. */
function findTruncatedKey(text: string, [regionStart, regionEnd]: Range, spans: Span[]): void {
  const region = text.slice(regionStart, regionEnd)
  const lines: Range[] = []
  let start = 0
  forEachMatch(LINE_BREAK, region, ({ index, 0: lineBreak }) => {
    lines.push([regionStart + start, regionStart + index])
    start = index + lineBreak.length
  })
  lines.push([regionStart + start, regionEnd])
  let gapLineCount = 0
  for (const [distance, line] of lines.reverse().entries()) {
    const lineSpans = findKeyMaterial(text, line, distance <= 2 || line[0] === 0)
    for (const span of lineSpans) spans.push(span)
    gapLineCount = lineSpans.length > 0 ? 0 : gapLineCount + 1
    if (gapLineCount > 2 || text.slice(...line).includes('-----')) return
  }
}

/** Finds the base64 of private keys. Other text between the markers is kept, so a fake block cannot hide a command. */
export const keyBlockRule: RedactionRule = {
  prefilters: ['key--', 'key ---', 'key block', 'key v1', 'private-lines'],
  find(text, spans) {
    let searchedEnd = 0
    forEachMatch(MARKER, text, ({ index, 0: marker, 1: markerType }) => {
      const end = index + marker.length
      if (markerType !== 'END') return (searchedEnd = findKeyBody(text, end, spans))
      const markerStart = index - (/-{0,5} ?$/.exec(text.slice(Math.max(0, index - 6), index))?.[0].length ?? 0)
      if (markerStart > searchedEnd)
        findTruncatedKey(text, [Math.max(searchedEnd, markerStart - MAX_LOOKBEHIND_CHARS), markerStart], spans)
      return (searchedEnd = end)
    })
  },
}
