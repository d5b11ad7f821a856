import type { ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { defineRemoteExec, DELETES, DESTROYS_RESOURCE, REMOTE_WRITE } from './define.ts'

const DELETES_VOLUMES = 'local-write destroy-resource: deletes volumes and the data in them'
/** The daemon may be on another machine, and its output can include a container's environment. */
const QUERIES_DAEMON = 'unknown: asks the container daemon, which may be remote'

const CONTAINER_EXEC = defineRemoteExec(
  'container',
  `-e|--env= -u|--user= -w|--workdir= -v|--volume= -p|--publish= -l|--label= -m|--memory= -h= --name= --network= --net= --env-file=
  --mount= --platform= --entrypoint= --restart= --gpus= --cpus= --add-host= --cap-add= --device= --pull= --shm-size= --index=`,
)

const COMPOSE: ProgramTable = {
  flags: '* -f|--file= -p|--project-name= --profile= --env-file= --project-directory=',
  commands: {
    'ps ls logs top images config': QUERIES_DAEMON,
    version: { is: 'read', flags: '--short', operands: '' },
    'start stop restart kill pause unpause': 'local-write',
    down: { is: 'local-write', flags: '* -t=', when: { '-v|--volumes': DELETES_VOLUMES, '--rmi=': DELETES } },
    rm: DELETES,
    'exec run': CONTAINER_EXEC,
    'up build pull create': 'unknown',
    push: REMOTE_WRITE,
  },
}

const OBJECT_COMMANDS: ProgramTables = {
  'ps ls list images logs inspect info top stats history diff port events df': QUERIES_DAEMON,
  'start stop restart kill pause unpause create tag rename': 'local-write',
  'rm rmi remove prune': DELETES,
  'exec run': CONTAINER_EXEC,
  cp: {
    is: 'unknown',
    flags: '*',
    analyze(invocation) {
      // An operand with a colon before its first slash is a path in a container.
      const [source, destination] = invocation.operands.map((word) => (/^[^/]+:/.test(word.text) ? undefined : word))
      invocation.recordPaths(source, 'read', 'some')
      invocation.recordPaths(destination, 'write', 'some')
    },
  },
  pull: 'local-write network',
  push: REMOTE_WRITE,
  'build buildx': { flags: '*', operands: 'text*', commands: { 'prune rm': DELETES } },
}

export const createDockerTables = (): ProgramTables => ({
  'docker podman nerdctl': {
    flags: '* -H|--host= -c|--context= --config= -l=',
    probes: '--version -v --help',
    commands: {
      ...OBJECT_COMMANDS,
      'container image network builder': { commands: OBJECT_COMMANDS },
      volume: { commands: { 'ls inspect': QUERIES_DAEMON, create: 'local-write', 'rm remove prune': DELETES_VOLUMES } },
      system: {
        commands: {
          'df info': QUERIES_DAEMON,
          prune: { is: DELETES, flags: '*', when: { '--volumes': DELETES_VOLUMES } },
          reset: DELETES_VOLUMES,
        },
      },
      'stack service secret config node machine': { commands: { 'rm remove down': DESTROYS_RESOURCE } },
      compose: COMPOSE,
    },
  },
  'docker-compose podman-compose': COMPOSE,
})
