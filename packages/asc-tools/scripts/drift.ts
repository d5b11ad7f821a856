// Usage: node scripts/drift.ts [path to asc]
// Prints how the catalogue differs from an asc binary, and exits 1 if it lacks anything. It needs no API key or network.
import { execa } from 'execa'
import { findDrift, parseCompletionScript } from './catalogue-drift.ts'

const [binary = 'asc'] = process.argv.slice(2)
const runAsc = execa({ env: { ASC_TELEMETRY_DISABLED: '1', ASC_SKILLS_AUTO_CHECK: '0', ASC_READ_ONLY: '1' } })

const { stdout: version } = await runAsc(binary, ['version'])
const commands = parseCompletionScript((await runAsc(binary, ['completion', '--shell', 'bash'])).stdout)
const { missingCommands, missingFlags, mismatchedFlags, unavailableCommands } = findDrift(commands)
const sections = {
  'Commands missing from the catalogue': missingCommands,
  'Flags missing from the catalogue': missingFlags,
  'Flags whose type differs from the catalogue': mismatchedFlags,
}

console.log(`asc ${version}: ${commands.size} commands and groups`)
for (const [title, items] of Object.entries(sections)) console.log([`${title}: ${items.length}`, ...items].join('\n  '))
const unavailableRoots = new Set(unavailableCommands.map((path) => path.split(' ')[0]))
console.log(
  `Catalogued commands that this version does not list: ${unavailableCommands.length} (${[...unavailableRoots].join(', ') || 'none'})`,
)
process.exitCode = Object.values(sections).flat().length > 0 ? 1 : 0
