// Serves the mock API to a real asc. asc has no base URL setting, so this is an HTTPS proxy that answers every request itself.
import { execFileSync } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { API_ORIGIN } from './resources.mjs'
import { handleStoredRequest } from './state-file.mjs'

const API_HOST = new URL(API_ORIGIN).host
/** `asc system-status` reads this host. */
const STATUS_HOST = 'www.apple.com'
const STATUS_PAGE = { services: [{ serviceName: 'App Store Connect', events: [] }] }

function createCertificate(directory) {
  const [keyPath, certificatePath] = [join(directory, 'server.key'), join(directory, 'server.crt')]
  const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=mock -addext subjectAltName=DNS:${API_HOST},DNS:${STATUS_HOST}`
  execFileSync('openssl', [...options.split(' '), '-keyout', keyPath, '-out', certificatePath], { stdio: 'ignore' })
  return { key: readFileSync(keyPath), cert: readFileSync(certificatePath), certificatePath }
}

/** Starts the server on loopback. Returns the environment with which asc can reach nothing else, and a function to stop it. */
export async function startApiServer(directory) {
  const { key, cert, certificatePath } = createCertificate(directory)
  const tlsServer = createTlsServer({ key, cert }, async (request, response) => {
    const content = await buffer(request)
    const requestBody = request.method === 'PUT' || content.length === 0 ? undefined : JSON.parse(content.toString())
    const { status, body } =
      request.headers.host === STATUS_HOST
        ? { status: 200, body: STATUS_PAGE }
        : handleStoredRequest(directory, request.method, request.url, requestBody)
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  const proxy = createServer((_, response) => response.writeHead(403).end()).listen(0, '127.0.0.1')
  proxy.on('connect', ({ url }, socket) => {
    socket.on('error', () => socket.destroy())
    if (![`${API_HOST}:443`, `${STATUS_HOST}:443`].includes(url)) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    tlsServer.emit('connection', socket)
  })
  await once(proxy, 'listening')
  const apiKeyPath = join(directory, 'AuthKey.p8')
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  writeFileSync(apiKeyPath, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 })
  const proxyUrl = `http://127.0.0.1:${proxy.address().port}`
  const env = {
    ...Object.fromEntries(['HTTPS_PROXY', 'HTTP_PROXY', 'https_proxy', 'http_proxy'].map((name) => [name, proxyUrl])),
    NO_PROXY: '',
    no_proxy: '',
    SSL_CERT_FILE: certificatePath,
    HOME: directory,
    ASC_CONFIG_PATH: join(directory, 'config.json'),
    ASC_BYPASS_KEYCHAIN: '1',
    ASC_TELEMETRY_DISABLED: '1',
    ASC_SKILLS_AUTO_CHECK: '0',
    ASC_MAX_RETRIES: '0',
    ASC_KEY_ID: 'TESTKEY123',
    ASC_ISSUER_ID: '00000000-0000-4000-8000-000000000000',
    ASC_PRIVATE_KEY_PATH: apiKeyPath,
  }
  return { env, stopServer: () => void proxy.close() }
}
