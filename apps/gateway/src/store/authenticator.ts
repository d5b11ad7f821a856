import { computeSha256 } from '@dsh-reins/core/base'
import { Batcher } from './batcher.ts'
import type { Database } from './database.ts'
import { type Key, parseKeyRow, createSecret } from './keys.ts'

/** This plus `COMMIT_TIMEOUT_MS` must stay below 4 s, after which a client times out and assumes an outage. */
const LOOKUP_TIMEOUT_MS = 1500
export const LOGIN_TTL_SECONDS = 12 * 3600

/** Resolves a key's secret or a login token to its `Key`. A revocation takes effect on the next request. */
export class Authenticator {
  readonly #db: Database
  readonly #keyCache = new Map<string, Key>()
  readonly #lookups: Batcher<string, Map<string, Key>>

  constructor(db: Database) {
    this.#db = db
    this.#lookups = new Batcher(async (hashes) => {
      const activeKeys = db.selectFrom('keys').selectAll().where('revoked_at', 'is', null)
      const rows = await activeKeys.where('hash', 'in', [...new Set(hashes)]).execute()
      return new Map(rows.map((row) => [row.hash, parseKeyRow(row)]))
    }, LOOKUP_TIMEOUT_MS)
  }

  findKey(secret: string): Promise<Key | undefined> {
    return this.#findKeyByHash(computeSha256(secret))
  }

  /** May return a revoked key. Use it only before `RecordWriter.writeRecord`, which checks the key again in its insert. */
  async findKeyCached(secret: string): Promise<Key | undefined> {
    const keyHash = computeSha256(secret)
    const cachedKey = this.#keyCache.get(keyHash)
    if (cachedKey) return cachedKey
    const storedKey = await this.#findKeyByHash(keyHash)
    if (storedKey) this.#keyCache.set(keyHash, storedKey)
    return storedKey
  }

  evictKey(secret: string): void {
    this.#keyCache.delete(computeSha256(secret))
  }

  /** Returns a token for a browser's cookie. The token grants read access only; `/govern` does not accept it. */
  async createLogin(secret: string): Promise<string | undefined> {
    if (!(await this.findKey(secret))) return undefined
    const token = createSecret()
    const now = Date.now()
    await this.#db.deleteFrom('logins').where('expires_at', '<', new Date(now).toISOString()).execute()
    const expiry = new Date(now + LOGIN_TTL_SECONDS * 1000).toISOString()
    await this.#db
      .insertInto('logins')
      .values({ hash: computeSha256(token), key_hash: computeSha256(secret), expires_at: expiry })
      .execute()
    return token
  }

  async findLogin(token: string): Promise<Key | undefined> {
    const login = await this.#db
      .selectFrom('logins')
      .select('key_hash')
      .where('hash', '=', computeSha256(token))
      .where('expires_at', '>', new Date().toISOString())
      .executeTakeFirst()
    return login && this.#findKeyByHash(login.key_hash)
  }

  async deleteLogin(token: string): Promise<void> {
    await this.#db.deleteFrom('logins').where('hash', '=', computeSha256(token)).execute()
  }

  async #findKeyByHash(keyHash: string): Promise<Key | undefined> {
    return (await this.#lookups.enqueue(keyHash)).get(keyHash)
  }
}
