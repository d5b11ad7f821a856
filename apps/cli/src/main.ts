import { type Program, runProgram } from '@dsh-reins/core/command-line'
import manifest from '../package.json' with { type: 'json' }

const commands: Program['commands'] = {
  explain: ['Show the kind, verdict, rules and evidence for a call', () => import('./commands/explain.ts')],
  'policy init': ['Write a starter policy file', () => import('./commands/policy-init.ts')],
  'policy check': ['Validate policy files and their examples', () => import('./commands/policy-check.ts')],
  'audit list': ['List the audit log, oldest first', () => import('./commands/audit-list.ts')],
  'audit verify': ['Check that the audit log has not been changed', () => import('./commands/audit-verify.ts')],
  'audit html': ['Write the audit log as a self-contained timeline', () => import('./commands/audit-html.ts')],
  'audit checkpoint': ['Print the newest hash of each chain', () => import('./commands/audit-checkpoint.ts')],
  'undo list': ['List what calls deleted or overwrote, newest first', () => import('./commands/undo-list.ts')],
  'undo diff': ['Preview what a restore would change', () => import('./commands/undo-diff.ts')],
  'undo restore': ['Restore what a call or a session deleted or overwrote', () => import('./commands/undo-restore.ts')],
  'review eval': ['Score a model as the reviewer of approve-for-me', () => import('./commands/review-eval.ts')],
}

const description = 'See what Reins decides about an agent’s tool calls, and what it has recorded.'

void runProgram({ name: 'reins', version: manifest.version, description, commands }, process.argv.slice(2))
