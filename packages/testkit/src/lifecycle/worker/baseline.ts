import { runProbeTurn } from '../../checks/support/probe-turn.ts'
import type { Baseline, Row } from '../../model/plan.ts'
import { StageFailure } from '../../model/stage.ts'
import type { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import { parseConfigDump } from '../../source/patch.ts'
import { listLeafChanges, takeSnapshot } from '../../util/snapshot.ts'

async function listRows(sandbox: WorkerSandbox, profile: string): Promise<Row[]> {
  const { exitCode, stdout, stderr } = await sandbox.dumpConfig('baseline-dump', profile)
  if (exitCode !== 0) throw new Error(stderr)
  return parseConfigDump(stdout)
}

/** Boots the host without a plugin and runs a turn. Throws if either fails. */
export async function recordBaseline(sandbox: WorkerSandbox, profile: string): Promise<Baseline> {
  const { root } = sandbox.setup.layout
  await sandbox.runPluginCommand('baseline-init', profile, 'root')
  const rows = await listRows(sandbox, profile)
  const stockRows = [...(await listRows(sandbox, 'web')), ...(await listRows(sandbox, 'headless'))]
  const before = takeSnapshot(root)
  let host = sandbox.startHost(profile)
  try {
    await host.waitForBoot()
    // The local runner never gets the pass-through, because nothing else would confine commands.
    if (sandbox.setup.isIsolated && !(await host.waitFor('baseline', host.probe.canConfine()))) {
      await host.child.stop()
      sandbox.usesPassThroughSandbox = true
      host = sandbox.startHost(profile)
      await host.waitForBoot()
    }
    const { tools, commands, skills, broken } = await host.waitFor('baseline', host.probe.getInventory([]))
    if (broken[0]) throw new Error(broken[0].error)
    const turn = await runProbeTurn('baseline', host, sandbox.model)
    if (turn.crash || turn.result?.isError !== false) throw new Error(`A scripted turn failed: ${JSON.stringify(turn)}`)
    const services = await host.waitFor('baseline', host.probe.listServices())
    await host.child.stop()
    return {
      rows,
      stockRowIds: stockRows.map(({ id }) => id),
      tools: tools.map(({ name }) => name),
      commands,
      skills,
      services,
      files: listLeafChanges(before, takeSnapshot(root)).map(({ path }) => path),
      destinations: sandbox.listDestinations(host),
      usesPassThroughSandbox: sandbox.usesPassThroughSandbox,
    }
  } catch (cause) {
    // The cause and the fix of a `StageFailure` refer to a plugin, so only its error is kept.
    throw cause instanceof StageFailure ? new Error(cause.diagnostic.error ?? cause.message, { cause }) : cause
  } finally {
    await host.child.stop()
  }
}
