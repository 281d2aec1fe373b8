import type { Field, Node } from './field'
import { BARRED, MAX_TOLL, tollInto, type Tolls } from './tolls'

const RING = MAX_TOLL + 1

/** A search is only concerned with routes from `start` to its goal of at most so many steps. */
interface Corridor {
  start: Node
  longest: number
}

/**
 * The least cost from each node to a goal, in tolls or else in steps. It spreads from the goal only as far as it is asked to.
 * Costs are small whole numbers, so a ring of buckets serves as Dijkstra's queue.
 */
export class Flood {
  /** Every cost below this is final. */
  private frontier: number = 0
  private readonly buckets: Node[][] = Array.from({ length: RING }, () => [])

  /** `costs` must be zeroed. It holds each cost plus one, so that 0 means not reached. */
  constructor(
    private readonly field: Field,
    private readonly goal: Node,
    private readonly costs: Int32Array,
    private readonly tolls: Tolls | null = null,
    private readonly corridor: Corridor | null = null,
  ) {
    costs[goal] = 1
    this.buckets[0]!.push(goal)
  }

  /** Exact once the flood has passed the node, and a lower bound before that. */
  atLeast(node: Node): number {
    const cost = this.costs[node]! - 1
    return cost >= 0 && cost < this.frontier ? cost : this.frontier
  }

  /** Null if the goal cannot be reached from there. */
  costFrom(node: Node): number | null {
    while (this.atLeast(node) === this.frontier) {
      if (this.frontier === Infinity) return null
      this.spreadTo(this.frontier)
    }
    return this.atLeast(node)
  }

  spreadTo(cost: number): void {
    while (this.frontier <= cost && this.frontier !== Infinity) {
      this.emptyBucket(this.frontier)
      this.frontier = this.buckets.some((bucket) => bucket.length) ? this.frontier + 1 : Infinity
    }
  }

  /** No step on any grid moves more than one column and one row. */
  private fewestSteps(a: Node, b: Node): number {
    const { width } = this.field
    return Math.max(Math.abs((a % width) - (b % width)), Math.abs(((a / width) | 0) - ((b / width) | 0)))
  }

  private emptyBucket(cost: number): void {
    const { costs, tolls, buckets, corridor, goal } = this
    const { entries, offsets, line, ways } = this.field
    const bucket = buckets[cost % RING]!
    while (bucket.length) {
      const node = bucket.pop()!
      if (costs[node] !== cost + 1) continue
      if (corridor && this.fewestSteps(corridor.start, node) + this.fewestSteps(node, goal) > corridor.longest) continue
      const open = entries[node]!
      const first = line[node]!
      for (let direction = 0; direction < ways; direction++) {
        if (!((open >> direction) & 1)) continue
        const toll = tolls ? tollInto(tolls, node, direction) : 1
        if (toll === BARRED) continue
        const from = node + offsets[first + direction]!
        const known = costs[from]!
        if (known && known <= cost + toll + 1) continue
        costs[from] = cost + toll + 1
        buckets[(cost + toll) % RING]!.push(from)
      }
    }
  }
}
