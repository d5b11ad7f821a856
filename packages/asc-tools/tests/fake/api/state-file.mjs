import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { handleRequest } from './handler.mjs'

export function readState(directory) {
  return JSON.parse(readFileSync(join(directory, 'state.json'), 'utf8'))
}

export function writeState(directory, state) {
  const temporaryPath = join(directory, `state.${process.pid}.tmp`)
  writeFileSync(temporaryPath, JSON.stringify(state))
  renameSync(temporaryPath, join(directory, 'state.json'))
}

export function appendLogEntry(directory, entry) {
  appendFileSync(join(directory, 'log.jsonl'), `${JSON.stringify(entry)}\n`)
}

/** Handles a request against the state in `directory`. Saves the state if it changed, and logs each successful write. */
export function handleStoredRequest(directory, method, url, body) {
  const state = readState(directory)
  const faultCount = state.apiFaults.length
  const response = handleRequest(state, method, url, body)
  const isWrite = method !== 'GET' && method !== 'PUT' && response.status < 400
  if (isWrite) appendLogEntry(directory, { write: `${method} ${url}` })
  if (isWrite || state.apiFaults.length !== faultCount) writeState(directory, state)
  return response
}
