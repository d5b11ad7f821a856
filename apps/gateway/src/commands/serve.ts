import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { getErrorMessage } from '@dsh-reins/core/base'
import { type Command, createIntegerParser, printLines } from '@dsh-reins/core/command-line'
import type { FastifyInstance } from 'fastify'
import { createServer } from '../http/server.ts'
import { createPolicyLoader } from '../policy/file.ts'
import { describeLocation } from '../store/database.ts'
import { startRetention } from '../store/retention.ts'
import { addDatabaseOptions, resolveDatabaseLocation, withDatabase } from './database-options.ts'

const SHUTDOWN_TIMEOUT_MS = 10_000

/** Returns the server's URL. */
async function startListening(app: FastifyInstance, host: string, port: number): Promise<string> {
  await app.listen({ host, port }).catch((cause: unknown) => {
    const message = `Cannot listen on ${host}:${port}: ${getErrorMessage(cause)}. Try another --port or --host.`
    throw new Error(message, { cause })
  })
  return `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`
}

/** Waits up to `SHUTDOWN_TIMEOUT_MS` for requests in progress, closing each keep-alive connection once it is idle. */
function closeServer(app: FastifyInstance): Promise<void> {
  setInterval(() => app.server.closeIdleConnections(), 100).unref()
  setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_TIMEOUT_MS).unref()
  return app.close()
}

export function configureCommand(command: Command): void {
  addDatabaseOptions(command)
    .option('--port <port>', 'The port; 0 picks a free one', createIntegerParser(0, 65_535), 7437)
    .option('--host <address>', 'The address to listen on', '127.0.0.1')
    .option('--policy <file>', 'The team policy; edits apply immediately (default: the built-in rules)')
    .option('--retention-days <days>', 'Delete older records; 0 keeps all', createIntegerParser(0, 10_000), 365)
    .addHelpText('after', '\nThe server uses plain HTTP. For other machines, put it behind a TLS proxy.')
    .action(async (options) => {
      const getPolicy = createPolicyLoader(options.policy)
      await withDatabase(options, async (db) => {
        const app = createServer(db, getPolicy)
        const url = await startListening(app, options.host, options.port)
        const stopSignal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')])
        const stopRetention = options.retentionDays > 0 ? startRetention(db, options.retentionDays) : undefined
        await printLines([
          `Listening on ${url}`,
          `Database: ${describeLocation(resolveDatabaseLocation(options))}`,
          `Policy: ${options.policy ?? 'the built-in rules'}`,
        ])
        await stopSignal
        await Promise.all([closeServer(app), stopRetention?.()])
      })
    })
}
