export function getMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
}

export const roundFigure = (figure: number): number => Number(figure.toPrecision(3))

/** Median wall milliseconds of each task. Tasks are interleaved, so that load affects all alike; the first fifth is warm-up. */
export async function measureInterleaved<Name extends string>(
  rounds: number,
  tasks: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const series = Object.entries<(round: number) => unknown>(tasks).map(([name, task]) => ({
    name,
    task,
    ms: [] as number[],
  }))
  for (let roundIndex = 0; roundIndex < rounds; roundIndex++) {
    for (const { task, ms } of series) {
      const start = performance.now()
      await task(roundIndex)
      if (roundIndex >= rounds / 5) ms.push(performance.now() - start)
    }
  }
  return Object.fromEntries(series.map(({ name, ms }) => [name, getMedian(ms)])) as Record<Name, number>
}

/** Like `measureInterleaved`, for tasks that time themselves. */
export async function collectInterleaved(
  rounds: number,
  tasks: Record<string, () => Promise<number>>,
): Promise<Record<string, number>> {
  const series = Object.entries(tasks).map(([name, task]) => ({ name, task, ms: [] as number[] }))
  for (let roundIndex = 0; roundIndex < rounds; roundIndex++) for (const { task, ms } of series) ms.push(await task())
  return Object.fromEntries(series.map(({ name, ms }) => [name, getMedian(ms)]))
}

/** Prints a table that is given column by column, each with its cells by the name of their row. */
export function printColumns(columns: Record<string, Record<string, string | number>>): void {
  const rows: Record<string, object> = {}
  for (const [column, cells] of Object.entries(columns)) {
    for (const [name, cell] of Object.entries(cells)) {
      rows[name] = { ...rows[name], [column]: typeof cell === 'number' ? roundFigure(cell) : cell }
    }
  }
  console.table(rows)
}

/** A table's row for a figure and its floor. */
export function compareToFloor(floor: number, reins: number) {
  return {
    floor: roundFigure(floor),
    Reins: roundFigure(reins),
    added: roundFigure(reins - floor),
    ratio: roundFigure(reins / floor),
  }
}
