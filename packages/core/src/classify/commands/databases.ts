import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { joinWords, type Word } from '../argv/word.ts'
import {
  getMongoDeletionScope,
  getRedisDeletionScope,
  getSqlDeletionScope,
  type DeletionScope,
} from '../embedded/sql.ts'
import { REMOTE, RUNS_CODE } from './define.ts'

const DROPS = 'write destroy-resource: destroys a database or the data in it'
const DROPS_ON_SERVER = 'write network destroy-resource: destroys a database or the data in it'

function analyzeStatements(
  invocation: Invocation,
  statements: readonly Word[],
  getDeletionScope: (text: string) => DeletionScope,
): void {
  for (const { text } of [...statements, ...(invocation.input ? [invocation.input] : [])]) {
    const deletionScope = getDeletionScope(text)
    if (deletionScope)
      invocation.addEffect(deletionScope === 'all' ? DROPS : 'write destructive: deletes data from a database')
  }
}

/** A client that takes statements in the flag named `--execute`, or on its input. */
function defineDatabaseClient(flags: string, getDeletionScope = getSqlDeletionScope): ProgramTable {
  return {
    is: REMOTE,
    flags: `* ${flags}`,
    probes: '--version -V --help',
    analyze: (invocation) => analyzeStatements(invocation, invocation.getFlagValues('--execute'), getDeletionScope),
  }
}

/** A project tool whose arguments empty or drop the database when they match `tasks`. */
function defineMigrationTool(tasks: RegExp): ProgramTable {
  return {
    is: RUNS_CODE,
    flags: '*',
    probes: '',
    instead: { '--help --pretend --dry-run': RUNS_CODE },
    analyze(invocation) {
      if (tasks.test(invocation.args.map(({ text }) => text).join(' '))) invocation.addEffect(DROPS)
    },
  }
}

export const createDatabaseTables = (): ProgramTables => ({
  'psql pgcli': defineDatabaseClient(
    '-c|--command|--execute= -d= -h= -p= -U= -v= -F= -P= -f|--file=read -o|--output=write',
  ),
  'mysql mariadb mycli cqlsh cockroach': defineDatabaseClient('-e|--execute= -h= -u= -P= -D= -S= -p?'),
  'clickhouse-client clickhouse sqlcmd snowsql': defineDatabaseClient('-q|-Q|--query|--execute='),
  'mongo mongosh': defineDatabaseClient('--eval|--execute=', getMongoDeletionScope),
  'redis-cli valkey-cli': {
    is: REMOTE,
    flags: '* -h= -p= -a= -n= -u= -s= -r= -i= --user= --pass= --pattern=',
    analyze: (invocation) => analyzeStatements(invocation, [joinWords(invocation.operands)], getRedisDeletionScope),
  },
  'sqlite3 sqlite duckdb': {
    syntax: 'long',
    flags: '* -c|-cmd= -separator= -init=read',
    probes: '--version -version',
    analyze(invocation) {
      const [database, ...statements] = invocation.operands
      if (database && database.text !== ':memory:')
        analyzeStatements(invocation, [...statements, ...invocation.getFlagValues('-cmd')], getSqlDeletionScope)
    },
  },
  bq: {
    is: REMOTE,
    flags: '*',
    commands: {
      'rm truncate': DROPS_ON_SERVER,
      query: {
        is: REMOTE,
        flags: '*',
        analyze: (invocation) => analyzeStatements(invocation, invocation.operands, getSqlDeletionScope),
      },
    },
  },
  dropdb: DROPS_ON_SERVER,
  pg_dropcluster: DROPS,
  dropuser: 'write network destructive',
  'createdb createuser pg_isready mysqldump mongodump mongoexport': REMOTE,
  'pg_dump pg_dumpall': { is: REMOTE, flags: '* -f|--file=write -h= -U= -d= -p= -F= -t= -n=' },
  pg_restore: { is: REMOTE, flags: '* -d= -h= -U= -p= -j= -F=', when: { '-c|--clean': DROPS } },
  'mongorestore mongoimport': { is: REMOTE, flags: '*', when: { '--drop': DROPS } },
  'mysqladmin mariadb-admin': { is: REMOTE, flags: '* -h= -u= -P= -p?', commands: { drop: DROPS_ON_SERVER } },
  'kafka-topics kafka-topics.sh': { is: REMOTE, flags: '*', when: { '--delete': DROPS } },
  rabbitmqctl: defineMigrationTool(/\b(?:reset|force_reset|purge_queue|delete_queue|delete_vhost)\b/),
  prisma: defineMigrationTool(/\bmigrate reset\b|--force-reset|--accept-data-loss/),
  'rails rake': defineMigrationTool(
    /\bdb:(?:drop|reset|purge|truncate_all|migrate:reset|schema:load|seed:replant)\b(?!.*RAILS_ENV=test)/,
  ),
  'manage.py django-admin': defineMigrationTool(/^(?:flush|reset_db)\b|^migrate \w+ zero\b/),
  artisan: defineMigrationTool(/\b(?:migrate:(?:fresh|reset|refresh)|db:wipe)\b/),
  'sequelize sequelize-cli typeorm knex dbmate liquibase alembic diesel sqlx goose mix console': defineMigrationTool(
    /\b(?:db:drop|db:migrate:undo:all|schema:drop|database[: ](?:drop|reset)|dropAll|drop-all|downgrade base|ecto\.(?:drop|reset))\b|migrate:rollback --all|^(?:drop|reset)\b/,
  ),
  wp: defineMigrationTool(/\b(?:db (?:reset|drop|clean)|site empty)\b/),
  drush: defineMigrationTool(/\b(?:sql[-:](?:drop|create)|site[-:]install)\b/),
  flyway: defineMigrationTool(/\bclean\b/),
})
