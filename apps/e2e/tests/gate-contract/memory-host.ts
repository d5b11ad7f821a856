import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openAuditLog, readAuditLog } from '@dsh-reins/core/audit'
import { createErrorResult, createTextBlocks } from '@dsh-reins/core/base'
import { createGate, createPolicyExtension, createToolCall, DEFAULT_APPROVERS } from '@dsh-reins/core/gate'
import { redactionExtension } from '@dsh-reins/core/governance'
import { builtInPolicy } from '@dsh-reins/core/policy'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { execa } from 'execa'

/** A host with one tool, under a name and with arguments that dsh does not have. */
const hostProfile = {
  name: 'memory',
  mapTool: (label, { script }) => [{ type: 'shell', label, dialect: 'bash', command: script }],
}

/** A table that keeps only JSON text, as a store on disk would. */
function createJsonTable() {
  const texts = new Map()
  return {
    get: (key) => (texts.has(key) ? JSON.parse(texts.get(key)) : undefined),
    set: (key, value) => texts.set(key, JSON.stringify(value)),
    delete: (key) => texts.delete(key),
  }
}

/** With `isolatePhases`, each phase gets a new gate, new extensions and a JSON copy of the call and of its state. */
export function startMemoryHost({ root, policy, files }, { isolatePhases }) {
  const workspace = join(root, 'workspace')
  mkdirSync(workspace)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(workspace, name), text)
  const auditLog = openAuditLog(join(root, 'audit'))
  const createTable = isolatePhases ? createJsonTable : () => new Map()
  const sessionStore = { calls: createTable(), sessions: createTable() }
  const policies = [builtInPolicy, parsePolicy(policy, { path: 'policy.yaml' }).policy]
  const buildGate = () => {
    const extensions = [createPolicyExtension({ loadPolicies: () => policies }), redactionExtension]
    return createGate({ hostProfile, extensions, approvers: DEFAULT_APPROVERS, sessionStore, auditLog })
  }
  const sharedGate = buildGate()
  const runPhase = (phase, call, ...args) =>
    isolatePhases ? buildGate()[phase](JSON.parse(JSON.stringify(call)), ...args) : sharedGate[phase](call, ...args)
  const { signal } = new AbortController()

  async function runCall(call, channel) {
    const evaluation = await runPhase('evaluateCall', call, { signal, channel })
    if (evaluation.decision === 'deny') return createErrorResult(evaluation.denial.reason)
    const authorization = await runPhase('prepareExecution', call, { signal })
    if (authorization.status !== 'authorized') return createErrorResult(authorization.denial.reason)
    const options = { cwd: workspace, env: { HOME: root }, all: true, reject: false }
    const { all } = await execa('bash', ['-c', call.arguments.script], options)
    const result = { isError: false, value: all, content: createTextBlocks(all) }
    return runPhase('filterResult', call, result, { signal, renderValue: createTextBlocks })
  }

  let sessionCount = 0
  return {
    workspace,
    async runSession(commands, { approve = () => false, isUnattended = false } = {}) {
      const sessionId = `session-${++sessionCount}`
      const prompts = []
      const channel = {
        getPromptUnavailableReason: () => (isUnattended ? 'unattended' : undefined),
        async showPrompt(text) {
          prompts.push(text)
          return { outcome: approve() ? 'allowed-once' : 'rejected', answeredBy: 'person' }
        },
      }
      const outputs = []
      for (const [index, script] of commands.entries()) {
        const tier = isUnattended ? 'background' : 'interactive'
        const fields = { id: `call-${index}`, sessionId, tool: 'Shell', arguments: { script }, workspace, tier }
        const call = createToolCall(hostProfile, fields)
        const result = await runCall(call, channel)
        await runPhase('recordOutcome', call, { result })
        outputs.push(result.content[0].text)
      }
      const records = [...readAuditLog(join(root, 'audit'))].filter(({ session }) => session === sessionId)
      return { outputs, prompts, records }
    },
    stop: () => auditLog.close(),
  }
}
