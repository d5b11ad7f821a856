import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { locate } from '@dsh-reins/testkit'
import getPort from 'get-port'

const NOBODY_ID = 65_534

/** Starts a temporary PostgreSQL cluster on loopback, with the server's default durability. */
export async function startPostgres() {
  const initdb = realpathSync(locate('postgres') ?? 'initdb')
  const directory = mkdtempSync(join(tmpdir(), 'reins-postgres-'))
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY_ID, gid: NOBODY_ID } : {}
  if (user.uid) chownSync(directory, NOBODY_ID, NOBODY_ID)
  const options = { ...user, cwd: directory, env: { LC_ALL: 'C' } }
  await promisify(execFile)(initdb, ['-D', directory, '-U', 'reins', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options)
  const port = await getPort({ host: '127.0.0.1' })
  let server: ChildProcess | undefined

  function startServer(): Promise<void> {
    const args = ['-D', directory, '-p', String(port), '-h', '127.0.0.1', '-k', '']
    const child = (server = spawn(join(dirname(initdb), 'postgres'), args, {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    }))
    return new Promise((resolve, reject) => {
      let log = ''
      child.stderr.on(
        'data',
        (text: Buffer) => (log += text.toString()).includes('ready to accept connections') && resolve(),
      )
      child.on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)))
    })
  }

  /** Stops the server without a checkpoint, so that its next start is a crash recovery. */
  async function crashServer(): Promise<void> {
    if (server?.kill('SIGQUIT')) await once(server, 'exit')
  }

  await startServer()
  return {
    url: `postgres://reins@127.0.0.1:${port}/postgres`,
    startServer,
    crashServer,
    async [Symbol.asyncDispose]() {
      await crashServer()
      rmSync(directory, { recursive: true, force: true })
    },
  }
}
