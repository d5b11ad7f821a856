import type { CommandResult } from '../cli/asc-cli.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { type Failure, LOGIN_HINT } from '../cli/failure.ts'
import { getList, getText, getValue } from '../util/json.ts'

export interface ApiAccess {
  failure: Failure | undefined
  apps: { id: string | undefined; name: string | undefined }[]
}

/** Tests the key with a real request. `auth status` exits 0 without a key, and does not test one from the environment. */
export async function testApiAccess(runner: CommandRunner, timeoutMs?: number): Promise<ApiAccess> {
  const { failure, data } = await runner.runCommand(buildCommand('apps list', { limit: 5 }), { timeoutMs })
  const apps = getList(data, 'data').map((row) => ({
    id: getText(row, 'id'),
    name: getText(row, 'attributes', 'name'),
  }))
  return { failure, apps }
}

/** Returns the failure of the credentials that asc would use, given the result of `auth status`. */
export async function getAuthFailure(runner: CommandRunner, status: CommandResult): Promise<Failure | undefined> {
  if (status.data === undefined && status.failure) return status.failure
  const hasKey =
    getList(status.data, 'credentials').length > 0 || getValue(status.data, 'environmentCredentialsComplete')
  if (!hasKey) return { errorClass: 'auth', message: 'No API key is set up.', hint: LOGIN_HINT }
  return (await testApiAccess(runner)).failure
}
