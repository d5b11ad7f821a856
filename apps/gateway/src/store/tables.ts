/** Times are ISO 8601 text in UTC, which sorts the same in both databases. */
export interface Tables {
  keys: {
    hash: string
    id: string
    tenant: string
    user_name: string
    email: string | null
    /** A JSON list. */
    scopes: string
    admin: number
    created_at: string
    revoked_at: string | null
  }
  /** Browsers that are signed in to the timeline. */
  logins: { hash: string; key_hash: string; expires_at: string }
  /** Append-only, apart from retention. `id` sorts by time, and `body` is the whole record as JSON. */
  records: { id: string; tenant: string; user_name: string; root: string; body: string }
  /** Root sessions, for listing. `seen_at` may lag by a minute. */
  sessions: { tenant: string; user_name: string; root: string; seen_at: string }
  /** One sliding window for each user and rate limit. `slots` is `Slots` as JSON. */
  windows: { id: string; slots: string }
}
