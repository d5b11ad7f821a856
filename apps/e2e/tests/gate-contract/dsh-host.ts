import { bash, createHome } from '@dsh-reins/testkit'
import { ACP, readCallRecords } from '../support/home.ts'

export async function startDshHost({ policy, files }) {
  const workspaceFiles = Object.entries(files).map(([name, text]) => [`workspace/${name}`, text])
  const home = await createHome({
    plugins: [ACP],
    files: { 'dsh-home/reins/policy.yaml': policy, ...Object.fromEntries(workspaceFiles) },
  })
  const web = await home.web()
  return {
    workspace: home.workspace,
    async runSession(commands, { approve = () => false, isUnattended = false } = {}) {
      const steps = commands.map((command) => bash(command))
      const previousCount = readCallRecords(home).length
      const turn = isUnattended ? await home.headless(steps) : await (await web.session()).run(steps, { approve })
      return {
        outputs: turn.results.map(({ text }) => text),
        prompts: turn.prompts?.map(({ reason }) => reason) ?? [],
        records: readCallRecords(home).slice(previousCount),
      }
    },
    stop: () => home.dispose(),
  }
}
