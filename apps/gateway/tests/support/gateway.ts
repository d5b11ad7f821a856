import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { GatewayRecord } from '../../src/record.ts'

const BIN = fileURLToPath(new URL('../../dist/index.js', import.meta.url))

type Replica = Awaited<ReturnType<typeof startReplica>>

async function startReplica(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const exited = once(child, 'close')
  const output = { stdout: '', stderr: '' }
  child.stderr.on('data', (text: Buffer) => (output.stderr += text.toString()))
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text: Buffer) => {
      const [, address] = /Listening on (\S+)\n/.exec((output.stdout += text.toString())) ?? []
      if (address) resolve(address)
    })
    void exited.then(() => reject(new Error(`The gateway did not start:\n${output.stderr}`)))
  })

  const get = (path: string, key: string) => fetch(url + path, { headers: { authorization: `Bearer ${key}` } })
  const post = (path: string, key: string, body: unknown) =>
    fetch(url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
  return {
    url,
    child,
    output,
    get,
    post,
    /** Requests a decision on a bash command. */
    async requestDecision(key: string, command: string, overrides: object = {}) {
      const call = { tool_name: 'bash', tool_input: { command }, session_id: 's1', call_id: 'c1' }
      const response = await post('/govern/tool-use', key, {
        ...call,
        cwd: '/home/ada/app',
        agent_tier: 'interactive',
        ...overrides,
      })
      return (await response.json()) as { decision: string; reason?: string; id?: string }
    },
    /** Reads every record that `key` may see. */
    async readRecords(key: string, session?: string) {
      const allRecords: GatewayRecord[] = []
      for (;;) {
        const query = new URLSearchParams({ after: allRecords.at(-1)?.id ?? '', ...(session && { session }) })
        const { records } = (await (await get(`/records?${query.toString()}`, key)).json()) as {
          records: GatewayRecord[]
        }
        if (records.length === 0) return allRecords
        allRecords.push(...records)
      }
    },
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      return (await exited)[0] as number | null
    },
  }
}

/** A database and a policy file in a temporary directory, used through the built program. */
export function createTeam({ policy, databaseUrl }: { policy?: string; databaseUrl?: string | undefined } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'reins-gateway-'))
  const policyFile = join(directory, 'team.yaml')
  const env = { DSH_HOME: directory, ...(databaseUrl && { REINS_DATABASE_URL: databaseUrl }) }
  const replicas: Replica[] = []
  if (policy !== undefined) writeFileSync(policyFile, policy)

  const runCommand = (...args: string[]) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, [BIN, ...args], { env, cwd: directory }, (error, stdout, stderr) =>
        resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
      )
    })
  return {
    directory,
    policyFile,
    runCommand,
    async createKey(user: string, ...options: string[]) {
      const { status, stdout, stderr } = await runCommand('keys', 'create', '--user', user, ...options)
      if (status !== 0) throw new Error(stderr)
      return stdout.trim()
    },
    async startReplica(...options: string[]) {
      const replica = await startReplica([...(policy === undefined ? [] : ['--policy', policyFile]), ...options], env)
      replicas.push(replica)
      return replica
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')))
      rmSync(directory, { recursive: true, force: true })
    },
  }
}
