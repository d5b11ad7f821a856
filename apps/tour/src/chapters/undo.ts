import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { bash } from '@dsh-reins/testkit'
import type { Chapter } from '../chapter.ts'

export const undo: Chapter = {
  title: 'acp-govern: what a call destroys can be restored',
  plugin: 'acp-govern',
  home: { files: { 'workspace/.gitignore': 'ideas.md\n' } },
  prepare: (home) => writeFile(join(home.workspace, 'ideas.md'), 'Sync notes between devices.\n'),
  steps: [
    {
      description: 'The agent deletes a file that git does not have. It is backed up, so nobody is asked.',
      call: bash('rm ideas.md && ls'),
      expectedRecord: { destructive: true, outcome: 'succeeded' },
    },
    {
      description: 'One command brings it back.',
      slashCommand: '/undo restore --last',
      call: bash('cat ideas.md'),
      expectedRecord: { kind: 'read', outcome: 'succeeded' },
    },
  ],
}
