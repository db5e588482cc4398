export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!

export const median = (values: number[]): number => quantile(values, 0.5)

/** In milliseconds. */
export async function time(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export async function times(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const taken: number[] = []
  for (let run = 0; run < runs; run++) taken.push(await time(() => work(run)))
  return taken
}

export const medianTime = async (runs: number, work: (run: number) => unknown): Promise<number> =>
  median(await times(runs, work))

export const ratio = (value: number, base: number): string =>
  `${(value / base).toFixed(value / base < 10 ? 2 : value / base < 100 ? 1 : 0)}×`

export type Cell = string | number

const show = (cell: Cell): string =>
  typeof cell === 'string' ? cell : cell.toLocaleString('en', { maximumFractionDigits: Math.abs(cell) < 20 ? 1 : 0 })

export function table(title: string, head: Cell[], rows: Cell[][]): void {
  console.log(
    [`\n### ${title}\n`, ...[head, head.map(() => '---'), ...rows].map(row => `| ${row.map(show).join(' | ')} |`)].join(
      '\n',
    ),
  )
}

export type Row = Record<string, Cell>

/** A table with a column for each size of journal. */
export async function bySize(title: string, sizes: number[], measure: (size: number) => Promise<Row>): Promise<void> {
  const columns: Row[] = []
  for (const size of sizes) columns.push(await measure(size))
  table(
    title,
    ['entries', ...sizes],
    Object.keys(columns[0]!).map(name => [name, ...columns.map(column => column[name]!)]),
  )
}

/** Takes turns between two sides, so that both meet the same machine. */
export async function paired(
  runs: number,
  measure: (side: 0 | 1, run: number) => Promise<number>,
): Promise<[number[], number[]]> {
  const taken: [number[], number[]] = [[], []]
  for (let run = 0; run < runs; run++)
    for (const side of run % 2 ? ([0, 1] as const) : ([1, 0] as const)) taken[side].push(await measure(side, run))
  return taken
}
