import FlatQueue from 'flatqueue'
import type { Cell, Plot } from './plot'

export const NO_CELL = -1

export interface Spread {
  /** Infinity where no source reaches. */
  cost: Float64Array
  /** The next cell on the way back to a source. */
  parent: Int32Array
  /** The reached cells, cheapest first, so each comes after its parent. */
  order: Cell[]
}

/** Grows outward from every source at once. `enter` gives the total cost on entering a cell, or Infinity to bar it. */
export function spread(plot: Plot, sources: Iterable<Cell>, enter: (cell: Cell, costSoFar: number) => number): Spread {
  const cost = new Float64Array(plot.size).fill(Infinity)
  const parent = new Int32Array(plot.size).fill(NO_CELL)
  const order: Cell[] = []
  const queue = new FlatQueue<Cell>()
  for (const source of sources) queue.push(source, (cost[source] = 0))
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    order.push(cell)
    for (const step of plot.steps(cell)) {
      const next = cell + step
      // A cell costs the same from every side, so the first arrival is the cheapest.
      if (!plot.inside[next] || cost[next] !== Infinity) continue
      cost[next] = enter(next, cost[cell]!)
      if (cost[next] === Infinity) continue
      parent[next] = cell
      queue.push(next, cost[next]!)
    }
  }
  return { cost, parent, order }
}
