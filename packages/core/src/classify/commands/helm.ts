import type { ProgramTables } from '../analysis/invocation.ts'
import { DESTROYS_RESOURCE, REMOTE, REMOTE_WRITE } from './define.ts'
import { DRY_RUN } from './kubernetes.ts'

export const createHelmTables = (): ProgramTables => ({
  helm: {
    is: REMOTE,
    everywhere: { flags: '* -n|--namespace= --kube-context= --kubeconfig=', instead: { '-h|--help': 'read' } },
    probes: 'version --help',
    commands: {
      'install upgrade rollback push': { is: REMOTE_WRITE, instead: DRY_RUN },
      'uninstall delete del un': { is: DESTROYS_RESOURCE, instead: DRY_RUN },
      'list ls status history get search show repo dependency pull': REMOTE,
      'template lint': 'unknown',
    },
  },
})
