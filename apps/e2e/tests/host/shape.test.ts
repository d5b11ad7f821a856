import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, createHome } from '@dsh-reins/testkit'
import { expect, it } from 'vitest'

/** Every member of the host that differs between versions, or that the gate cannot work without. */
const MEMBER_PATHS = `
  exec.definition exec.rootCallId session.events session.requestHeader session.snapshotEvents
  agents.get agents.list apiProxy.events.mux appExit approval.overrideOf approval.request
  connection.fetch.register connection.rpc.handle loader.await loader.entries permissionPresets.current
  profileContext.runtimeVersion tools.execute tools.get tools.guard tools.schemas
  typertGateway.hasLiveClient typertGateway.pendingRemoteEvents userQuestions.ask userQuestions.provider
  webServer.upgradedSockets workingDirectory.get`.match(/\S+/g)

const recorder = `
import { writeFileSync } from 'node:fs'
export function apply(ctx) {
  ctx.on('tools/pre-execute', (exec, next) => {
    if (exec.name !== 'bash') return next()
    const roots = { exec, session: exec.agent.session }
    const isPresent = (path) => {
      const [name, ...keys] = path.split('.')
      return keys.reduce((value, key) => value?.[key], roots[name] ?? ctx.get(name)) !== undefined
    }
    const shape = {
      members: ${JSON.stringify(MEMBER_PATHS)}.filter(isPresent),
      listsNestedTool: ctx.get('tools').get('bash', exec.agent) !== undefined,
    }
    writeFileSync(exec.agent.session.header.cwd + '/shape.json', JSON.stringify(shape, undefined, 2) + '\\n')
    return next()
  })
}`

// Core's contract tests run on these files. To record a new version, run this test on it with --update.
it('the host has the members that were recorded for its version', async () => {
  await using home = await createHome({ inline: { recorder } })
  const web = await home.web()
  await (await web.session({ codeMode: true })).run([bash('true')])
  await expect(readFileSync(join(home.workspace, 'shape.json'), 'utf8')).toMatchFileSnapshot(
    `../../../../packages/core/tests/hosts/shapes/${home.host.version}.json`,
  )
})
