import { contains } from '@shared/grid/bounds'
import type { Tile } from '@shared/grid/tile'
import { entriesOf, nodeOf, type Field, type Node } from './field'
import { Flood } from './flood'
import { Sweep } from './sweep'
import type { Tolls } from './tolls'

/** Two tiles that can be joined, and the fewest steps that do it. */
export interface Crossing {
  start: Node
  goal: Node
  fewestSteps: number
  stepsToGo: Flood
  /** The goal's entries, which for a boat include stepping ashore. */
  landing: number
}

/** Finds routes over one field, reusing its working memory. */
export class Pathfinder {
  readonly sweep: Sweep
  private readonly tollCosts: Int32Array

  constructor(readonly field: Field) {
    this.sweep = new Sweep(field)
    this.tollCosts = new Int32Array(field.entries.length)
  }

  /** Null if there is no way. */
  crossing(from: Tile, to: Tile): Crossing | null {
    const { field } = this
    if (!contains(field.land.bounds, from) || !contains(field.land.bounds, to)) return null
    const [start, goal, landing] = [nodeOf(field, from), nodeOf(field, to), entriesOf(field, to, true)]
    const stepsToGo = new Flood(field, goal, new Int32Array(field.entries.length))
    const fewestSteps = this.withLanding({ goal, landing }, () => stepsToGo.costFrom(start))
    return fewestSteps === null ? null : { start, goal, fewestSteps, stepsToGo, landing }
  }

  /**
   * Among routes of at most `longest` steps: the least toll, counted in whole `grain`s, and then the fewest steps.
   * The toll allowed starts at the least possible, which keeps the sweep narrow, and widens only if those routes are all too long.
   */
  cheapest(crossing: Crossing, tolls: Tolls, longest: number, grain: number): Tile[] | null {
    const { start, goal, stepsToGo, fewestSteps } = crossing
    const highest = Math.max(0, tolls.highestToll) * longest
    const attempt = (toll: number, unbeatable: number, tollToGo?: Flood): Tile[] | null => {
      this.sweep.run(start, tolls, {
        steps: longest,
        toll,
        stepsToGo,
        tollToGo,
        enough: { node: goal, toll: unbeatable },
      })
      const arrivals = this.sweep.arrivalsAt(goal)
      const best = arrivals.findLast((way) => Math.floor(way.toll / grain) === Math.floor(arrivals[0]!.toll / grain))
      return best ? this.sweep.routeTo(goal, best, tolls) : null
    }
    return this.withLanding(crossing, () => {
      // Either way a node can have only one label, so there is nothing to narrow.
      if (longest === fewestSteps || !highest) return attempt(highest, 0)
      const { columns, rows } = this.field.land.bounds
      const corridor = longest < 2 * Math.max(columns, rows) ? { start, longest } : null
      const tollToGo = new Flood(this.field, goal, this.tollCosts.fill(0), tolls, corridor)
      const least = tollToGo.costFrom(start)
      if (least === null) return null
      const allowing = (grains: number): number => (Math.floor(least / grain) + grains) * grain - 1
      for (let grains = 1; ; grains *= 2) {
        const toll = allowing(grains)
        tollToGo.spreadTo(toll)
        const route = attempt(toll, allowing(1), tollToGo)
        if (route || toll >= highest) return route
      }
    })
  }

  /** Runs a search that cannot leave the tiles, by closing all those around them for the while. */
  within<Result>(tiles: ReadonlySet<Tile>, search: () => Result): Result {
    const { field } = this
    const around = [...tiles].flatMap((tile) => field.grid.neighbours(tile)).filter((tile) => !tiles.has(tile))
    const usual = new Map(around.map((tile) => nodeOf(field, tile)).map((node) => [node, field.entries[node]!]))
    for (const node of usual.keys()) field.entries[node] = 0
    const result = search()
    for (const [node, entries] of usual) field.entries[node] = entries
    return result
  }

  private withLanding<Result>({ goal, landing }: Pick<Crossing, 'goal' | 'landing'>, search: () => Result): Result {
    const usual = this.field.entries[goal]!
    this.field.entries[goal] = landing
    const result = search()
    this.field.entries[goal] = usual
    return result
  }
}
