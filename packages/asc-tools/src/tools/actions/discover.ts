import { classifyAsc } from '../../catalogue/classify.ts'
import { buildCommand } from '../../cli/command.ts'
import { getList, getText, isObject } from '../../util/json.ts'
import { defineAction } from '../action.ts'
import { requireArgument } from '../arguments.ts'
import { createReadOperation } from '../operation.ts'
import { createToolResult } from '../result/tool-result.ts'

const DEFAULT_RESULT_COUNT = 10
/** Additional results to request, which replace the forbidden ones. */
const SPARE_RESULT_COUNT = 20

/** Adds each command's kind, and moves forbidden commands to the end. */
function rankResults(searchOutput: unknown, limit: number): unknown {
  if (!isObject(searchOutput)) return searchOutput
  const results = getList(searchOutput, 'results')
    .filter(isObject)
    .map((result) => ({ ...result, kind: classifyAsc(getText(result, 'command')?.split(' ').slice(1) ?? []).kind }))
    .sort((left, right) => Number(left.kind === 'forbidden') - Number(right.kind === 'forbidden'))
    .slice(0, limit)
  return { query: searchOutput.query, count: results.length, results }
}

export const discoverAction = defineAction(['query', 'limit'], (args) => {
  // asc parses flags anywhere in a query, so strip leading dashes.
  const query = requireArgument(args, 'query').replace(/^[-\s]+/, '')
  const limit = args.limit ?? DEFAULT_RESULT_COUNT
  const argv = [...buildCommand('search', { limit: limit + SPARE_RESULT_COUNT }), query]
  return createReadOperation(argv, async (runner) => {
    const result = await runner.runCommand(argv)
    return createToolResult(runner.cli, { ...result, data: rankResults(result.data, limit) })
  })
})
