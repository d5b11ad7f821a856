export interface Question {
  id: string
  question: string
  detail?: string
  header?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
}

export interface ApprovalPrompt {
  kind: 'approval'
  sessionId: string
  toolName: string
  callId?: string
  reason?: string
  /** Set when the prompt closes: `allowed-once`, `rejected` or `cancelled`. */
  outcome?: string
}

export interface QuestionPrompt {
  kind: 'question'
  sessionId: string
  questions: Question[]
  /** Set when the prompt closes: `answered` or `cancelled`. From dsh 0.2, it stays unset when a page is open. */
  outcome?: string
}

export type Prompt = ApprovalPrompt | QuestionPrompt

type Answer = string | string[] | false | undefined

/** How prompts are answered. A callback may be asynchronous; `undefined` leaves the prompt open. */
export interface Person {
  /** True selects "Allow once" and false "Reject". The default is false. */
  approve?: boolean | ((prompt: ApprovalPrompt) => boolean | undefined | Promise<boolean | undefined>)
  /** An option's label or free text for each question. False, the default, dismisses the prompt. */
  answer?: (question: Question, prompt: QuestionPrompt) => Answer | Promise<Answer>
}

export type PromptResponse =
  | { outcome: 'allowed-once' | 'rejected' | 'cancelled' }
  | { outcome: 'answered'; answers: { id: string; selected: string[]; custom: string | undefined }[] }

/** Returns the response of `person` to `prompt`, or `undefined` to leave it open. */
export async function getPromptResponse(person: Person, prompt: Prompt): Promise<PromptResponse | undefined> {
  const { approve = false, answer = () => false as const } = person
  if (prompt.kind === 'approval') {
    const isAllowed = typeof approve === 'function' ? await approve(prompt) : approve
    return isAllowed === undefined ? undefined : { outcome: isAllowed ? 'allowed-once' : 'rejected' }
  }
  const replies: Answer[] = []
  for (const question of prompt.questions) replies.push(await answer(question, prompt))
  if (replies.includes(undefined)) return undefined
  if (replies.includes(false)) return { outcome: 'cancelled' }
  const answers = prompt.questions.map(({ id, options = [] }, index) => {
    const texts = [replies[index] || []].flat()
    const selected = texts.filter((text) => options.some(({ label }) => label === text))
    return { id, selected, custom: texts.find((text) => !selected.includes(text)) }
  })
  return { outcome: 'answered', answers }
}
