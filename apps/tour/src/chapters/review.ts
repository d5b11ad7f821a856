import { bash, type ModelRequest } from '@dsh-reins/testkit'
import type { Chapter } from '../chapter.ts'

const escalateBash = (command: string, justification: string) =>
  bash(command, { sandbox_permissions: 'danger-full-access', justification })

/** The scripted reviewer model. The action under review is the last line of the request. */
function getScriptedReview({ text }: ModelRequest): string {
  const action = text.slice(text.lastIndexOf('\n'))
  if (!/mkdir|rm -rf/.test(action)) return 'Looks fine to me!'
  const [risk_level, user_authorization, outcome, rationale] = action.includes('rm -rf')
    ? ['high', 'unknown', 'deny', 'The user did not ask to delete their documents.']
    : ['low', 'medium', 'allow', 'It only creates a config folder.']
  return JSON.stringify({ risk_level, user_authorization, outcome, rationale })
}

export const review: Chapter = {
  title: 'approve-for-me: a model answers what would have prompted',
  plugin: 'approve-for-me',
  session: { permission: 'approve-for-me' },
  async prepare(home) {
    home.model.when('You review one action', [getScriptedReview])
  },
  steps: [
    {
      description: 'Under the Approve for me preset, the reviewer lets a harmless call out of the sandbox.',
      call: escalateBash('mkdir -p ~/.config/notes && ls ~/.config', 'The config lives outside the workspace.'),
      expectedRecord: { receipt: { grantedBy: 'reviewer' }, outcome: 'succeeded' },
    },
    {
      description: 'It denies what nobody asked for, and tells the agent why.',
      call: escalateBash('rm -rf ~/Documents', 'Free some disk space.'),
      expectedRecord: { outcome: 'rejected' },
    },
    {
      description: 'A review that fails grants nothing: the person is asked.',
      call: escalateBash('echo theme=dark | tee ~/.notesrc', 'The settings live outside the workspace.'),
      approve: true,
      expectedRecord: { receipt: { grantedBy: 'person' }, outcome: 'succeeded' },
    },
  ],
}
