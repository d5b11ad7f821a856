import type { CallEntry } from '@dsh-reins/core'
import type { Call, Home, HomeOptions, SessionOptions } from '@dsh-reins/testkit'

/** One tool call by the scripted model. */
export interface TourStep {
  description: string
  /** What the scripted person types before the call. */
  slashCommand?: string
  call: Call
  /** What the scripted person answers, if asked. */
  approve?: boolean
  /** The expected fields of the call's audit record. The tour fails if they differ. */
  expectedRecord: Partial<CallEntry>
}

/** The demonstration of one plugin. All chapters run in one home, with every plugin installed. */
export interface Chapter {
  title: string
  /** The plugin's directory under `packages`. */
  plugin: string
  home?: Pick<HomeOptions, 'rows' | 'env' | 'files'>
  session?: SessionOptions
  /** Runs before the host boots. */
  prepare?(home: Home): Promise<void>
  steps: TourStep[]
}
