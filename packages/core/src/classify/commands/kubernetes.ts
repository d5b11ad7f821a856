import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import { defineRemoteExec, DELETES, DESTROYS_RESOURCE, PRINTS_CREDENTIAL, REMOTE, REMOTE_WRITE } from './define.ts'

export const DRY_RUN = { '--dry-run?': REMOTE } as const

export const createKubernetesTables = (): ProgramTables => ({
  'kubectl oc k microk8s.kubectl': {
    is: REMOTE,
    everywhere: {
      flags:
        '* -n|--namespace= --context= --kubeconfig= --cluster= --user= -s|--server= --as= -o|--output= -l|--selector=',
      instead: { '-h|--help': 'read' },
    },
    commands: {
      get: { is: REMOTE, analyze: checkSecretOutput },
      'describe logs top explain events api-resources api-versions cluster-info diff wait auth port-forward': REMOTE,
      version: { is: REMOTE, instead: { '--client': 'read' } },
      'create patch label annotate scale autoscale set expose edit rollout cordon uncordon taint run cp': {
        is: REMOTE_WRITE,
        instead: DRY_RUN,
      },
      apply: { is: REMOTE_WRITE, when: { '--prune': DESTROYS_RESOURCE }, instead: DRY_RUN },
      replace: { is: REMOTE_WRITE, when: { '--force': DESTROYS_RESOURCE }, instead: DRY_RUN },
      drain: { is: 'write network destructive: evicts every pod from the node', instead: DRY_RUN },
      delete: { is: DESTROYS_RESOURCE, instead: DRY_RUN },
      exec: defineRemoteExec('remote', '-c|--container='),
      config: {
        commands: {
          'current-context get-contexts get-clusters': {
            is: 'read',
            analyze(invocation) {
              if (invocation.match.flags.some(({ flag }) => !flag)) invocation.setEffect('unknown')
            },
          },
          view: { when: { '--raw --flatten': PRINTS_CREDENTIAL } },
          'use-context set-context': 'local-write',
          'delete-context delete-cluster delete-user': DELETES,
        },
      },
    },
  },
  'kind k3d': {
    probes: 'version --version',
    commands: {
      delete: 'local-write destroy-resource',
      cluster: { commands: { delete: 'local-write destroy-resource' } },
    },
  },
})

function checkSecretOutput(invocation: Invocation): void {
  const printsValues =
    invocation.getFlagValues('--output').some(({ text }) => !/^(?:name|wide)$/.test(text)) ||
    invocation.hasFlag('--template')
  if (printsValues && /(?:^|,)secrets?(?:[/,]|$)/.test(invocation.operands[0]?.text ?? ''))
    invocation.addEffect(PRINTS_CREDENTIAL)
}
