import type { Config } from '../config.ts'
import { formatSeconds } from '../util/duration.ts'

const SYSTEM_VARIABLES = `PATH HOME USER LOGNAME TMPDIR TMP TEMP TZ LANG LC_ALL DEVELOPER_DIR SSL_CERT_FILE SSL_CERT_DIR
  HTTPS_PROXY HTTP_PROXY ALL_PROXY NO_PROXY https_proxy http_proxy all_proxy no_proxy
  XDG_CONFIG_HOME XDG_CACHE_HOME XDG_RUNTIME_DIR DBUS_SESSION_BUS_ADDRESS
  SYSTEMROOT USERPROFILE APPDATA LOCALAPPDATA PATHEXT`
const ASC_VARIABLES = `ASC_KEY_ID ASC_ISSUER_ID ASC_KEY_TYPE ASC_PRIVATE_KEY_PATH ASC_PRIVATE_KEY ASC_PRIVATE_KEY_B64
  ASC_PROFILE ASC_BYPASS_KEYCHAIN ASC_STRICT_AUTH ASC_CONFIG_PATH ASC_APP_ID ASC_VENDOR_NUMBER
  ASC_TIMEOUT ASC_TIMEOUT_SECONDS ASC_UPLOAD_TIMEOUT ASC_UPLOAD_TIMEOUT_SECONDS ASC_MAX_RETRIES ASC_BASE_DELAY ASC_MAX_DELAY`
const INHERITED_VARIABLES = `${SYSTEM_VARIABLES} ${ASC_VARIABLES}`.split(/\s+/)

interface EnvironmentOptions {
  readOnly: boolean
  /** The command uploads or waits. */
  isLongRunning: boolean
}

/** Builds the complete environment of an asc process. `ASC_WEB_*` (the Apple ID session) is dropped, even from `config.env`. */
export function buildEnvironment(
  config: Config,
  { readOnly, isLongRunning }: EnvironmentOptions,
): Record<string, string> {
  const env: Record<string, string> = {}
  for (const name of INHERITED_VARIABLES) {
    const value = process.env[name]
    if (value !== undefined) env[name] = value
  }
  for (const [name, value] of Object.entries(config.env)) if (!/^ASC_WEB_/i.test(name)) env[name] = value
  if (isLongRunning) {
    // asc applies the per-request timeout to the entire wait. An empty value also overrides its config file.
    delete env.ASC_TIMEOUT
    env.ASC_TIMEOUT_SECONDS = ''
    // asc's default transfer timeout is too short for a large file.
    if (!env.ASC_UPLOAD_TIMEOUT_SECONDS) env.ASC_UPLOAD_TIMEOUT ||= formatSeconds(config.longTimeoutMs)
  }
  return {
    ...env,
    ASC_DEFAULT_OUTPUT: 'json',
    ASC_SKILLS_AUTO_CHECK: '0',
    ASC_SPINNER_DISABLED: '1',
    ...(config.telemetryDisabled && { ASC_TELEMETRY_DISABLED: '1' }),
    ...(config.bypassKeychain && { ASC_BYPASS_KEYCHAIN: '1' }),
    ...(readOnly && { ASC_READ_ONLY: '1' }),
  }
}

/** Returns the values of the secret variables that are passed to asc. */
export function getEnvironmentSecrets(config: Config): string[] {
  const variables = Object.entries(buildEnvironment(config, { readOnly: true, isLongRunning: false }))
  return variables.flatMap(([name, value]) =>
    /(?:PRIVATE_KEY(?:_B64)?|SECRET|SECRET_ACCESS_KEY|ENCRYPTION_KEY|PASSWORD|TOKEN|WEBHOOK)$/.test(name) ? value : [],
  )
}
