schemaVersion: 1
name: asc-tools
subject:
  source: .
plugin:
  config:
    asc-tools: { checkUpdates: false }
  keeps: [dsh-home/reins]
expect:
  rows: [asc-tools]
  tools: [asc, asc_plan, asc_apply, asc_job, asc_setup]
  commands: [asc, asc-doctor]
  skills:
    - dsh-asc-auth
    - dsh-asc-compliance-sweep
    - dsh-asc-feedback-triage
    - dsh-asc-quickstart
    - dsh-asc-release-readiness
    - dsh-asc-testflight-ship
  network: []
# None of these starts asc, so a machine that has it and a key passes in the same way.
turns:
  - tool: asc_job
    arguments: { action: ship-testflight, app: '1', buildId: b, group: Team, confirm: true }
    expect: { decision: denied, contains: ASC_READ_ONLY }
  - tool: asc
    arguments: { action: run, args: [auth, token] }
    expect: { decision: denied, contains: ASC_FORBIDDEN }
