import { type ByteRange, readRange, statEntry } from '../files/file-state.ts'
import { type GitContext, runGit } from './run.ts'

const MAX_HEADER_BYTES = 128

/** Writes blobs to the new file `outputPath`, with one run of git. Returns where each is; a missing blob has no range. */
export async function exportBlobs(
  context: GitContext,
  objectIds: readonly string[],
  outputPath: string,
): Promise<Map<string, ByteRange>> {
  await runGit(context, 'cat-file', ['--batch'], { input: `${objectIds.join('\n')}\n`, outputPath })
  const ranges = new Map<string, ByteRange>()
  const totalBytes = statEntry(outputPath)?.size ?? 0
  for (let offset = 0; offset < totalBytes;) {
    const [header = ''] = readRange({ path: outputPath, offset, size: MAX_HEADER_BYTES })
      .toString('latin1')
      .split('\n', 1)
    const [objectId = '', , size] = header.split(' ')
    offset += header.length + 1
    if (size === undefined) continue
    ranges.set(objectId, { path: outputPath, offset, size: Number(size) })
    offset += Number(size) + 1
  }
  return ranges
}
