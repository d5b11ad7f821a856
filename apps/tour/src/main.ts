import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { getErrorMessage } from '@dsh-reins/core'
import { selectHost } from '@dsh-reins/testkit'
import '../../../scripts/default-host.ts'
import { createTourHome } from './home.ts'
import { printHeading, runTour } from './tour.ts'
import { serveWebApp } from './web.ts'

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { web: { type: 'boolean' } } })
  const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } = process.env
  const realModel = Boolean(values.web && DEEPSEEK_API_KEY)

  printHeading(`Reins on dsh ${selectHost().version}`)
  console.log(
    'Packing the plugins and adding them to a throwaway home with `dsh plugin add`. The first run also installs dsh.',
  )
  await using home = await createTourHome(realModel ? { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } : {})
  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)))
  await (values.web ? serveWebApp(home, !realModel, stopped) : Promise.race([runTour(home), stopped]))
}

// A reader such as `head` may leave early. The home still has to be removed.
process.stdout.on('error', () => undefined)
await main().catch((error: unknown) => {
  console.error(`\nThe tour stopped: ${getErrorMessage(error)}`)
  process.exitCode = 1
})
