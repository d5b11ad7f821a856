/** One file operation of a patch in the `*** Begin Patch` format. */
export interface PatchOperation {
  type: 'add' | 'update' | 'delete'
  path: string
  /** The new path of a file that an update moves. */
  destination?: string
  /** The lines that the operation adds, without their `+`. */
  addedLines: string[]
}

/** The format trims Unicode `White_Space`. `String.trim` differs: it keeps U+0085 and removes U+FEFF. */
const TRAILING_WHITESPACE = /(?<!\p{White_Space})\p{White_Space}+$/u
const HERE_DOCUMENT_START = /^\p{White_Space}*<<['"]?EOF/u
const HEADER = /^(\p{White_Space}*)\*\*\* (Add File|Update File|Delete File|Move to): (.*)$/su
const OPERATION_TYPES: Record<string, PatchOperation['type']> = {
  'Add File': 'add',
  'Update File': 'update',
  'Delete File': 'delete',
}

/**
 * The operations of `patch`, in order. For a valid patch they are exactly those that the host applies. The text is not
 * validated: a malformed patch changes nothing, so reporting its headers is safe. The begin and end markers are
 * therefore skipped like context lines.
 */
export function parsePatch(patch: string): PatchOperation[] {
  const operations: PatchOperation[] = []
  const lines = patch.replace(TRAILING_WHITESPACE, '').split('\n')
  // The last line of a here-document wrapper only has to end in `EOF`, so it could look like a header.
  if (HERE_DOCUMENT_START.test(patch)) lines.pop()
  for (const line of lines) {
    const operation = operations.at(-1)
    const [, indentation, keyword = '', rest = ''] = HEADER.exec(line) ?? []
    const path = rest.replace(TRAILING_WHITESPACE, '')
    // Inside an update, an indented header is a context line.
    if (path === '' || (indentation !== '' && operation?.type === 'update')) {
      if (line.startsWith('+')) operation?.addedLines.push(line.slice(1).replace(/\r\r?$/, ''))
      continue
    }
    const type = OPERATION_TYPES[keyword]
    if (type) operations.push({ type, path, addedLines: [] })
    else if (operation?.type === 'update') operation.destination ??= path
  }
  return operations
}
