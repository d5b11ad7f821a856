import { JOB_LOADERS } from '../../jobs/index.ts'
import { defineTool } from '../action.ts'

export const JOBS = await Promise.all(
  Object.entries(JOB_LOADERS).map(async ([name, loadJob]) => [name, (await loadJob()).default] as const),
)

export const ASC_JOB = defineTool('asc_job', Object.fromEntries(JOBS))
