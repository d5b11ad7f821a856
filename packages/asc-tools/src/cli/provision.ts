import { createHash, randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { chmod, mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { getErrorMessage } from '@dsh-reins/core/base'
import type { Config } from '../config.ts'
import { FailureError, throwFailure, type Failure } from './failure.ts'
import { createTemporaryPrefix } from './temporary-path.ts'
import { getCachedBinaryPath } from './locate.ts'
import { RECOMMENDED_VERSION } from './version.ts'

const ASSET_SUFFIXES: Record<string, string> = {
  'darwin-arm64': 'macOS_arm64',
  'darwin-x64': 'macOS_amd64',
  'linux-arm64': 'linux_arm64',
  'linux-x64': 'linux_amd64',
  'win32-arm64': 'windows_arm64.exe',
  'win32-x64': 'windows_amd64.exe',
}
/** From the makers' Homebrew formula (rorkai/homebrew-tap). Other platforms use the release's checksum file. */
const PINNED_DIGESTS: Record<string, string> = {
  'darwin-arm64': 'f695942325f41221a0d43108027638b2887ca93ca6f80c378900e69ff8d809f2',
  'darwin-x64': 'cc7f59981304ff307a39aba7b347626a073fd245aa7c50d2c21ce0ba2c9275cc',
}
const MAX_BINARY_BYTES = 512 * 1024 * 1024
const MANUAL_INSTALL_HINT = 'Install asc manually, or point `releasesUrl` at a mirror.'

async function fetchOrFail(url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal })
  if (!response.ok) throwFailure('network', `${url} returned HTTP ${response.status}.`, MANUAL_INSTALL_HINT)
  return response
}

async function fetchPublishedDigest(releaseUrl: string, asset: string, signal: AbortSignal): Promise<string> {
  const checksumFile = await (
    await fetchOrFail(`${releaseUrl}/asc_${RECOMMENDED_VERSION}_checksums.txt`, signal)
  ).text()
  const rows = checksumFile.split('\n').map((line) => line.trim().split(/\s+\*?/))
  const digest = rows.find(([, name]) => name === asset)?.[0]
  return (
    digest?.toLowerCase() ?? throwFailure('parse', `The release lists no checksum for ${asset}.`, MANUAL_INSTALL_HINT)
  )
}

async function downloadFile(url: string, file: string, signal: AbortSignal): Promise<string> {
  const { body } = await fetchOrFail(url, signal)
  const hash = createHash('sha256')
  async function* hashChunks() {
    let byteCount = 0
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      byteCount += chunk.length
      if (byteCount > MAX_BINARY_BYTES)
        throwFailure('parse', `${url} exceeds the limit of ${MAX_BINARY_BYTES} bytes.`, MANUAL_INSTALL_HINT)
      hash.update(chunk)
      yield chunk
    }
  }
  await pipeline(hashChunks, createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }), { signal })
  return hash.digest('hex')
}

/** The file becomes executable and is moved to `path` only if its digest matches. */
async function installVerified(url: string, expected: string, path: string, signal: AbortSignal): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  const temporaryPath = (await createTemporaryPrefix(dirname(path), 'partial')) + randomUUID()
  try {
    const sha256 = await downloadFile(url, temporaryPath, signal)
    if (sha256 !== expected) {
      throwFailure(
        'parse',
        `The download's SHA-256 is ${sha256}, not ${expected}, so it was deleted.`,
        MANUAL_INSTALL_HINT,
      )
    }
    await chmod(temporaryPath, 0o755)
    await rename(temporaryPath, path)
  } finally {
    await rm(temporaryPath, { force: true })
  }
}

function classifyInstallError(error: unknown, releaseUrl: string, cancelSignal: AbortSignal): Failure {
  // fetch wraps a socket's error, so a bare system error is the file system's.
  if (error instanceof Error && 'syscall' in error) {
    const hint = 'Free some space, or point `cacheDir` at a directory that can be written.'
    return { errorClass: 'disk', message: `asc could not be saved: ${error.message}.`, hint }
  }
  const message = `asc could not be installed from ${releaseUrl}: ${getErrorMessage((error instanceof Error && error.cause) || error)}.`
  return { errorClass: cancelSignal.aborted ? 'cancelled' : 'network', message, hint: MANUAL_INSTALL_HINT }
}

/** Installs the pinned release in the cache. */
export async function provisionBinary(
  config: Config,
  cancelSignal: AbortSignal,
  platform = `${process.platform}-${process.arch}`,
): Promise<{ path: string; version: string; sha256: string }> {
  if (!ASSET_SUFFIXES[platform])
    throwFailure('usage', `asc has no release for ${platform}.`, 'Build it from source and set `ascPath`.')
  const asset = `asc_${RECOMMENDED_VERSION}_${ASSET_SUFFIXES[platform]}`
  const releaseUrl = `${config.releasesUrl}/download/${RECOMMENDED_VERSION}`
  const path = getCachedBinaryPath(config)
  const signal = AbortSignal.any([cancelSignal, AbortSignal.timeout(config.longTimeoutMs)])
  try {
    const sha256 = PINNED_DIGESTS[platform] ?? (await fetchPublishedDigest(releaseUrl, asset, signal))
    await installVerified(`${releaseUrl}/${asset}`, sha256, path, signal)
    return { path, version: RECOMMENDED_VERSION, sha256 }
  } catch (error) {
    throw error instanceof FailureError
      ? error
      : new FailureError(classifyInstallError(error, releaseUrl, cancelSignal))
  }
}
