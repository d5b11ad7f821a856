import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { getErrorMessage } from '../../util/text.ts'
import { GATEWAY_KEY_PREFIX } from '../constants.ts'

const VENDOR_GATEWAY = 'https://govern.agenticcontrolplane.com'
const VENDOR_CONSOLE = 'https://cloud.agenticcontrolplane.com'

export interface ConnectionSettings {
  governBase?: string | undefined
  consoleBase?: string | undefined
  token?: string | undefined
}

/** The gateway's address and the key for it. */
export interface Connection {
  base: string
  consoleBase: string
  key: string
  /** Where the key came from, for messages. */
  keySource: string
  /** Why no request can be sent. A typo must not disable a gateway that was meant to govern. */
  error: string | undefined
}

export function getAcpHome(): string {
  return join(homedir(), '.acp')
}

function findKey({ token }: ConnectionSettings): { key: string; keySource: string; error?: string } | undefined {
  // An empty `token` disables the gateway, whatever the environment and the files hold.
  if (token !== undefined) return token.trim() ? { key: token.trim(), keySource: 'the token setting' } : undefined
  const environmentKey = process.env.ACP_BEARER_TOKEN?.trim()
  if (environmentKey) return { key: environmentKey, keySource: 'ACP_BEARER_TOKEN' }
  for (const name of ['credentials', 'proxy-key']) {
    const keySource = `~/.acp/${name}`
    try {
      const key = readFileSync(join(getAcpHome(), name), 'utf8').trim()
      if (key) return { key, keySource }
    } catch (error) {
      const isMissing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')
      if (!isMissing) return { key: '', keySource, error: `${keySource} cannot be read: ${getErrorMessage(error)}` }
    }
  }
  return undefined
}

function validateConnection(base: string, key: string, keySource: string): string | undefined {
  if (!/^[\w.~+/=:-]+$/.test(key)) return `${keySource} must hold the bare key and nothing else, as UTF-8 text`
  if (!/^https?:$/.test(URL.parse(base)?.protocol ?? ''))
    return `the gateway address "${base}" must start with http:// or https://`
  if (key.startsWith(GATEWAY_KEY_PREFIX) && URL.parse(base)?.hostname === new URL(VENDOR_GATEWAY).hostname) {
    return `${keySource} holds a key of a self-hosted gateway; set governBase or ACP_GOVERN_BASE to that gateway's address`
  }
  return undefined
}

function trimTrailingSlashes(address: string): string {
  return address.trim().replace(/\/+$/, '')
}

/** The gateway that the settings, the environment and the credential files describe. Undefined when there is no key. */
export function findConnection(settings: ConnectionSettings): Connection | undefined {
  const credential = findKey(settings)
  if (!credential) return undefined
  const { key, keySource } = credential
  const base = trimTrailingSlashes(
    settings.governBase ?? (process.env.ACP_GOVERN_BASE || process.env.ACP_API_BASE || VENDOR_GATEWAY),
  )
  const defaultConsole = key.startsWith(GATEWAY_KEY_PREFIX) ? base : VENDOR_CONSOLE
  const consoleBase = trimTrailingSlashes(settings.consoleBase ?? defaultConsole)
  return { base, consoleBase, key, keySource, error: credential.error ?? validateConnection(base, key, keySource) }
}
