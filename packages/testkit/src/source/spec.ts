import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import parsePackageArgument from 'npm-package-arg'
import type { Source } from '../model/request.ts'
import { Refusal } from '../model/stage.ts'

function rejectCredentials(input: string): void {
  const url = URL.parse(input.replace(/^git\+/, ''))
  if (url?.host && (url.password || url.search || (url.username && url.protocol !== 'ssh:'))) {
    throw new Refusal(
      `The URL on ${url.host} contains credentials or a query, which would be written to the report. Use a credential helper or .npmrc.`,
    )
  }
}

/** Parses a source from a flag or a scenario. Paths are relative to `baseDirectory`. */
export function parseSource(input: string, baseDirectory: string): Source {
  rejectCredentials(input)
  const path = resolve(baseDirectory, input.replace(/^file:(?:\/\/)?/, ''))
  const source = existsSync(path) ? parseLocalSource(input, path) : parseRemoteSource(input)
  if (source) return source
  throw new Refusal(
    `${path} does not exist. A source is a directory, a tarball, name@version, or a git URL with #commit.`,
  )
}

function parseLocalSource(input: string, location: string): Source {
  if (statSync(location).isDirectory()) {
    if (existsSync(resolve(location, 'package.json')))
      return { input, kind: 'local-directory', location, mutable: false }
    throw new Refusal(`${location} has no package.json. Pass the directory of the plugin's package.`)
  }
  if (/\.(?:tgz|tar\.gz|tar)$/i.test(location)) return { input, kind: 'tarball', location, mutable: false }
  throw new Refusal(`${location} is neither a directory nor a tarball. To pass a scenario file, use --config.`)
}

function parseRemoteSource(input: string): Source | undefined {
  // The fragment is parsed separately, because pnpm's `#commit&path:…` is not npm's syntax.
  const [address = '', fragment] = input.replace(/^npm:/, '').split('#')
  let spec: parsePackageArgument.Result
  try {
    spec = parsePackageArgument(address)
  } catch {
    // The caller reports an invalid spec as a path that does not exist.
    return undefined
  }
  if (spec.registry && spec.name) return { input, kind: 'npm', location: address, mutable: spec.type !== 'version' }
  if (spec.type === 'remote' && fragment === undefined && !address.endsWith('.git'))
    return { input, kind: 'tarball', location: input, mutable: true }
  // Without a fragment, `a/b` is more likely a mistyped path than a GitHub repository.
  const isUrl = address.includes(':')
  if (spec.type !== 'remote' && !(spec.type === 'git' && (isUrl || fragment !== undefined))) return undefined
  const { hosted, fetchSpec } = spec
  const location = hosted && !fetchSpec ? `https://${hosted.domain}/${hosted.user}/${hosted.project}` : address
  return { input, kind: 'git', location: location.replace(/^git\+/, ''), ...parseGitFragment(fragment) }
}

function parseGitFragment(fragment = '') {
  const parts = fragment.split('&')
  const ref = parts.find((part) => part && !part.startsWith('path:')) ?? 'HEAD'
  const subdirectory = parts.find((part) => part.startsWith('path:'))?.replace(/^path:\/?/, '') ?? ''
  if (ref.startsWith('-') || subdirectory.split('/').includes('..'))
    throw new Refusal(`"#${fragment}" is not a commit with an optional &path:<directory>.`)
  return { ref, subdirectory, mutable: !/^[0-9a-f]{40}$/i.test(ref) }
}
