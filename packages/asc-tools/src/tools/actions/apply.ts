import { defineTool } from '../action.ts'
import { groupsAction, publishAction, uploadAction } from './builds.ts'
import { metadataApplyAction, metadataInitAction, stageAction } from './metadata.ts'
import { reviewReplyAction } from './review-reply.ts'
import { defineRolloutAction, releaseAction } from './rollout.ts'

export const ASC_APPLY = defineTool('asc_apply', {
  upload: uploadAction,
  groups: groupsAction,
  'metadata-init': metadataInitAction,
  'metadata-apply': metadataApplyAction,
  stage: stageAction,
  publish: publishAction,
  release: releaseAction,
  'rollout-pause': defineRolloutAction('PAUSED'),
  'rollout-resume': defineRolloutAction('ACTIVE'),
  'rollout-complete': defineRolloutAction('COMPLETE'),
  'review-reply': reviewReplyAction,
})
