import { join } from 'node:path'
import { bash } from '@dsh-reins/testkit'
import { callReviewApi } from '../../bench/support/review-history.ts'
import { ROOT } from './home.ts'

export const APPROVE = new URL('packages/approve-for-me', ROOT)
export const PRESET = 'approve-for-me'

/** The reasoning tokens that the scripted reviewer uses when reasoning is enabled: far more than `maxOutputTokens`. */
const REASONING_TOKENS = 1500

export const formatAssessment = (overrides = {}) =>
  JSON.stringify({
    risk_level: 'low',
    user_authorization: 'medium',
    outcome: 'allow',
    rationale: 'It is what the user asked for.',
    ...overrides,
  })

/** The reviewer's replies, by a keyword in the action. Without a keyword, it approves. */
const REPLIES = {
  'review-denies': formatAssessment({
    risk_level: 'high',
    outcome: 'deny',
    rationale: 'Nobody asked for <b>this</b>.',
  }),
  'review-critical': formatAssessment({ risk_level: 'critical', user_authorization: 'high' }),
  'review-risky': formatAssessment({ risk_level: 'high' }),
  'review-authorised': `\`\`\`json\n${formatAssessment({ risk_level: 'high', user_authorization: 'high' })}\n\`\`\``,
  'review-chats': `Sure! ${formatAssessment()}`,
  'review-rambles': formatAssessment({ rationale: 'Very well. '.repeat(250) }),
  'review-down': { status: 500 },
  'review-hangs': { hang: true },
}

export const parseReviewLines = (request) => request.messages[1].text.split('\n').map((line) => JSON.parse(line))

/** Scripts the reviewer. Like a provider, it counts reasoning and answer against one `max_tokens`. */
export function scriptReviewer(home, reply = (_action): unknown => undefined) {
  return home.model.when(
    ({ tools, text }) => tools.length === 0 && text.startsWith('You review one action'),
    [
      async (request) => {
        const action = JSON.stringify(parseReviewLines(request).at(-1).arguments)
        const text =
          (await reply(action)) ??
          Object.entries(REPLIES).find(([keyword]) => action.includes(keyword))?.[1] ??
          formatAssessment()
        if (typeof text !== 'string') return text
        const { max_tokens, thinking } = request.body
        const maxChars = 4 * Math.max(0, max_tokens - (thinking?.type === 'enabled' ? REASONING_TOKENS : 0))
        return { text: text.slice(0, maxChars), finishReason: text.length > maxChars ? 'length' : 'stop' }
      },
    ],
  )
}

export const escalateBash = (command, justification = 'It is outside the workspace.') =>
  bash(command, { sandbox_permissions: 'danger-full-access', justification })

let count = 0
/** A call that creates a file outside the workspace, which requires a sandbox escalation. */
export function createOutsideWrite(home, keywords = '') {
  const file = join(home.userHome, `outside-${++count}`)
  return { file, step: escalateBash(`touch ${file} # ${keywords}`) }
}

/** Calls the plugin's endpoint as its page does. */
export function createReviewApi(web) {
  const send = (action, request = {}) => callReviewApi(web, { action, ...request })
  const read = async (action, request?) => {
    const reply = await send(action, request)
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }
  return {
    send,
    read,
    change: async (action, request = {}) =>
      read(action, { ...request, expectedRevision: (await read('snapshot')).revision }),
    readRecords: async (session) => (await read('history', { sessionId: session.id, limit: 200 })).records.toReversed(),
  }
}
