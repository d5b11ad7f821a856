import type { Stage } from '../model/report.ts'
import type { Artifacts } from '../model/request.ts'
import { mapArtifactPaths } from '../model/stage.ts'

const STATUSES_WORST_FIRST: Stage['status'][] = ['failed', 'unsupported', 'passed', 'skipped']

/** The results of the plugin and its companions in one load order. */
interface LoadOrderResult {
  loadOrder: string[]
  stages: Stage[]
  artifacts: Artifacts
}

export const listPermutations = <T>(items: readonly T[]): T[][] =>
  items.length <= 1
    ? [[...items]]
    : items.flatMap((item, index) => listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]))

/** Adds the load order to each failure. From the second order, also adds its number to ids and paths. */
function labelResult({ loadOrder, stages, artifacts }: LoadOrderResult, index: number): LoadOrderResult {
  const tag = `order-${index + 1}`
  const tagPath = (path: string) => (index === 0 ? path : path.replace('/', `/${tag}-`))
  const labelFailure = (text: string, status: Stage['status']) =>
    status === 'failed' ? `In the load order ${loadOrder.join(', ')}: ${text}` : text
  const labelStage = (stage: Stage): Stage => ({
    ...stage,
    summary: labelFailure(stage.summary, stage.status),
    assertions: stage.assertions.map((assertion) => ({
      ...assertion,
      id: index === 0 ? assertion.id : `${assertion.id}.${tag}`,
      message: labelFailure(assertion.message, assertion.status),
    })),
  })
  return {
    loadOrder,
    artifacts: new Map([...artifacts].map(([path, content]) => [tagPath(path), content])),
    stages: stages.map((stage) => mapArtifactPaths(labelStage(stage), (paths) => paths.map(tagPath))),
  }
}

/** Merges the results of all load orders. Each stage takes its worst status. */
export function mergeLoadOrders(results: LoadOrderResult[]): Omit<LoadOrderResult, 'loadOrder'> {
  const labelled = results.length > 1 ? results.map(labelResult) : results
  const allStages = labelled.flatMap(({ stages }) => stages)
  const getRank = ({ status }: Stage) => STATUSES_WORST_FIRST.indexOf(status)
  return {
    artifacts: new Map(labelled.flatMap(({ artifacts }) => [...artifacts])),
    stages: Array.from(Map.groupBy(allStages, ({ id }) => id).values(), (group) => ({
      ...group.reduce((worst, stage) => (getRank(stage) < getRank(worst) ? stage : worst)),
      assertions: group.flatMap(({ assertions }) => assertions),
      artifacts: group.flatMap(({ artifacts }) => artifacts),
    })),
  }
}
