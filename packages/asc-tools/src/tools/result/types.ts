import type { ErrorClass } from '../../cli/failure.ts'
import type { VersionNotice } from '../../cli/version.ts'

/** Undefined properties are removed before the result reaches the host. */
type Optional<Fields> = { [Key in keyof Fields]?: Fields[Key] | undefined }

export type Outcome = { ok: boolean; summary: string } & Optional<{ errorClass: ErrorClass; hint: string }>

/** `data`, or the fields that replace it when it exceeds `maxDataBytes`. */
export type Payload = Optional<{
  data: unknown
  dataOmitted: true
  dataBytes: number
  /** `data` with its arrays and strings truncated. */
  preview: unknown
  /** The full length of each truncated array, by its path. */
  counts: Record<string, number>
  spillPath: string
}>

export type ToolResult = Outcome &
  Payload & { exitCode: number | null; command: string; durationMs: number } & Optional<{
    text: string
    stderrTail: string
    truncated: true
    timedOut: true
    aborted: true
    versionNotice: VersionNotice
  }>

export type Step = Outcome & { name: string } & Optional<{ command: string; durationMs: number; data: unknown }>

export type JobResult = Outcome &
  Payload & { job: string; title: string; dryRun: boolean; steps: Step[] } & Optional<{
    ascVersion: string
    versionNotice: VersionNotice
  }>

export type Result = ToolResult | JobResult
