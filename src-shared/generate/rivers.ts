import type { Random } from './field'
import type { Cell, Plot } from './plot'
import { TIER, type Relief } from './relief'
import { NO_CELL, spread } from './spread'

export interface Waters {
  /** Each runs from its source to open water, or to the river that it joins. */
  rivers: Cell[][]
  isRiver: Uint8Array
  isLake: Uint8Array
}

/** How deep a hollow must be to hold a lake, at ordinary wetness. */
const LAKE_DEPTH = 0.13
/** The slight, uneven fall across a filled hollow, which makes a river wander over it. */
const FALL = 1e-4
const SHORTEST_RIVER = 4

/** Drains the land to the water. It floods the hollows of `relief` and cuts its valleys as it goes. */
export function drain(plot: Plot, { tier, elevation, land }: Relief, wetness: number, random: Random): Waters {
  const open = plot.cells.filter((cell) => tier[cell] === TIER.water)
  const flood = spread(plot, open, (cell, level) => Math.max(elevation[cell]!, level + FALL * random() ** 3))
  const downstream = flood.parent
  const fromSources = flood.order.filter((cell) => downstream[cell] !== NO_CELL).toReversed()

  const isLake = new Uint8Array(plot.size)
  const catchment = new Float32Array(plot.size)
  const mainFeeder = new Int32Array(plot.size).fill(NO_CELL)
  for (const cell of fromSources) {
    if (flood.cost[cell]! - elevation[cell]! > LAKE_DEPTH * (1.5 - wetness)) {
      isLake[cell] = 1
      tier[cell] = TIER.water
    }
    const below = downstream[cell]!
    // High ground catches more rain.
    catchment[cell]! += tier[cell]!
    catchment[below]! += catchment[cell]!
    if (catchment[cell]! > (catchment[mainFeeder[below]!] ?? 0)) mainFeeder[below] = cell
  }

  const leastCatchment = (10 + land.length ** 0.55 * 0.55) * (1.5 - wetness)
  const isRiver = new Uint8Array(plot.size)
  const rivers: Cell[][] = []
  // From the mouths upward, so that a river is traced before those that join it.
  for (const last of fromSources.toReversed()) {
    const mouth = downstream[last]!
    if (isRiver[last] || tier[last] === TIER.water || catchment[last]! < leastCatchment) continue
    if (tier[mouth] !== TIER.water && !isRiver[mouth]) continue
    const river = [mouth]
    for (let cell = last; catchment[cell]! >= leastCatchment / 5; cell = mainFeeder[cell]!) {
      river.push(cell)
      if (tier[cell] === TIER.water) break
    }
    if (river.length < SHORTEST_RIVER && tier[river.at(-1)!] !== TIER.water) continue
    for (const cell of river) isRiver[cell] = Number(tier[cell] !== TIER.water)
    rivers.push(river.toReversed())
  }

  for (const cell of fromSources) {
    if (!isRiver[cell]) continue
    tier[cell] = Math.min(tier[cell]!, TIER.hill)
    tier[downstream[cell]!] = Math.min(tier[downstream[cell]!]!, tier[cell]!)
  }
  return { rivers, isRiver, isLake }
}
