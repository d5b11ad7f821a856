import { ASC_APPLY } from './actions/apply.ts'
import { ASC } from './actions/asc.ts'
import { ASC_JOB } from './actions/job.ts'
import { ASC_PLAN } from './actions/plan.ts'
import { ASC_SETUP } from './actions/setup.ts'

export const TOOLS = { asc: ASC, asc_plan: ASC_PLAN, asc_apply: ASC_APPLY, asc_job: ASC_JOB, asc_setup: ASC_SETUP }
