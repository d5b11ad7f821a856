import { GATEWAY_KEY_PREFIX, createRandomText, computeSha256 } from '@dsh-reins/core/base'
import type { Database } from './database.ts'
import type { Tables } from './tables.ts'

export interface Principal {
  tenant: string
  user: string
  email: string | undefined
  scopes: readonly string[]
  admin: boolean
}

export interface Key extends Principal {
  id: string
  createdAt: string
  revokedAt: string | undefined
}

/** Keys and login tokens have 256 random bits, so storing their unsalted SHA-256 is safe. */
export const createSecret = (): string => createRandomText(32, 'hex')

export function parseKeyRow(row: Tables['keys']): Key {
  return {
    id: row.id,
    tenant: row.tenant,
    user: row.user_name,
    email: row.email ?? undefined,
    scopes: JSON.parse(row.scopes) as string[],
    admin: row.admin === 1,
    createdAt: row.created_at,
    revokedAt: row.revoked_at ?? undefined,
  }
}

export async function createKey(db: Database, { tenant, user, email, scopes, admin }: Principal) {
  const key = GATEWAY_KEY_PREFIX + createSecret()
  const id = createRandomText(6, 'hex')
  const columns = { tenant, user_name: user, email, scopes: JSON.stringify(scopes), admin: Number(admin) }
  await db
    .insertInto('keys')
    .values({ hash: computeSha256(key), id, ...columns, created_at: new Date().toISOString() })
    .execute()
  return { key, id }
}

export async function listKeys(db: Database): Promise<Key[]> {
  const rows = await db
    .selectFrom('keys')
    .selectAll()
    .orderBy('tenant')
    .orderBy('user_name')
    .orderBy('created_at')
    .execute()
  return rows.map(parseKeyRow)
}

export async function revokeKey(db: Database, idOrKey: string): Promise<Key | undefined> {
  const row = await db
    .updateTable('keys')
    .set((eb) => ({ revoked_at: eb.fn.coalesce('revoked_at', eb.val(new Date().toISOString())) }))
    .where((eb) => eb('id', '=', idOrKey).or('hash', '=', computeSha256(idOrKey)))
    .returningAll()
    .executeTakeFirst()
  return row && parseKeyRow(row)
}
