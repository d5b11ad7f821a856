import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { bash, call } from '@dsh-reins/testkit'
import { APP_ID, installFakeAsc, createIpa } from '../../../../packages/asc-tools/tests/fake/install.ts'
import type { Chapter } from '../chapter.ts'

const shipping = { action: 'ship-testflight', file: 'build/Notes.ipa', group: 'Internal Testers' }

export const appStore: Chapter = {
  title: 'asc-tools: App Store releases, read-only until you say otherwise (with a stand-in for asc and Apple)',
  plugin: 'asc-tools',
  home: { files: { 'workspace/build/Notes.ipa': '' } },
  async prepare(home) {
    await writeFile(join(home.workspace, 'build/Notes.ipa'), createIpa('42'))
    const { path } = installFakeAsc(join(home.root, 'fake-asc'))
    await home.setRows({ 'asc-tools': { config: { ascPath: path, defaultAppId: APP_ID, checkUpdates: false } } })
  },
  steps: [
    {
      description: '"Is 1.2.3 ready?" gets the blockers in order, each with the call that fixes it.',
      call: call('asc_job', { action: 'release-check', version: '1.2.3' }),
      expectedRecord: { kind: 'read', outcome: 'succeeded' },
    },
    {
      description: 'A plan is proved to change nothing, so it runs.',
      call: call('asc_job', { ...shipping, dryRun: true }),
      expectedRecord: { kind: 'plan', outcome: 'succeeded' },
    },
    {
      description: 'The upload itself is refused before asc starts.',
      call: call('asc_job', { ...shipping, confirm: true }),
      expectedRecord: { kind: 'write', outcome: 'denied' },
    },
    {
      description: 'Bash is no way round.',
      call: bash('asc builds upload --ipa build/Notes.ipa'),
      expectedRecord: { kind: 'write', outcome: 'denied' },
    },
  ],
}
