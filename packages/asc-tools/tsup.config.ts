import { base, buildDeclarations, copySkills } from '../../tsup.base.ts'

export default {
  ...base,
  async onSuccess() {
    copySkills('dsh-asc-')
    await buildDeclarations({ index: 'src/library.ts' })
  },
}
