import { mkdir, writeFile } from 'node:fs/promises'
import * as z from 'zod'
import { base, buildDeclarations, copySkills } from '../../tsup.base.ts'
import { scenarioSchema } from './src/model/scenario.ts'
import { reportSchema } from './src/model/report.ts'

export default {
  ...base,
  entry: {
    index: 'src/index.ts',
    gate: 'src/gate.ts',
    plugin: 'src/plugin/index.ts',
    cli: 'src/cli/main.ts',
    cohort: 'src/cli/cohort.ts',
    worker: 'src/lifecycle/worker/main.ts',
    probe: 'src/probe/main.ts',
  },
  // A dependency only for the types of the gate. Bundled, it loads faster and needs no mount in the sandbox.
  noExternal: ['zod'],
  async onSuccess() {
    copySkills('dsh-testkit')
    await buildDeclarations({ index: 'src/index.ts', gate: 'src/gate.ts' })
    await mkdir('dist/schemas', { recursive: true })
    for (const [name, schema] of Object.entries({ scenario: scenarioSchema, report: reportSchema })) {
      await writeFile(
        `dist/schemas/${name}-v1.json`,
        JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), undefined, 2),
      )
    }
  },
}
