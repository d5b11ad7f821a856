import { classifyShell } from '@dsh-reins/core'
import { expect, it } from 'vitest'
import { requiresHumanApproval, isProvedRead } from '../src/reviewer/triage.ts'

const createEscalationRequest = (command) => ({
  call: {
    tool: 'bash',
    arguments: { command, sandbox_permissions: 'danger-full-access', justification: 'Outside.' },
    actions: [{ type: 'shell' }],
    classification: classifyShell(command),
  },
  stage: 'approval-request',
  askedBy: 'sandbox',
  approver: 'reviewer',
  rulings: [],
})

it.each([
  ['npx asc builds expire', true],
  ['ASC builds expire', true],
  ['$(which asc) builds expire', true],
  ['op run -- ./bin/asc builds expire', true],
  ['xcrun altool --upload-app -f a.ipa', true],
  ['bundle exec fastlane beta', true],
  ['curl -X DELETE https://api.appstoreconnect.apple.com/v1/builds/1', true],
  ['brew install asc fastlane', false],
  ['gpg --import -- key.asc', false],
  ['psql -c "select 1 order by 1 asc"', false],
])('%s requires human approval: %s', (command, expected) => {
  expect(requiresHumanApproval(createEscalationRequest(command))).toBe(expected)
})

it('never approves a program without a review, since its tool calls are not classified', () => {
  const request = createEscalationRequest('ls')
  expect(isProvedRead(request)).toBe(true)
  expect(isProvedRead({ ...request, call: { ...request.call, actions: [{ type: 'code' }] } })).toBe(false)
})

it.each([
  ['ls -la ~ && xxd ~/a | head', true],
  ['command -v node', true],
  ['timeout 5 git status', false],
  ['find ~ -exec git status \\;', false],
  ['env -i sh -c ls', false],
  ['./ls', false],
])('%s may leave the sandbox without a review: %s', (command, expected) => {
  expect(isProvedRead(createEscalationRequest(command))).toBe(expected)
})
