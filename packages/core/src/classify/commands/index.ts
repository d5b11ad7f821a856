import type { ProgramExtras, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { indexTablesByName } from '../argv/table.ts'
import { createArchiveTables } from './archives.ts'
import { createBinaryTables } from './binaries.ts'
import { createCloudTables } from './cloud.ts'
import { createDatabaseTables } from './databases.ts'
import { createDiskTables } from './disks.ts'
import { createDockerTables } from './docker.ts'
import { createFileTables } from './files.ts'
import { createFilterTables } from './filters.ts'
import { createFindTables } from './find.ts'
import { createForgeTables } from './forges.ts'
import { createGitTables } from './git/index.ts'
import { createHelmTables } from './helm.ts'
import { createInfrastructureTables } from './infrastructure.ts'
import { createInterpreterTables } from './interpreters.ts'
import { createKubernetesTables } from './kubernetes.ts'
import { createLanguagePackageTables } from './language-packages.ts'
import { createMacosTables } from './macos.ts'
import { createNetworkTables } from './network.ts'
import { createNodePackageTables } from './node-packages.ts'
import { createPythonPackageTables } from './python-packages.ts'
import { createRemoteShellTables } from './remote-shell.ts'
import { createSearchTables } from './search.ts'
import { createSecretTables } from './secrets.ts'
import { createShellUtilityTables } from './shell-utilities.ts'
import { createSystemTables } from './system.ts'
import { createSystemPackageTables } from './system-packages.ts'
import { createTextTables } from './text.ts'
import { createToolchainTables } from './toolchains.ts'
import { createVirtualMachineTables } from './virtual-machines.ts'
import { createWrapperTables } from './wrappers.ts'

export { analyzeCommand } from '../analysis/command.ts'

/**
 * Each family by the name of its file, which is also the name of its file of test cases. The most used families come
 * first, since a family's tables are built only when a lookup reaches it.
 */
export const COMMAND_TABLES: Readonly<Record<string, () => ProgramTables>> = {
  'shell-utilities': createShellUtilityTables,
  text: createTextTables,
  search: createSearchTables,
  git: createGitTables,
  files: createFileTables,
  filters: createFilterTables,
  interpreters: createInterpreterTables,
  find: createFindTables,
  wrappers: createWrapperTables,
  toolchains: createToolchainTables,
  'node-packages': createNodePackageTables,
  'python-packages': createPythonPackageTables,
  'language-packages': createLanguagePackageTables,
  'system-packages': createSystemPackageTables,
  network: createNetworkTables,
  'remote-shell': createRemoteShellTables,
  forges: createForgeTables,
  archives: createArchiveTables,
  system: createSystemTables,
  binaries: createBinaryTables,
  secrets: createSecretTables,
  disks: createDiskTables,
  docker: createDockerTables,
  kubernetes: createKubernetesTables,
  helm: createHelmTables,
  'virtual-machines': createVirtualMachineTables,
  databases: createDatabaseTables,
  cloud: createCloudTables,
  infrastructure: createInfrastructureTables,
  macos: createMacosTables,
}

/** The programs of every family that has been built so far. */
const programs = new Map<string, ProgramTable>()
const unbuiltFamilies = Object.values(COMMAND_TABLES)

export function findProgram(name: string): ProgramTable | undefined {
  while (!programs.has(name) && unbuiltFamilies.length > 0) {
    for (const [programName, table] of indexTablesByName<ProgramExtras>(unbuiltFamilies.shift()?.()))
      programs.set(programName, table)
  }
  return programs.get(name)
}
