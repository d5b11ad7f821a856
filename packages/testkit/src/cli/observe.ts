import { existsSync, mkdtempDisposableSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { printWarning } from '@dsh-reins/core/command-line'
import { runGate } from '../lifecycle/run.ts'
import { Refusal } from '../model/stage.ts'
import type { Inventory } from '../probe/inspector.ts'
import { formatHeadline, listNotes } from '../reporters/findings.ts'
import { createProgressReporter } from '../reporters/terminal.ts'

interface Observations {
  tools: string[]
  commands?: string[]
  skills?: string[]
  keeps?: string[]
}

/** Runs the gate without a scenario, and returns what the plugin registers and keeps. Warns if the run does not pass. */
export async function observePlugin(
  source: string,
  dsh: string | undefined,
  signal: AbortSignal,
): Promise<Observations> {
  // An empty working directory, so that no scenario file applies.
  using cwd = mkdtempDisposableSync(join(tmpdir(), 'dsh-test-init-'))
  using progress = createProgressReporter(process.stderr, true)
  const warn = (reason: string) => printWarning(`The scenario may be incomplete. ${reason}`)
  try {
    const options = { source, dsh: dsh === undefined ? [] : [dsh] }
    const { report, directory } = await runGate(options, { ...progress, cwd: cwd.path, signal })
    if (report.verdict !== 'passed') warn(`${formatHeadline(report)} Run dsh-test for the details.`)
    const inventoryPath = join(directory, 'evidence/boot-inventory.json')
    if (!existsSync(inventoryPath)) return { tools: [] }
    const { tools, commands, skills } = JSON.parse(readFileSync(inventoryPath, 'utf8')).added as Inventory
    const keeps = listNotes(report).find(({ id }) => id === 'note.kept-data')?.actual as string[] | undefined
    return { tools: tools.map(({ name }) => name), commands, skills, ...(keeps && { keeps }) }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    warn(error.message)
    return { tools: [] }
  }
}
