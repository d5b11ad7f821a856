// The exchange with a web host that record.ts records and host-contract.test.ts replays.
import { call } from '../../src/host/script.ts'

const askColour = call('ask_user_question', {
  questions: [{ id: 'colour', question: 'Which?', options: [{ label: 'Red' }, { label: 'Blue' }] }],
})
const greetEve = call('greet', { name: 'Eve' })

/** The model's steps for the two turns. The second turn is cancelled while its approval prompt is open. */
export const TURN_STEPS = [[greetEve, askColour, askColour, greetEve, 'Finished'], [greetEve]]

const RESPONSES = [
  { outcome: 'allowed-once' },
  { outcome: 'answered', answers: [{ id: 'colour', selected: ['Blue'] }] },
  { outcome: 'cancelled' },
  { outcome: 'rejected' },
]

/** Uses every operation of `api`, and returns what it reported. */
export async function exerciseWebApi(api, { workspace, agentPreset, promptTexts }) {
  const prompts = new Map()
  const outcomes = new Map()
  const pendingRequests = []
  let turnEnd
  const subscription = await api.subscribe({
    onPrompt(id, prompt, respond) {
      const response = RESPONSES[prompts.size]
      prompts.set(id, prompt)
      pendingRequests.push(response ? respond(response) : api.cancelTurn(prompt.sessionId))
    },
    onPromptClosed: (id, outcome) => outcomes.set(id, outcome),
    onTurnEnd: (sessionId) => turnEnd?.resolve(sessionId),
  })
  const sessionId = await api.createSession(workspace, agentPreset)
  const commands = [await api.executeCommand(sessionId, '/greet Bo'), await api.executeCommand(sessionId, '/nothing')]
  const endedSessionIds = []
  for (const text of promptTexts) {
    turnEnd = Promise.withResolvers()
    await api.sendPrompt(sessionId, text)
    endedSessionIds.push(await turnEnd.promise)
  }
  await Promise.all(pendingRequests)
  const promptOutcomes = await Promise.all(prompts.keys().map((id) => outcomes.get(id)))
  const { events } = await api.readEvents(sessionId, { maxMessages: 100 })
  const sessions = await api.listSessions()
  await subscription.close()
  return { sessionId, commands, endedSessionIds, prompts: [...prompts.values()], promptOutcomes, events, sessions }
}
