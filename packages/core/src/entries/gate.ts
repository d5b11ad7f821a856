/** @public */
export type { ApprovalChannel, ApprovalDecision, ApprovalHandler, PendingApproval } from '../gate/approvers/approval.ts'
export { DEFAULT_APPROVERS } from '../gate/approvers/index.ts'
/** @public */
export { evaluateCall, type Evaluation } from '../gate/evaluate-call.ts'
/** @public */
export type { FilterContext, GateExtension, JudgeContext } from '../gate/extension.ts'
/** @public */
export { createGate, type Gate, type GateDependencies } from '../gate/gate.ts'
/** @public */
export { createToolCall, type HostProfile, type ToolCallFields } from '../gate/host-profile.ts'
export { createPolicyExtension } from '../gate/policy-extension.ts'
export { toPolicyInput } from '../gate/policy-input.ts'
/** @public */
export { createMemorySessionStore, type SessionStore } from '../gate/session-store.ts'
export { dshProfile } from '../hosts/dsh/profile.ts'
export { analyzeActions } from '../classify/lazy-actions.ts'
