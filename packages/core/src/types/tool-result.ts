export interface ContentBlock {
  readonly type: string
  readonly text?: string
}

/** `content` is what the model reads. `value` and `error` are what a calling program receives. */
export type ToolResult =
  | { readonly isError: false; readonly content: readonly ContentBlock[]; readonly value: unknown }
  | { readonly isError: true; readonly content: readonly ContentBlock[]; readonly error: { readonly message: string } }

export function createTextBlocks(text: string): ContentBlock[] {
  return [{ type: 'text', text }]
}

/** Creates a failed result. A calling program catches `message`, and the model reads `displayText`. */
export function createErrorResult(message: string, displayText = `Error: ${message}`): ToolResult {
  return { isError: true, error: { message }, content: createTextBlocks(displayText) }
}
