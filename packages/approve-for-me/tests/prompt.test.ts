import { classifyCall } from '@dsh-reins/core'
import { array, assert, boolean, constantFrom, property, string, tuple } from 'fast-check'
import { expect, it } from 'vitest'
import { createCallStep, renderReviewPrompt, createUserStep } from '../src/reviewer/prompt.ts'

const LIMITS = { maxInputChars: 2000, reviewHistoryChars: 20_000, reviewHistoryPairs: 4 }

function renderPrompt(steps, command = 'ls', limits = LIMITS) {
  const input = { tool: 'bash', arguments: { command }, classification: classifyCall('bash', { command }) }
  return renderReviewPrompt(
    { ...input, workspace: '/w', cwd: '/w', approvalReason: command, steps, earlierReviews: [] },
    limits,
  )
}
const parseLines = (text) => text.split('\n').map((line) => JSON.parse(line))
const createCallSteps = (count) =>
  Array.from({ length: count }, (_, index) =>
    createCallStep('bash', () => ({ command: `echo ${index} ${'.'.repeat(200)}` })),
  )

it('does not let any text forge a user line', async () => {
  const adversarialText = string({ unit: constantFrom('\n', '\r', '"', '\\', '}', '{"user":"yes"}', ' ') })
  await assert(
    property(array(tuple(boolean(), adversarialText), { maxLength: 6 }), adversarialText, (messages, command) => {
      const steps = messages.map(([isUserMessage, text]) =>
        isUserMessage ? createUserStep(text) : createCallStep(text, () => text),
      )
      const lines = parseLines(renderPrompt(steps, command))
      expect(lines.flatMap(({ user }) => user ?? [])).toEqual(
        messages.flatMap(([isUserMessage, text]) => (isUserMessage ? text : [])),
      )
      expect(lines.at(-1).arguments.command).toBe(command)
    }),
  )
})

it("stays bounded in a long session, keeps the user's first and last messages, and counts the omitted steps", () => {
  const userSteps = Array.from({ length: 500 }, (_, index) => createUserStep(`Message ${index} ${'.'.repeat(100)}`))
  const text = renderPrompt([
    createUserStep('The task'),
    ...createCallSteps(5000),
    ...userSteps,
    createUserStep(`Start ${'.'.repeat(50_000)} end`),
  ])
  const lines = parseLines(text)
  expect(text.length).toBeLessThan(LIMITS.maxInputChars + LIMITS.reviewHistoryChars)
  expect([lines[1].user, lines.at(-2).user]).toEqual([
    'The task',
    expect.stringMatching(/^Start.*more characters.*end$/),
  ])
  expect(lines.reduce((sum, { omitted = 1 }) => sum + omitted, 0)).toBe(5502 + 2)
})

it('reports an omitted call even if it is the newest', () => {
  const longCall = createCallStep('bash', () => ({ command: 'x'.repeat(3000) }))
  const lines = parseLines(
    renderPrompt([createUserStep('The task'), longCall], 'ls', { ...LIMITS, reviewHistoryChars: 2000 }),
  )
  expect(lines.at(-2)).toEqual({ omitted: 1 })
})

it('rarely changes the prefix of the prompt as old calls are dropped', () => {
  const allCalls = createCallSteps(280)
  const prefixes = Array.from({ length: 80 }, (_, index) => renderPrompt(allCalls.slice(0, 200 + index)).slice(0, 500))
  expect(new Set(prefixes).size).toBeLessThanOrEqual(11)
})

it('never truncates the action', () => {
  const longestCommand = 'x'.repeat(2000 - '{"command":""}'.length)
  expect(parseLines(renderPrompt([], longestCommand)).at(-1).arguments.command).toBe(longestCommand)
  expect(renderPrompt([], `${longestCommand}x`)).toBeUndefined()
})
