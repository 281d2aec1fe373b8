import type { Cell, Plot } from './plot'
import { NO_CELL, spread } from './spread'

interface Link {
  /** The neighbouring cells at which two sites' surroundings meet. */
  near: Cell
  far: Cell
  cost: number
}

/**
 * Runs of cells that join every site to all that can be reached from it, over the cheapest ground.
 * They fork from one another and never overlap.
 */
export function network(plot: Plot, sites: readonly Cell[], costOf: (cell: Cell) => number): Cell[][] {
  const { cost, parent, order } = spread(plot, sites, (cell, soFar) => soFar + costOf(cell))
  const nearest = new Int32Array(plot.size).fill(NO_CELL)
  for (const [site, cell] of sites.entries()) nearest[cell] = site
  for (const cell of order) if (parent[cell] !== NO_CELL) nearest[cell] = nearest[parent[cell]!]!

  const links = new Map<number, Link>()
  for (const near of order) {
    for (const step of plot.steps(near)) {
      const far = near + step
      if (nearest[far]! <= nearest[near]!) continue
      const pair = nearest[near]! * sites.length + nearest[far]!
      const total = cost[near]! + cost[far]!
      if (total < (links.get(pair)?.cost ?? Infinity)) links.set(pair, { near, far, cost: total })
    }
  }

  const laid = new Set(sites)
  function layToSite(from: Cell): Cell[] {
    const run = [from]
    for (let cell = from; !laid.has(cell); run.push((cell = parent[cell]!))) laid.add(cell)
    return run
  }

  const joined = sites.map((): number[] => [])
  const runs: Cell[][] = []
  for (const { near, far } of [...links.values()].toSorted((a, b) => a.cost - b.cost)) {
    const [from, to] = [nearest[near]!, nearest[far]!]
    if (withinHops(joined, from, to)) continue
    joined[from]!.push(to)
    joined[to]!.push(from)
    runs.push([...layToSite(near).toReversed(), ...layToSite(far)])
  }
  return runs
}

/** Neighbours that are further apart than this by road get a road of their own, which makes a few loops. */
const MOST_HOPS = 4

function withinHops(joined: readonly number[][], from: number, to: number): boolean {
  let reached = new Set([from])
  for (let hop = 0; hop < MOST_HOPS; hop++) reached = new Set([...reached].flatMap((site) => [site, ...joined[site]!]))
  return reached.has(to)
}
