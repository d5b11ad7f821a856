// Performs one job's writes, and sends itself SIGKILL at write number `killAt`.
// It prints each operation that has completed, and `finished` if the job has fewer writes than that.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const [directory, killAt, job] = process.argv.slice(2)
const { writeSync } = fs
const acknowledge = (line) => writeSync(1, `${line}\n`)

let writeCount = 0
let isInsideWrite = false
for (const name of ['appendFileSync', 'writeFileSync', 'writeSync', 'renameSync', 'linkSync', 'rmSync', 'mkdirSync']) {
  const original = fs[name]
  fs[name] = (target, ...rest) => {
    if (isInsideWrite) return original(target, ...rest)
    isInsideWrite = true
    try {
      if (++writeCount < Number(killAt)) return original(target, ...rest)
      const [data, ...options] = rest
      if (/write|append/.test(name) && data.length > 1) original(target, data.slice(0, data.length / 2), ...options)
      return process.kill(process.pid, 'SIGKILL')
    } finally {
      isInsideWrite = false
    }
  }
}
syncBuiltinESMExports()

if (job === 'audit') {
  const { openAuditLog } = await import('../../../../packages/core/src/audit/log.ts')
  // A segment holds one record, and the log two or three, so a few calls reach rotation and retention.
  const log = openAuditLog(join(directory, 'audit'), { maxBytes: 1500 })
  for (const callId of ['a', 'b', 'c', 'd']) {
    const key = {}
    log.begin(key, { callId, pad: 'x'.repeat(300) })
    acknowledge(`${callId} begun`)
    log.append({ callId, outcome: 'succeeded', pad: 'x'.repeat(300) }, key)
    acknowledge(`${callId} succeeded`)
    if (callId === 'b') log.close()
  }
  log.close()
} else if (job === 'policy') {
  const { writePolicyFiles } = await import('../../../cli/src/commands/policy-init.ts')
  writePolicyFiles(join(directory, 'reins'), false)
} else if (job === 'lapse') {
  process.env.HOME = directory
  const { logUngovernedCall } = await import('../../../../packages/core/src/gate/gateway/lapse-log.ts')
  for (const session of ['a', 'b', 'c']) {
    logUngovernedCall({ session })
    acknowledge(session)
  }
} else {
  const { Config } = await import('../../../../packages/approve-for-me/src/config.ts')
  const { Store } = await import('../../../../packages/approve-for-me/src/store/store.ts')
  const store = new Store(Config.parse({}), () => {}, directory)
  const { revision, rules } = store.readState()
  store.commitChange(revision, { rules: rules.slice(1) }, { kind: 'rule-revoked', subject: '', loosens: true })
  acknowledge('revoked')
}
acknowledge('finished')
