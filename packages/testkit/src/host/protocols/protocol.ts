import type { Call, ModelRequest } from '../script.ts'

/** A successful response of the model. */
export type Completion = { text: string; isTruncated: boolean } | { calls: (Call & { callId: string })[] }

/** A wire protocol of the model API. */
export interface ModelProtocol {
  /** The suffix of the request path. */
  path: string
  parseRequest(body: ModelRequest['body']): Pick<ModelRequest, 'messages' | 'tools' | 'reasoningEffort'>
  /** Returns the whole response body, as server-sent events. */
  formatResponse(completion: Completion): string
}
