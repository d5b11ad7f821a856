// `node real-asc.mjs <directory> [arguments]` logs an invocation as the stand-in does, then becomes the real asc, with an
// environment in which it can reach only the mock API.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { appendLogEntry } from './api/state-file.mjs'

const [directory, ...argv] = process.argv.slice(2)
const { binary, env } = JSON.parse(readFileSync(join(directory, 'real-asc.json'), 'utf8'))
appendLogEntry(directory, { argv, pid: process.pid, env: process.env, cwd: process.cwd() })
process.execve(binary, [binary, ...argv], { ...process.env, ...env })
