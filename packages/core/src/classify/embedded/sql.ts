/** `all`: a whole table, collection or database is deleted. `some`: selected rows, or an object that holds no data. */
export type DeletionScope = 'all' | 'some' | undefined

const STRING_OR_COMMENT = /'[^']*(?:'|$)|"[^"]*(?:"|$)|`[^`]*(?:`|$)|--[^\n]*|\/\*(?!!)[^]*?(?:\*\/|$)/g
const DROPS_DATA = /^(?:drop\s+(?:table|database|schema|keyspace|tablespace|owned)|truncate)\b/

/** How much the statements in `sql` delete. Words inside strings and comments are ignored. */
export function getSqlDeletionScope(sql: string): DeletionScope {
  const code = sql.replaceAll(STRING_OR_COMMENT, (text) => (/^['"`]/.test(text) ? ' x ' : ' ')).toLowerCase()
  let deletionScope: DeletionScope
  for (const part of code.replaceAll(/^[ \t]*[\\.][a-z][^;\n]*|\$\w*\$|\b(?:begin|then|loop|go)\b/gm, ';').split(';')) {
    const statement = part.trim()
    const deletes =
      /^delete\b/.test(statement) ||
      (/^(?:with|explain\s+analyze)\b/.test(statement) && /\bdelete\s+from\b/.test(statement))
    if (DROPS_DATA.test(statement)) return 'all'
    if (deletes && (!/\bwhere\b/.test(statement) || /\bwhere\s+(?:1\s*=\s*1|true|1)$/.test(statement))) return 'all'
    if (
      /^alter\s+table\b/.test(statement) &&
      /\bdrop\s+(?!\s|constraint|default|not|index|key|primary|foreign)/.test(statement)
    )
      return 'all'
    if (deletes || /^drop\b/.test(statement)) deletionScope = 'some'
  }
  return deletionScope
}

/** How much a MongoDB shell `script` deletes. */
export function getMongoDeletionScope(script: string): DeletionScope {
  if (/\.(?:drop|dropDatabase)\s*\(|\.(?:deleteMany|remove)\s*\(\s*(?:\{\s*\}\s*)?\)/.test(script)) return 'all'
  return /\.(?:deleteMany|deleteOne|remove|findOneAndDelete|dropIndex(?:es)?|dropUser)\s*\(/.test(script)
    ? 'some'
    : undefined
}

/** How much Redis `commands`, one on each line, delete. */
export function getRedisDeletionScope(commands: string): DeletionScope {
  if (/^[ \t]*flush(?:all|db)\b/im.test(commands)) return 'all'
  return /^[ \t]*(?:del|unlink|hdel|xdel|srem|zrem|ltrim)\b/im.test(commands) ? 'some' : undefined
}
