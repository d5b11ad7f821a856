import type {
  ApprovalRequest,
  Execution,
  HostContext,
  HostServices,
  LoaderRow,
  Session,
  SessionEvent,
  ToolDefinition,
} from '../types.ts'
import type { ToolCall } from '../../../types/tool-call.ts'

export type EndpointHandler = (body: unknown) => Promise<object>

/** A context in which the `connection` service is injected. */
type WebContext = HostContext & Pick<HostServices, 'connection'>

/**
 * What one dsh version does differently from the version before it. Each method detects its feature, and returns
 * undefined on a host without it, so that releases between the tested ones also work.
 */
export interface HostVersion {
  /** Whether a page of the web or desktop app is open. */
  hasWebClient?(ctx: HostContext): boolean | undefined
  /** Whether a client answers questions, as a terminal client does. */
  hasQuestionClient?(ctx: HostContext): true | undefined
  /** Calls `onAnswer` with the outcome that a client gives to `request`, until `signal` aborts. */
  watchClientAnswer?(
    ctx: HostContext,
    request: ApprovalRequest,
    onAnswer: (outcome: unknown) => void,
    signal: AbortSignal,
  ): Promise<void> | undefined
  getSessionEvents?(session: Session): readonly SessionEvent[] | undefined
  getPermissionPreset?(ctx: HostContext, session: Session): string | undefined
  /** The directory that relative paths start from, if it can differ from the workspace. */
  getCwd?(ctx: HostContext, session: Session): string | undefined
  getToolDefinition?(ctx: HostContext, exec: Execution): ToolDefinition | undefined
  getExecutionHost?(exec: Execution): ToolCall['executionHost']
  /** The user's patches in the order in which the host applies them: the path of a file, or a patch already parsed. */
  listPatchSources?(ctx: HostContext): readonly (string | LoaderRow)[] | undefined
  registerEndpoint?(ctx: WebContext, name: string, handle: EndpointHandler): true | undefined
}
