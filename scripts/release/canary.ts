// Runs the test suite and the gate on the most recently published dsh, regardless of its dist-tag. Arguments are passed to the gate.
import { captureOutput, runProgram } from './workspace.ts'

const times = JSON.parse(captureOutput('pnpm', ['view', '@deepseek-ai/dsh', 'time', '--json'])) as Record<
  string,
  string
>
const [newest] = Object.entries(times)
  .filter(([version]) => /^\d/.test(version))
  .reduce((latest, release) => (release[1] > latest[1] ? release : latest))

console.log(`The newest dsh is ${newest}.`)
// Suites whose program is missing may skip here.
runProgram('pnpm', ['test'], { env: { ...process.env, DSH_TESTKIT_HOST: newest, CI: 'false' } })
runProgram('pnpm', ['gate', '--dsh', newest, '--allow-canary', ...process.argv.slice(2)])
