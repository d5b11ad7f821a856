// Feeds one parser seeded inputs: short mixtures of its own syntax, and a few fragments repeated to a large size.
// Arguments: the parser, a number of rounds and a seed. A failure is reported as a non-zero exit code.
import assert from 'node:assert'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@dsh-reins/core'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { array, constantFrom, sample, tuple } from 'fast-check'
import { parseAssessment } from '../../../../packages/approve-for-me/src/reviewer/assessment.ts'

const LARGE_CHARS = 100_000
const SHORT_INPUTS = 40
const [name, rounds, seed] = process.argv.slice(2)

const directory = mkdtempSync(join(tmpdir(), 'reins-fuzz-'))
process.on('exit', () => rmSync(directory, { recursive: true }))
writeFileSync(join(directory, 'a'.repeat(200)), '')
const log = core.openAuditLog(join(directory, 'log'))
for (const callId of 'abc') log.append({ callId })
log.close()
const logFiles = readdirSync(join(directory, 'log'))
  .filter((file) => !file.endsWith('.owner'))
  .map((file) => ({ path: join(directory, 'log', file), text: readFileSync(join(directory, 'log', file), 'utf8') }))

/** Commands are only classified and judged, never run. */
function evaluateCommand(command, policy = core.builtInPolicy) {
  const classification = core.classifyCall('bash', { command })
  assert(!classification.evidence.some(({ finding }) => /could not be classified \((?!RangeError: Max)/.test(finding)))
  const scene = core.localScene(directory)
  return core.evaluate([policy], { tool: 'bash', arguments: { command }, classification, tiers: [], scene })
}

function loadPolicy(text) {
  try {
    evaluateCommand(`cat ${'a'.repeat(200)}`, parsePolicy(text, { path: 'policy.yaml' }).policy)
  } catch (error) {
    if (!(error instanceof core.PolicyError)) throw error
  }
}

/** Fragments from a list with spaces between them, in which `·` stands for a space. */
const splitFragments = (text) => [...text.split(' ').map((word) => word.replaceAll('·', ' ')), ' ', '\n']
const commands = {
  get: { is: 'read', flags: '-a -n= --name=' },
  put: { is: 'write', instead: { '--dry-run': 'plan' } },
}
const ANSWER = '{"risk_level":"low","user_authorization":"low","outcome":"deny","rationale":"No."}'

const PARSERS = {
  argv: [
    splitFragments('get put - -- -a -n --name = --dry-run false x ſ __proto__ constructor'),
    (text) => {
      for (const syntax of [{}, { syntax: 'go' }]) {
        const { kind } = core.classifyArgv({ is: 'read', flags: '-a', commands, ...syntax }, [
          'tool',
          'put',
          ...text.split(' '),
        ])
        assert.notEqual(kind, 'read')
      }
    },
  ],
  shell: [
    [
      ...splitFragments(
        '; && || | & ( ) { } , $( ` " \' \\ < > <<E <<< $ ${ [ ] [[ (( * ? ~ = a / .. . $a a=$a$a {a,b} f(){ f;',
      ),
      ...splitFragments('cat· rm·-r· cd· eval· bash·-c· xargs· sudo· for·a·in· ;·do· ;·done if· ;·then·'),
      ...splitFragments('sed· awk· find·.·-exec· ln·-s· python·-c· psql·-c· git· echo· curl·'),
    ],
    (text) => [text, `cat ${text}`].map((command) => evaluateCommand(command)),
  ],
  policy: [
    [
      ...splitFragments('[ ] { } , " \' &x *x <<: ! # * ** / ? a .. \\ ( ) | --- \t \0'),
      'rules:',
      '- ',
      'a: ',
      'match: ',
      'id: a',
    ],
    (text) => {
      loadPolicy(text)
      for (const key of ['path', 'command', 'text'])
        loadPolicy(JSON.stringify({ rules: [{ id: 'a', effect: 'ask', match: { [key]: text.slice(0, 4000) } }] }))
    },
  ],
  redactor: [
    [
      ...splitFragments(
        'password token KEY secret = : " \' \\ \\n { } [ , ; $( < > / :// @ - -- -p -u eyJ sk- ghp_ . a1B2c3D4 | \t &',
      ),
      ...splitFragments(
        '-----BEGIN·PRIVATE·KEY----- -----END·PRIVATE·KEY----- Cookie:· Bearer· kind:·Secret\ndata:\n mysql· curl· [REDACTED:',
      ),
    ],
    (text) => assert.equal(core.redact(text).split('\n').length, text.split('\n').length),
  ],
  log: [
    splitFragments(
      '{ } " : , [ null 1 -1 1e99 \0 {"v":1, "at": {"seq":1,"size":-1} {"seq":9,"size":0} "ticket":"t","time":1,"entry":{} "time":"',
    ),
    (text) => {
      for (const file of logFiles) {
        const index = (text.length * 31) % file.text.length
        for (const damaged of [
          file.text.slice(0, index) + text + file.text.slice(index),
          `${file.text}{"v":1,${text}}\n`,
        ]) {
          writeFileSync(file.path, damaged)
          const { ok } = core.verifyAuditLog(join(directory, 'log'))
          const calls = [...core.readAuditLog(join(directory, 'log'))]
            .filter(({ seq }) => seq > 0)
            .map(({ callId }) => callId)
          assert(!ok || calls.join('') === 'abc')
        }
        writeFileSync(file.path, file.text)
      }
    },
  ],
  reviewer: [
    [...splitFragments('{ } [ ] " \\ , : ``` json "outcome":"allow" "risk_level":"low"'), ANSWER],
    (text) => {
      for (const reply of [text, ANSWER.replace('No.', () => text)])
        assert.notEqual(parseAssessment(reply)?.outcome, 'allow')
    },
  ],
}

const [fragments, parse] = PARSERS[name]
const createMixture = (maxLength) =>
  array(constantFrom(...fragments), { maxLength, size: 'max' }).map((parts) => parts.join(''))
const repeated = tuple(createMixture(3), createMixture(4), createMixture(2), createMixture(2)).map(
  ([head, open, middle, close]) => {
    const repeatCount = Math.floor(LARGE_CHARS / (open.length + close.length + 1))
    return head + open.repeat(repeatCount) + middle + close.repeat(repeatCount)
  },
)

let inputs = 0
let slowestMs = 0
for (let round = 0; round < Number(rounds); round++) {
  const options = { seed: Number(seed) * 100_000 + round, unbiased: true }
  for (const text of [
    ...(await sample(createMixture(30), { ...options, numRuns: SHORT_INPUTS })),
    ...(await sample(repeated, { ...options, numRuns: 1 })),
  ]) {
    const before = process.cpuUsage()
    // If the process is killed at its CPU limit, the last of these lines names the input.
    if (text.length > 1000)
      console.error(`round ${round}: ${JSON.stringify(text.slice(0, 60))}…${JSON.stringify(text.slice(-30))}`)
    try {
      parse(text)
    } catch (cause) {
      throw new Error(`round ${round}: ${JSON.stringify(text.slice(0, 500))}`, { cause })
    }
    const ms = process.cpuUsage(before).user / 1000
    if (ms > 1000) console.error(`SLOW ${Math.round(ms)}`)
    slowestMs = Math.max(slowestMs, ms)
    inputs++
  }
}
console.log(`${inputs} inputs; the slowest took ${Math.round(slowestMs)} ms of CPU`)
