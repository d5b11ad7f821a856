import * as z from 'zod'
import { STAGES } from './constants.ts'

const strings = z.array(z.string())
const digest = z.string().regex(/^sha256:[0-9a-f]{64}$/)
const verdict = z.enum(['passed', 'failed', 'flaky', 'unsupported', 'invalid', 'infrastructure_error'])
const failureKind = z.enum(['assertion', 'subject', 'dsh', 'infrastructure', 'timeout', 'cleanup'])
const coverage = z.strictObject({ available: z.boolean(), mode: z.string(), limitations: strings })

const assertion = z.strictObject({
  id: z.string(),
  status: z.enum(['passed', 'failed', 'unsupported']),
  message: z.string(),
  expected: z.unknown().optional(),
  actual: z.unknown().optional(),
  evidence: strings.optional(),
})

const stage = z.strictObject({
  id: z.enum(STAGES),
  status: z.enum(['passed', 'failed', 'skipped', 'unsupported']),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  durationMs: z.int().min(0),
  summary: z.string(),
  failureKind: failureKind.optional(),
  command: strings.optional(),
  exitCode: z.int().nullable().optional(),
  signal: z.string().nullable().optional(),
  assertions: z.array(assertion),
  artifacts: strings,
})

/** The shape of report.json. It is closed, so anything new goes in `environment` or in assertions. */
export const reportSchema = z.strictObject({
  schemaVersion: z.literal(1),
  runId: z.string().min(1),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  verdict,
  subject: z.strictObject({
    input: z.string(),
    kind: z.enum(['local-directory', 'tarball', 'npm', 'git']),
    packageName: z.string(),
    packageVersion: z.string(),
    sourceDigest: z.string(),
    gitCommit: z.string().nullable(),
    mutable: z.boolean(),
  }),
  dsh: z.strictObject({ version: z.string(), integrity: z.string().nullable() }),
  scenario: z.strictObject({
    name: z.string().min(1),
    suite: z.enum(['quick', 'full']),
    schemaVersion: z.literal(1),
    profile: z.string().min(1),
    digest,
    case: z.enum(STAGES).optional(),
  }),
  testkitVersion: z.string(),
  environment: z.record(z.string(), z.unknown()),
  observerCoverage: z.strictObject({
    filesystem: coverage,
    process: coverage,
    ports: coverage,
    network: coverage,
    canary: coverage,
  }),
  stages: z.array(stage),
  artifacts: strings,
  repeatability: z
    .strictObject({
      requestedRuns: z.int().min(2).max(20),
      completedRuns: z.int().min(2).max(20),
      consistent: z.boolean(),
      attempts: z.array(
        z.strictObject({
          runId: z.string(),
          verdict,
          durationMs: z.int().min(0),
          semanticDigest: digest,
          report: z.string(),
        }),
      ),
    })
    .optional(),
  reproductionCommand: z.string(),
})

export type Report = z.infer<typeof reportSchema>
export type Stage = z.infer<typeof stage>
export type Assertion = z.infer<typeof assertion>
export type Verdict = z.infer<typeof verdict>
export type FailureKind = z.infer<typeof failureKind>
