import type { ProgramTables } from '../analysis/invocation.ts'

export const createVirtualMachineTables = (): ProgramTables => ({
  'minikube vagrant colima limactl multipass lxc incus virsh': {
    flags: '*',
    commands: { 'delete destroy purge undefine vol-delete': 'local-write destroy-resource' },
  },
})
