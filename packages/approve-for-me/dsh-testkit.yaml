schemaVersion: 1
name: approve-for-me
subject:
  source: .
plugin:
  keeps: [dsh-home/reins, dsh-home/approve-for-me]
expect:
  rows: [dsh-approve-for-me]
  network: []
turns:
  - tool: bash
    arguments: { command: ls, description: List, sandbox_permissions: danger-full-access, justification: To look. }
    permission: approve-for-me
    expect: { decision: allowed }
  # The scripted model is no reviewer, so this review fails.
  - tool: bash
    arguments: { command: touch a, description: Touch, sandbox_permissions: danger-full-access, justification: To try. }
    permission: approve-for-me
    expect: { decision: asked, prompt: Automatic review failed }
