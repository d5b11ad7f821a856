import { parseDocument } from 'yaml'
import type { LoaderRow } from './types.ts'

/** The host evaluates `!!js` expressions. As an object, one fails validation, and is never mistaken for text. */
const JS_EXPRESSION_TAG = { tag: 'tag:yaml.org,2002:js', resolve: (expression: string) => ({ expression }) }

/** Returns the patches in a `cordis.patch.yml`. The host itself reports a file that is malformed. */
export function parsePatchFile(text: string): LoaderRow[] {
  const patches: unknown = parseDocument(text, { customTags: [JS_EXPRESSION_TAG] }).toJS()
  return Array.isArray(patches) ? patches.map((patch) => Object(patch) as LoaderRow) : []
}
