import type { GatewayRecord } from '../record.ts'
import type { Database } from './database.ts'
import type { Principal } from './keys.ts'

/** Every read must start from this query. It restricts a user to their own rows, and an admin to their tenant's. */
function selectVisibleRows(db: Database, table: 'records' | 'sessions', viewer: Principal, user?: string) {
  let query = db.selectFrom(table).where('tenant', '=', viewer.tenant)
  if (!viewer.admin) query = query.where('user_name', '=', viewer.user)
  return user ? query.where('user_name', '=', user.toLowerCase()) : query
}

export interface RecordQuery {
  /** A root session, whose subagents are included. */
  session?: string | undefined
  user?: string | undefined
  /** A record's id. */
  after?: string | undefined
  limit: number
}

/** Reads the records that `viewer` may see, oldest first. */
export async function readRecords(db: Database, viewer: Principal, filter: RecordQuery): Promise<GatewayRecord[]> {
  let query = selectVisibleRows(db, 'records', viewer, filter.user).where('id', '>', filter.after ?? '')
  if (filter.session !== undefined) query = query.where('root', '=', filter.session)
  const rows = await query.select('body').orderBy('id').limit(filter.limit).execute()
  return rows.map(({ body }) => JSON.parse(body) as GatewayRecord)
}

export interface SessionRow {
  root: string
  user_name: string
  seen_at: string
}

/** Reads the root sessions that `viewer` may see, most recently active first. */
export function readSessions(
  db: Database,
  viewer: Principal,
  { user, skip, limit }: { user?: string | undefined; skip: number; limit: number },
): Promise<SessionRow[]> {
  const query = selectVisibleRows(db, 'sessions', viewer, user).select(['root', 'user_name', 'seen_at'])
  return query.orderBy('seen_at', 'desc').orderBy('root').limit(limit).offset(skip).execute()
}
