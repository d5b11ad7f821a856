import type { CallEntry } from '../types/audit-entry.ts'
import type { Classification } from '../types/classification.ts'
import type { ClassifiedCall, ToolCall } from '../types/tool-call.ts'
import type { ContentBlock, ToolResult } from '../types/tool-result.ts'
import type { Ruling, Verdict } from '../types/verdict.ts'
import type { HostProfile } from './host-profile.ts'
import type { PromptUnavailableReason } from './prompt-unavailable.ts'
import type { Reviewer } from './review.ts'
import type { SessionState } from './session-store.ts'

type MaybePromise<Value> = Value | Promise<Value>

export interface JudgeContext {
  readonly signal: AbortSignal
  /** The verdict of the extensions before this one. */
  readonly verdict: Verdict
  readonly session: Readonly<SessionState>
  /** Why a prompt would not reach a person now, if it would not. */
  getPromptUnavailableReason(): PromptUnavailableReason | undefined
}

export interface FilterContext {
  readonly signal: AbortSignal
  readonly hostProfile: HostProfile
  /** Renders a value as the tool would. Returns undefined when the host cannot. */
  renderValue(value: unknown): readonly ContentBlock[] | undefined
}

/**
 * What one plugin contributes to the gate. The hooks take and return plain data, because the gate that calls them may
 * belong to another plugin or run on another host. A hook that throws denies the call or withholds its output.
 */
export interface GateExtension {
  readonly name: string
  /** Hooks that must run. A gate too old to know one of them denies every call. */
  readonly requiredHooks?: readonly string[]
  /** Classifies a call that this extension knows better than core does. The worst of several answers applies. */
  classify?(call: ToolCall, coreClassification: Classification): MaybePromise<Classification | undefined>
  /** Rules on a call before it runs. Deny invalid arguments here, so that they never cause a prompt. */
  judge?(call: ClassifiedCall, context: JudgeContext): MaybePromise<readonly Ruling[]>
  /** Receives each ask before a person does. The first reviewer that covers the call is used. */
  readonly reviewer?: Reviewer
  /** Runs after approval, immediately before the tool. */
  prepareExecution?(call: ClassifiedCall, context: { readonly signal: AbortSignal }): MaybePromise<void>
  /** Receives the result before anything outside the gate does, and returns it or a replacement. */
  filterResult?(call: ClassifiedCall, result: ToolResult, context: FilterContext): MaybePromise<ToolResult>
  /** Receives each call once, with its audit record. */
  onRecorded?(call: ClassifiedCall, entry: CallEntry): void
}

export const SUPPORTED_HOOKS: readonly string[] = [
  'classify',
  'judge',
  'reviewer',
  'prepareExecution',
  'filterResult',
  'onRecorded',
] satisfies (keyof GateExtension)[]
