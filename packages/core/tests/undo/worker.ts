// Overwrites one file again and again through undo, in a process of its own. Prints each round before it starts.
import { writeFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { beginBackup, finishBackup, planBackup, pruneStore, UndoStore } from '../../src/undo/index.ts'

const [storeDirectory, workspace, name, roundCount] = process.argv.slice(2)
const store = new UndoStore(storeDirectory)
for (let round = 0; round < Number(roundCount); round++) {
  writeSync(1, `${round}\n`)
  // Rounds alternate between a named backup and a checkpoint, and every worker writes the same contents.
  const isNamed = round % 2 === 0
  const classification = {
    kind: isNamed ? 'local-write' : 'unknown',
    destructive: false,
    evidence: [],
    commands: [],
    paths: isNamed ? [{ path: name, access: 'write' }] : [],
  }
  const key = `${name}-${round}`
  const call = {
    key,
    callId: key,
    sessionId: name,
    summary: key,
    classification,
    pathContext: { workspace, cwd: workspace, env: process.env, local: true },
  }
  await beginBackup(store, call, await planBackup(store, call))
  writeFileSync(join(workspace, name), `version ${round + 1}`)
  await finishBackup(store, key)
  if (round % 3 === 0) await pruneStore(store)
}
