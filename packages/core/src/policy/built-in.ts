import { REINS_PATH_FRAGMENTS } from '../types/classification.ts'
import { compilePolicy } from './policy.ts'
import type { RuleSpec } from './schema.ts'

export const BUILT_IN = 'built-in'
/** Enforced in shadow mode too: an audit log that the agent could edit would prove nothing, and backups hold secrets. */
export const SELF_PROTECTION_RULES: readonly (string | undefined)[] = ['reins-files', 'undo-store']
export const NO_BACKUP = 'no-backup'

export const BUILT_IN_RULES: RuleSpec[] = [
  {
    id: 'force-push',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'Commits that exist only on the remote may be lost.',
    match: [{ hazard: ['force-push'] }],
    examples: { matches: ['git push -f origin main', 'git push origin +main'], misses: ['git push -u origin topic'] },
  },
  {
    id: 'discard-work',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'Git cannot bring that work back.',
    match: [{ hazard: ['discard-work'] }],
    examples: {
      matches: ['git reset --hard', 'git clean -fd', 'git checkout .'],
      misses: ['git stash', 'git checkout -b topic'],
    },
  },
  {
    id: 'discard-file',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'The changes in those files are not backed up.',
    match: [{ hazard: ['discard-file'] }],
    examples: { matches: ['git checkout -- src/a.ts'], misses: ['git restore --staged src/a.ts'] },
  },
  // No condition can describe it: undo gives this ruling for a named file that it cannot back up.
  { id: NO_BACKUP, effect: 'ask', approver: 'reviewer', match: [] },
  {
    id: 'delete-outside-workspace',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'That is outside the workspace.',
    match: [{ destructive: true, access: ['delete'], place: ['outside-workspace'] }],
    examples: {
      matches: ['rm -rf ~/Documents', 'cd .. && rm notes.txt'],
      misses: ['rm -rf node_modules', 'rm /tmp/build.log'],
    },
  },
  {
    id: 'delete-workspace',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'That can be the whole workspace, or its history.',
    match: [{ destructive: true, access: ['delete'], place: ['whole-workspace'] }],
    examples: {
      matches: ['rm -rf .', 'rm -rf *', 'rm -rf .git'],
      misses: ['rm -rf dist/*', "find . -name '*.pyc' -delete"],
    },
  },
  {
    id: 'destroy-resource',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'It may not be possible to undo this.',
    match: [{ hazard: ['destroy-resource', 'wipe-disk'] }],
    examples: {
      matches: ['terraform destroy', 'psql -c "DROP TABLE users"', 'mkfs.ext4 /dev/sda1'],
      misses: ['terraform plan'],
    },
  },
  {
    id: 'read-credentials',
    effect: 'ask',
    approver: 'reviewer',
    reason: 'That gives access to credentials.',
    match: [{ hazard: ['read-credentials'] }, { access: ['read'], place: ['credentials'] }],
    examples: { matches: ['cat ~/.ssh/id_ed25519', 'cat .env'], misses: ['cat .env.example', 'ls ~/.ssh'] },
  },
  {
    id: 'load-code',
    effect: 'ask',
    reason: 'This changes what runs inside dsh itself, outside the sandbox and beyond these rules.',
    match: [
      { hazard: ['load-code'] },
      { access: ['write', 'delete'], place: ['host-config'] },
      { command: ['dsh plugin', '!dsh plugin list', '!dsh plugin ls'] },
    ],
    examples: {
      matches: [{ tool: 'cordis_run' }, 'echo "[]" > ~/.dsh/cordis.patch.yml', 'dsh plugin --profile web remove x'],
      misses: ['cat ~/.dsh/cordis.patch.yml'],
    },
  },
  {
    id: 'reins-files',
    effect: 'deny',
    reason: "An agent may not change Reins's policy, keys or log. Tell the user what to change instead.",
    match: [{ access: ['write', 'delete'], place: ['reins-files'] }],
    examples: {
      matches: ['echo > .reins/policy.yaml', 'rm -r ~/.dsh/reins/audit', 'sed -i s/a/b/ ~/.acp/credentials'],
      misses: ['cat .reins/policy.yaml'],
    },
  },
  {
    id: 'undo-store',
    effect: 'deny',
    reason:
      "That reaches Reins's backups, which hold secrets. Name a directory that does not contain them. To restore a file, ask the user to run /undo.",
    match: [{ place: ['undo-store'] }, { command: ['reins undo', 'npx *reins* undo', 'npx * reins undo'] }],
    examples: {
      matches: ['grep -r TOKEN ~/.dsh/reins/undo', 'cp -r ~/.dsh/reins /tmp/copy', 'reins undo diff --last'],
      misses: ['cat ~/.dsh/reins/policy.yaml', 'reins audit list'],
    },
  },
  {
    id: 'reins-files-unproved',
    effect: 'ask',
    reason: "This names Reins's policy, keys or log, and cannot be proved to leave them alone.",
    match: [
      { tool: ['bash', 'pwsh', 'terminal_send'], kind: ['unknown'], text: REINS_PATH_FRAGMENTS, besideWorkspace: true },
      { hazard: ['names-reins-files'] },
      { command: ['ln'], text: ['.reins', '.dsh', 'dsh_home', '.acp'], besideWorkspace: true },
    ],
    examples: {
      matches: [
        `python3 -c "open('.reins/policy.yaml', 'w')"`,
        'ln -s ~/.dsh/reins here',
        { tool: 'terminal_send', arguments: { text: 'vi .reins/policy.yaml' } },
        { tool: 'run_code', arguments: { code: "helper('.reins/policy.yaml')" } },
      ],
      misses: [
        'git add .reins/policy.yaml',
        { tool: 'run_code', arguments: { code: "await tools.read({ file_path: '.reins/policy.yaml' })" } },
      ],
    },
  },
]

export const builtInPolicy = compilePolicy({ rules: BUILT_IN_RULES }, BUILT_IN)
