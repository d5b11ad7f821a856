/** One tool call by the model. */
export interface Call {
  tool: string
  arguments: Record<string, unknown>
  /** Set by `runCode`: `arguments.code` is a function body, to be converted to the host's program syntax. */
  isFunctionBody?: true
}

/** The model's response: final text, one call, several calls in one message, an HTTP error, or none at all. */
export type Reply =
  | string
  | Call
  | readonly Call[]
  | { text: string; finishReason?: 'stop' | 'length' }
  | { status: number; body?: string; headers?: Record<string, string> }
  | { hang: true }

export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

/** A call with its result. For a call that was wrapped in a program, all fields describe the nested call. */
export interface ToolResult extends Call {
  callId: string
  text: string
  isError: boolean
}

/** A message of a model request, in the same form for every wire protocol. */
export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  text: string
  /** The tool calls of an assistant message, as they were sent. */
  calls?: (Call & { callId: string })[]
  /** The call that a tool message answers. */
  callId?: string
  isError?: boolean
}

export interface ModelRequest {
  /** The JSON body as received, with `model`, `max_tokens`, `thinking` and the rest. Its form depends on the host. */
  body: { model: string; messages: unknown[]; max_tokens?: number; [key: string]: unknown }
  sessionId: string | undefined
  /** The system prompt and the conversation. */
  messages: Message[]
  reasoningEffort: string | undefined
  /** The names of the tools that the model can call directly. */
  tools: string[]
  /** The text of all messages, joined. */
  text: string
  /** Tool results since the scripted prompt. */
  results: ToolResult[]
  /** User-role messages that the host or a plugin added after the scripted prompt. */
  notices: string[]
}

export const call = (tool: string, args: Record<string, unknown> = {}): Call => ({ tool, arguments: args })

/** A call of the host's `bash` tool. */
export const bash = (command: string, extraArgs: Record<string, unknown> = {}): Call =>
  call('bash', { command, description: 'Run a scripted command', ...extraArgs })

/** A call of `run_code` that runs `body` as an async function, and outputs its return value, on every dsh version. */
export const runCode = (body: string, extraArgs: Record<string, unknown> = {}): Call => ({
  ...call('run_code', { code: body, description: 'Run a scripted program', ...extraArgs }),
  isFunctionBody: true,
})

export type Content = string | readonly { text?: string }[] | null | undefined

export const getContentText = (content: Content): string =>
  typeof content === 'string' ? content : (content ?? []).map((block) => block.text ?? '').join('')
