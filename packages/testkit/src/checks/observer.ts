import { getObserverCoverage } from '../model/observers.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('observer', 'cleanup', ({ scenario: { observers }, runner }, id) =>
  Object.entries(getObserverCoverage(runner))
    .filter(([name, { available }]) => !available && observers[name as keyof typeof observers] === 'required')
    .map(([name, { limitations }]) => ({
      id: `${id}.${name}`,
      status: 'unsupported' as const,
      message: `The scenario requires the ${name} observer, which the ${runner} runner lacks. ${limitations.join(' ')}`,
    })),
)
