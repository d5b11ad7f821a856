schemaVersion: 1
name: testkit
subject:
  source: .
plugin:
  keeps: [dsh-home/reins]
  files:
    workspace/package.json: '{ "name": "sample" }'
expect:
  rows: [tool-dsh-testkit]
  tools: [dsh_test]
  skills: [dsh-testkit]
  network: []
turns:
  - tool: dsh_test
    arguments: { confirm: true }
    expect: { decision: asked, prompt: in a sandbox with no network }
  - tool: dsh_test
    arguments: { confirm: true, source: /usr }
    expect: { decision: denied }
  - tool: dsh_test
    arguments: { confirm: true, dshVersion: 9.9.9 }
    approve: true
    expect: { decision: asked, contains: not one of the known hosts }
