import type { Node } from './field'

/** What entering each node costs, and which nodes a search may use. */
export interface Tolls {
  /** Bit d is set if the step from the neighbour in direction d is always allowed, and costs nothing. */
  free: Uint8Array
  toll: Uint8Array
  rank: Uint16Array
  /** A node is barred if its toll is above this, or its rank is below `leastRank`. */
  highestToll: number
  leastRank: number
}

export const MAX_TOLL = 3
export const BARRED = -1

export function tollInto(tolls: Tolls, node: Node, direction: number): number {
  if ((tolls.free[node]! >> direction) & 1) return 0
  const toll = tolls.toll[node]!
  return toll <= tolls.highestToll && tolls.rank[node]! >= tolls.leastRank ? toll : BARRED
}
