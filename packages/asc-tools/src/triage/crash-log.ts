export interface CrashSignature {
  exception: string | undefined
  /** The top frames of the crashed stack, without addresses and offsets. */
  frames: string[]
}

interface Frame {
  image: string
  symbol: string
}

const TOP_FRAME_COUNT = 3
const MAX_STACK_FRAMES = 200
const MAX_LINE_CHARS = 400
/** System images that are at the top of every crash, whatever its cause. */
const RUNTIME_IMAGE_PATTERN = /^(?:lib(?:system|swift|objc|dispatch|c\+\+|dyld)|CoreFoundation$|dyld$)/
/** Entry points, and compiler-generated symbols that differ between builds. */
const GENERATED_SYMBOL_PATTERN =
  /^(?:main$|start$|.*\$main\(\)$|partial apply for |(?:reabstraction )?thunk |protocol witness for |@objc )/
/** Captures the file name of a "Binary Images" entry inside the app bundle. */
const BUNDLED_IMAGE_PATTERN = /\.app\/(?:.*\/)?(.+)/g

function parseFrame(line: string): Frame | undefined {
  const text = /^\d+\s+(\S.*)$/.exec(line.slice(0, MAX_LINE_CHARS).trim())?.[1]
  if (!text) return undefined
  const [, image = '', location = ''] = /^(.+?)\s+0x[\da-f]+\s+(.*)$/i.exec(text) ?? /^(\S+)\s+(.*)$/.exec(text) ?? []
  // In an unsymbolicated log, only the offset into the image identifies the location.
  const offset = /^0x[\da-f]+ (\+ \d+)/i.exec(location)?.[1]
  return { image, symbol: offset ?? location.replace(/^specialized | \+ \d+.*$| \([^()]*:\d+\).*$/g, '') }
}

function parseStack(lines: readonly string[], heading: RegExp): Frame[] {
  const headingIndex = lines.findIndex((line) => heading.test(line))
  const frames = headingIndex < 0 ? [] : lines.slice(headingIndex + 1, headingIndex + MAX_STACK_FRAMES).map(parseFrame)
  const endIndex = frames.indexOf(undefined)
  return (endIndex < 0 ? frames : frames.slice(0, endIndex)).filter((frame) => frame !== undefined)
}

/** Parses Apple's text crash report. Prefers frames of the app and its frameworks, then frames outside the runtime. */
export function parseCrashSignature(log: string): CrashSignature | undefined {
  const lines = log.split(/\r?\n/)
  const getField = (name: string) =>
    lines
      .find((line) => line.startsWith(`${name}:`))
      ?.slice(name.length + 1, MAX_LINE_CHARS)
      .trim()
  const exceptionStack = parseStack(lines, /^Last Exception Backtrace:/)
  const stack = exceptionStack.length > 0 ? exceptionStack : parseStack(lines, /^Thread \d+ Crashed:/)
  const bundledImages = [...log.matchAll(BUNDLED_IMAGE_PATTERN)].map(([, name]) => name?.trim())
  const appImages = new Set([getField('Process')?.replace(/ ?\[\d+\]$/, ''), ...bundledImages])
  const appFrames = stack.filter(({ image, symbol }) => appImages.has(image) && !GENERATED_SYMBOL_PATTERN.test(symbol))
  const nonRuntimeFrames = stack.filter(({ image }) => !RUNTIME_IMAGE_PATTERN.test(image))
  const frames = [appFrames, nonRuntimeFrames, stack]
    .find((candidates) => candidates.length > 0)
    ?.slice(0, TOP_FRAME_COUNT)
    .map(({ image, symbol }) => `${image} ${symbol}`)
  return frames && { exception: getField('Exception Type'), frames }
}
