// A stand-in for asc 7: `node asc.mjs <directory> [arguments]`. It calls the mock API in-process, on the account in <directory>.
// Its flags are declared independently of the plugin's catalogue, and it rejects any other flag.
import { readFileSync, writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { appendLogEntry, handleStoredRequest, readState, writeState } from './api/state-file.mjs'
import { BUILD_COMMANDS } from './commands/builds.mjs'
import { METADATA_COMMANDS } from './commands/metadata.mjs'
import { RELEASE_COMMANDS } from './commands/release.mjs'
import { SIMPLE_COMMANDS } from './commands/simple.mjs'
import { ExitError, throwExit } from './exit.mjs'

const COMMANDS = { ...BUILD_COMMANDS, ...METADATA_COMMANDS, ...RELEASE_COMMANDS, ...SIMPLE_COMMANDS }
const EXIT_CODES = { 401: 3, 403: 3, 404: 4, 409: 5 }

const [directory, ...argv] = process.argv.slice(2)
const account = readState(directory)
const printError = (line) => writeSync(2, `${line}\n`)

function expandValue(value) {
  if (value.startsWith('@@')) return value.slice(1)
  if (value.startsWith('@env:')) return process.env[value.slice(5)] ?? ''
  return value.startsWith('@file:') ? readFileSync(value.slice(6), 'utf8') : value
}

function getFlagList(path) {
  return `${path ? (COMMANDS[path]?.flags ?? '') : 'read-only'} profile= output= help`.split(/\s+/)
}

function parseArgv() {
  const [operands, flags] = [[], {}]
  let path = ''
  for (let index = 0; index < argv.length; index++) {
    const [, name, attachedValue] = /^--?([^=]+)(?:=(.*))?$/s.exec(argv[index]) ?? []
    const childPath = `${path} ${argv[index]}`.trim()
    if (name && getFlagList(path).includes(`${name}=`)) flags[name] = expandValue(attachedValue ?? argv[++index] ?? '')
    else if (name && getFlagList(path).includes(name)) flags[name] = attachedValue !== 'false'
    else if (name) throwExit(2, `unknown flag \`--${name}\` for \`asc ${path}\``)
    else if (Object.keys(COMMANDS).some((commandPath) => `${commandPath} `.startsWith(`${childPath} `)))
      path = childPath
    else if (path === 'search') operands.push(argv[index])
    else throwExit(2, `unexpected argument "${argv[index]}"`)
  }
  return { path, flags, operands }
}

/** Applies the first command fault for `point`, such as `builds upload` or `builds upload: committed`. */
async function injectFault(point) {
  const state = readState(directory)
  const fault = state.commandFaults.find(
    ({ at, when }) => at === point && (!when || argv.some((argument) => argument.includes(when))),
  )
  if (!fault) return
  if (fault.once)
    writeState(directory, { ...state, commandFaults: state.commandFaults.filter((other) => other !== fault) })
  await sleep(fault.hang ? 600_000 : (fault.delayMs ?? 0))
  if (fault.exit !== undefined) throwExit(fault.exit, fault.error, fault.stdout)
}

function createApiClient(path, flags) {
  const sendRequest = (method, url, data) => {
    if (method !== 'GET' && (flags['read-only'] || process.env.ASC_READ_ONLY))
      throwExit(6, `--read-only is set; refusing ${method} ${url}`)
    const { status, body } = handleStoredRequest(directory, method, url, { data })
    if (status < 400) return body
    const [{ title, detail }] = body.errors
    return throwExit(EXIT_CODES[status] ?? (status < 500 ? status - 390 : status - 440), `${path}: ${title}: ${detail}`)
  }
  const toLinkages = (ids) => Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, { data: { id } }]))
  const get = (url, query = {}) => {
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)).toString()
    return sendRequest('GET', url.startsWith('https:') ? url : `/v1/${url}?${search}`)
  }
  return {
    get,
    list: (url, query) => get(url, { limit: 200, ...query }).data,
    create: (type, attributes, ids = {}) =>
      sendRequest('POST', `/v1/${type}`, { attributes, relationships: toLinkages(ids) }),
    update: (type, id, attributes) => sendRequest('PATCH', `/v1/${type}/${id}`, { attributes }),
    link: (method, url, data) => sendRequest(method, `/v1/${url}`, data),
  }
}

async function runCommand() {
  const { path, flags, operands } = parseArgv()
  const command = COMMANDS[path]
  if (flags.help || !command) return `USAGE\n  asc ${path} [flags]\n\nFLAGS\n  --${getFlagList(path).join('\n  --')}`
  await injectFault(path)
  if (!command.isOffline && !account.isLoggedIn) throwExit(3, `${path}: missing authentication. Run 'asc auth login'`)
  const api = createApiClient(path, flags)
  // `--app` also accepts a bundle id or a name.
  flags.app = account.apps.find(({ name, bundleId }) => flags.app === name || flags.app === bundleId)?.id ?? flags.app
  return command.run({ account, api, flags, operands, printError, injectFault })
}

function printOutput(output) {
  if (output !== undefined) process.stdout.write(`${typeof output === 'string' ? output : JSON.stringify(output)}\n`)
}

process.on('SIGINT', () => {
  appendLogEntry(directory, { interrupted: argv })
  process.exit(1)
})
appendLogEntry(directory, { argv, pid: process.pid, env: process.env, cwd: process.cwd() })
try {
  printOutput(await runCommand())
} catch (error) {
  if (!(error instanceof ExitError)) throw error
  printOutput(error.stdout)
  if (error.message) printError(`Error: ${error.message}`)
  process.exitCode = error.code
}
