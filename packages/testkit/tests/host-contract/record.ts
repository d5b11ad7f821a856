// Records recordings/<version>.json from the host that DSH_TESTKIT_HOST names. Run it with Node when adding a version.
import { writeFileSync } from 'node:fs'
import { createHome } from '../../src/host/home.ts'
import { HttpTransport } from '../../src/host/transport.ts'
import { exerciseWebApi, TURN_STEPS } from './scenario.ts'

const MAX_STRING_LENGTH = 100
const RECORDED_EVENT_TYPES = /^(?:turn\/|approval\/|tool\/(?:call|result|\w+-dispatch)$)/
const ASKER = `export const apply = (ctx) => void ctx.on('tools/pre-execute', (exec, next) =>
  exec.name === 'greet' ? { kind: 'ask', reason: 'Greet Eve?' } : next())`

const isRecordedEvent = (item) => !item?.event?.type || RECORDED_EVENT_TYPES.test(item.event.type)

/** A JSON replacer that omits the host's prose and the parts of its messages that no adapter reads. */
function omitUnusedData(key, value) {
  if (typeof value === 'string') return value.length > MAX_STRING_LENGTH && key !== 'arguments' ? '…' : value
  if (['projections', 'view', 'input_schema', 'parameters'].includes(key) || key.startsWith('dsh_')) return undefined
  return Array.isArray(value) ? value.filter(isRecordedEvent) : value
}

function createRecordingTransport(transport, traffic) {
  return {
    async post(path, request) {
      const entry = { path, request, response: undefined }
      traffic.push(entry)
      return (entry.response = await transport.post(path, request))
    },
    async openSocket(path, onMessage) {
      const socket = await transport.openSocket(path, (received) => {
        const { payload } = received
        const isRecorded = isRecordedEvent(payload) && !/^session\/(?:projection|queue)/.test(payload?.type)
        if (isRecorded) traffic.push({ path, received })
        onMessage(received)
      })
      return { ...socket, send: (request) => (traffic.push({ path, request }), socket.send(request)) }
    },
  }
}

const plugins = [new URL('../fixtures/greeter', import.meta.url)]
await using home = await createHome({ plugins, inline: { asker: ASKER } })
const web = await home.web({ connect: false })
const scripts = TURN_STEPS.map((steps) => home.model.script(steps))
const traffic = []
const input = {
  workspace: home.workspace,
  agentPreset: web.adapter.codeModePreset,
  promptTexts: scripts.map(({ prompt }) => prompt),
}
await exerciseWebApi(
  web.adapter.createWebApi(createRecordingTransport(new HttpTransport(web.loginUrl), traffic)),
  input,
)

const rowIds = {}
for (const profile of ['headless', 'web']) {
  const { stdout } = await home.dsh(profile, ['--dump-config'])
  rowIds[profile] = Array.from(stdout.matchAll(/^- id: (\S+)/gm), ([, id]) => id).filter((id) =>
    /^(?:tools$|tool-(?:registry|executor)|agent-preset|ui-settings)/.test(id),
  )
}

await using brokenHome = await createHome({
  inline: { broken: 'export function apply() { throw new Error("failed") }' },
})
const { exitCode, stderr } = await brokenHome.headless([])

const recording = {
  stdout: web.output.stdout.replace(/token=\S+/, 'token=TOKEN'),
  brokenRow: { exitCode, stderrLine: exitCode === 0 ? stderr.split('\n')[0] : '' },
  rowIds,
  modelRequest: { body: scripts[0].requests[1].body },
  input,
  traffic,
}
writeFileSync(
  new URL(`recordings/${home.host.version}.json`, import.meta.url),
  JSON.stringify(recording, omitUnusedData).replaceAll(home.root, '/home'),
)
