import type { Home, ModelRequest, Reply } from '@dsh-reins/testkit'
import open from 'open'
import { CHAPTERS } from './chapters/index.ts'

const STEPS = CHAPTERS.flatMap(({ steps: scenes }) => scenes)

/** Replies to each user message with the next call of the tour. */
function getScriptedReply({ messages }: ModelRequest): Reply {
  const assistantMessages = messages.filter(({ role }) => role === 'assistant')
  const completedCount = assistantMessages.filter(({ calls }) => calls).length
  const preset = CHAPTERS.find(({ steps: scenes }) => scenes[0] === STEPS[completedCount])?.session?.permission
  const next = `${preset ? `Type /permission ${preset}, then send` : 'Send'} any message for the next call.`
  if (assistantMessages.at(-1)?.calls) return `(Scripted model.) ${STEPS[completedCount - 1]?.description} ${next}`
  return STEPS[completedCount]?.call ?? '(Scripted model.) That was the last call. Type /acp to see what was decided.'
}

/** Opens the dsh web app on the scratch repository, and serves it until `stopped` resolves. */
export async function serveWebApp(home: Home, isScripted: boolean, stopped: Promise<unknown>): Promise<void> {
  if (isScripted) home.model.when(({ tools }) => tools.length > 0, [getScriptedReply])
  // A connected client would count as a person, and answer prompts.
  const web = await home.web({ connect: false })
  await web.session()
  console.log(
    isScripted
      ? 'The model is scripted: each message you send gets the next call of the tour. Set DEEPSEEK_API_KEY for the real one.'
      : 'The model is the real one, with your DEEPSEEK_API_KEY.',
  )
  console.log(
    `dsh web: ${web.loginUrl}\nPolicy: ${home.dshHome}/reins/policy.yaml\nCtrl-C stops the host and deletes its home and the scratch repository.`,
  )
  // Without a browser to open, the printed address is all that is needed.
  await open(web.loginUrl).catch(() => undefined)
  await stopped
}
