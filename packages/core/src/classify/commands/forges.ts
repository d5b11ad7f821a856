import type { ProgramTables } from '../analysis/invocation.ts'
import { DESTROYS_RESOURCE, PRINTS_CREDENTIAL, REMOTE, REMOTE_WRITE } from './define.ts'
import { applyHttpMethod, DELETES_REMOTELY } from './network.ts'

export const createForgeTables = (): ProgramTables => ({
  'gh glab': {
    is: REMOTE,
    everywhere: { flags: '* -R|--repo=' },
    operands: 'text*',
    probes: '--version version --help help',
    commands: {
      api: {
        is: REMOTE,
        flags: '-X|--method= -f= -F= -H= -q= --input=read',
        analyze: (invocation) =>
          applyHttpMethod(
            invocation,
            invocation.getFlagValues('--method').at(-1),
            !/comments|reactions|labels|assignees|reviewers|subscription|starred/.test(
              invocation.operands[0]?.text ?? '',
            ),
          ),
      },
      auth: {
        is: REMOTE,
        commands: {
          token: PRINTS_CREDENTIAL,
          status: { is: REMOTE, when: { '-t|--show-token': PRINTS_CREDENTIAL } },
          logout: 'local-write',
        },
      },
      'repo release issue pr mr gist run workflow secret variable project codespace label ssh-key gpg-key ci': {
        is: REMOTE,
        commands: {
          'list view status checks diff watch': REMOTE,
          'clone checkout download': 'local-write network',
          'create edit close reopen comment review merge ready upload fork rename archive run rerun cancel set enable disable':
            { is: REMOTE_WRITE, flags: '-F|--body-file=read -b|--body= -t|--title=' },
          sync: { is: REMOTE_WRITE, when: { '--force': 'write force-push' } },
          'delete delete-asset remove item-delete': DESTROYS_RESOURCE,
        },
      },
      cache: { is: REMOTE, commands: { delete: DELETES_REMOTELY } },
    },
  },
})
