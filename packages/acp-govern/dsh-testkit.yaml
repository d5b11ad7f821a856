schemaVersion: 1
name: acp-govern
subject:
  source: .
plugin:
  keeps: [dsh-home/reins, user-home/.acp/lapse.log]
expect:
  rows: [acp-govern]
  commands: [acp]
  network: []
turns:
  - tool: bash
    arguments: { command: echo governed, description: Print }
    expect: { decision: allowed, contains: governed }
  - tool: bash
    arguments: { command: git push --force, description: Push }
    expect: { decision: asked }
