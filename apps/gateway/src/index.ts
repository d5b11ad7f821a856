#!/usr/bin/env node
import { type Program, runProgram } from '@dsh-reins/core/command-line'
import manifest from '../package.json' with { type: 'json' }

const commands: Program['commands'] = {
  serve: ['Answer agents and serve the timeline', () => import('./commands/serve.ts')],
  'keys create': ['Create a key for a user, and print it once', () => import('./commands/keys-create.ts')],
  'keys list': ['List the keys', () => import('./commands/keys-list.ts')],
  'keys revoke': ['Revoke a key, immediately and on every replica', () => import('./commands/keys-revoke.ts')],
  'policy check': ['Validate a team policy file', () => import('./commands/policy-check.ts')],
}

const description = 'One policy, one record and a timeline for all of a team’s agents.'

await runProgram({ name: 'reins-gateway', version: manifest.version, description, commands }, process.argv.slice(2))
