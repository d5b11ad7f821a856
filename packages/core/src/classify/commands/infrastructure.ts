import type { ProgramTables } from '../analysis/invocation.ts'
import { DESTROYS_RESOURCE, PRINTS_CREDENTIAL, REMOTE, REMOTE_WRITE } from './define.ts'

export const createInfrastructureTables = (): ProgramTables => ({
  'terraform tofu terragrunt': {
    is: REMOTE,
    syntax: 'long',
    everywhere: { flags: '* -chdir=cwd', instead: { '-help|-h|--help': 'unknown' } },
    probes: '-help --help',
    commands: {
      'init plan validate show providers graph get': { is: REMOTE, flags: '-out=write' },
      fmt: {
        is: 'local-write',
        flags: '-recursive -diff',
        analyze(invocation) {
          if (
            invocation.args.every(({ text }) => /^(?:fmt|-check|-recursive|-diff|[\w./][\w./-]*)$/.test(text)) &&
            invocation.hasFlag('-check') &&
            invocation.name !== 'terragrunt'
          )
            invocation.setEffect('read')
        },
      },
      apply: { is: REMOTE_WRITE, when: { '-destroy|--destroy': DESTROYS_RESOURCE } },
      'import taint untaint refresh force-unlock': REMOTE_WRITE,
      destroy: DESTROYS_RESOURCE,
      'state workspace run-all': {
        is: REMOTE,
        commands: { 'rm delete destroy': DESTROYS_RESOURCE, pull: PRINTS_CREDENTIAL },
      },
    },
  },
  pulumi: {
    is: REMOTE,
    everywhere: { flags: '* -s|--stack= -C|--cwd=', when: { '--show-secrets': PRINTS_CREDENTIAL } },
    probes: '--help',
    commands: {
      'destroy down': { is: DESTROYS_RESOURCE, instead: { '--preview-only': REMOTE } },
      'stack state': { is: REMOTE, commands: { 'rm delete': DESTROYS_RESOURCE } },
      up: REMOTE_WRITE,
    },
  },
  'cdk cdktf serverless sls sst helmfile skaffold': {
    is: REMOTE,
    flags: '* --profile= --stage=',
    commands: { 'destroy remove delete': DESTROYS_RESOURCE, deploy: REMOTE_WRITE },
  },
  restic: {
    flags: '* -r|--repo=',
    commands: { 'forget prune': { is: DESTROYS_RESOURCE, flags: '*', instead: { '-n|--dry-run': REMOTE } } },
  },
  'ansible ansible-playbook': REMOTE,
})
