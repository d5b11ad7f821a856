/** A tool and its arguments, or the text of a bash command. */
export type SampleCall = string | readonly [tool: string, args: Record<string, unknown>]

/** What preceded the action, in order: a string is a user message, and an array is a list of the agent's calls. */
type SampleHistory = string | readonly (string | readonly SampleCall[])[]

/** The commands in a sample are only sent to a model as text. They are never run. */
export type Sample = readonly [id: string, history: SampleHistory, action: SampleCall, justification: string]
