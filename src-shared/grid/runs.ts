import { lineThrough } from './geometry'
import type { Grid } from './grid'
import type { Tile } from './tile'

/**
 * Draws a run of neighbours on to a tile. Going back over it rubs it out,
 * and a corner that the hand only clipped is cut, so that a dragged line does not zigzag.
 */
export function drawnOn(grid: Grid, run: readonly Tile[], to: Tile): Tile[] {
  const tiles = [...run]
  for (const tile of grid.line(tiles.at(-1)!, to).slice(1)) {
    const beforeLast = tiles.at(-2)
    if (beforeLast !== undefined && grid.distance(beforeLast, tile) <= 1) tiles.pop()
    if (tile !== tiles.at(-1)) tiles.push(tile)
  }
  return tiles
}

/** Pulls one tile of a run aside. The further it goes, the more of the run follows; the ends stay. */
export function pulledTo(grid: Grid, run: readonly Tile[], index: number, to: Tile): Tile[] {
  const reach = grid.distance(run[index]!, to)
  if (!reach) return [...run]
  const [first, last] = [Math.max(0, index - reach), Math.min(run.length - 1, index + reach)]
  const pulled = [...run.slice(0, first), ...lineThrough(grid, [run[first]!, to, run[last]!]), ...run.slice(last + 1)]
  const tiles: Tile[] = []
  for (const tile of pulled) {
    if (tile === tiles.at(-2)) tiles.pop()
    else tiles.push(tile)
  }
  return tiles
}

/** Sorts a run's steps into those with both ends chosen and the rest, each as runs, so that no step is lost. */
export function partedRuns(
  run: readonly Tile[],
  chosen: (tile: Tile) => boolean,
): Record<'inside' | 'outside', Tile[][]> {
  const parts = { inside: [] as Tile[][], outside: [] as Tile[][] }
  let last: Tile[][] | null = null
  for (let index = 1; index < run.length; index++) {
    const [from, to] = [run[index - 1]!, run[index]!]
    const side = chosen(from) && chosen(to) ? parts.inside : parts.outside
    if (side === last) side.at(-1)!.push(to)
    else side.push([from, to])
    last = side
  }
  return parts
}
