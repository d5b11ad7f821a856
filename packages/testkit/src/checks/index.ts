import type { Assertion } from '../model/report.ts'
import bootTimers from './boot.timers.ts'
import browser from './browser.ts'
import canaryLogLeak from './canary.log-leak.ts'
import cleanupHostIntact from './cleanup.host.intact.ts'
import cleanupPortResidue from './cleanup.port.residue.ts'
import cleanupProcessResidue from './cleanup.process.residue.ts'
import client from './client.ts'
import command from './command.ts'
import configApplied from './config.applied.ts'
import configPatch from './config.patch.ts'
import configRowId from './config.row-id.ts'
import configRow from './config.row.ts'
import exercise from './exercise.ts'
import exerciseListeners from './exercise.listeners.ts'
import exerciseRuntimeProbe from './exercise.runtime-probe.ts'
import exerciseSample from './exercise.sample.ts'
import http from './http.ts'
import installEngines from './install.engines.ts'
import installHostCopies from './install.host-copies.ts'
import installManifest from './install.manifest.ts'
import networkAttempts from './network.attempts.ts'
import observer from './observer.ts'
import registerBroken from './register.broken.ts'
import registerLogged from './register.logged.ts'
import schema from './schema.ts'
import service from './service.ts'
import skill from './skill.ts'
import subjectPackGitBuild from './subject.pack.git-build.ts'
import subjectPackLazyFiles from './subject.pack.lazy-files.ts'
import tool from './tool.ts'
import turn from './turn.ts'
import uninstallDispose from './uninstall.dispose.ts'
import uninstallFilesystemResidue from './uninstall.filesystem.residue.ts'
import uninstallManifest from './uninstall.manifest.ts'
import uninstallPackageFiles from './uninstall.package.files.ts'
import type { Check, CheckContexts, Phase } from './support/check.ts'

/** Within a phase, checks run in this order. */
export const CHECKS: Check[] = [
  subjectPackLazyFiles,
  subjectPackGitBuild,
  installManifest,
  installHostCopies,
  installEngines,
  configRow,
  configRowId,
  configPatch,
  configApplied,
  bootTimers,
  registerBroken,
  service,
  tool,
  skill,
  command,
  schema,
  registerLogged,
  http,
  client,
  browser,
  exercise,
  turn,
  exerciseRuntimeProbe,
  exerciseListeners,
  exerciseSample,
  uninstallDispose,
  uninstallManifest,
  uninstallPackageFiles,
  uninstallFilesystemResidue,
  cleanupProcessResidue,
  cleanupPortResidue,
  networkAttempts,
  observer,
  canaryLogLeak,
  cleanupHostIntact,
]

/** Runs the checks of `phase` one at a time. Appends to `assertions`, so that a caller keeps them if a check throws. */
export async function runChecks<P extends Phase>(
  phase: P,
  context: CheckContexts[P],
  assertions: Assertion[] = [],
): Promise<Assertion[]> {
  for (const check of CHECKS) {
    if (check.phase === phase) assertions.push(...[(await check.run(context, check.id)) ?? []].flat())
  }
  return assertions
}
