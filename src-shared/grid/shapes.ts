import { boundsAround, contains, tilesIn, type Bounds } from './bounds'
import { circle } from './geometry'
import type { Grid, Point } from './grid'
import { columnOf, rowOf, tileAt, type Tile } from './tile'

const footprints = new Map<string, number[]>()

/** What to add to a tile to reach each tile under a brush there. It depends only on the tile's parity. */
function footprint(grid: Grid, tile: Tile, size: number): number[] {
  const like = tileAt(columnOf(tile) & 1, rowOf(tile) & 1)
  const key = `${grid.layout} ${like} ${size}`
  let steps = footprints.get(key)
  if (!steps) footprints.set(key, (steps = circle(grid, like, size - 0.5).map((under) => under - like)))
  return steps
}

/** The tiles that a round brush covers on its way between two tiles. Size 1 is one tile, and each size adds a ring. */
export function brushed(grid: Grid, from: Tile, to: Tile, size: number): Tile[] {
  const tiles = new Set<Tile>()
  for (const tile of grid.line(from, to)) {
    for (const step of footprint(grid, tile, size)) tiles.add(tile + step)
  }
  return [...tiles]
}

export function clampedTo({ left, top, columns, rows }: Bounds, tile: Tile): Tile {
  const column = Math.min(left + columns - 1, Math.max(left, columnOf(tile)))
  return tileAt(column, Math.min(top + rows - 1, Math.max(top, rowOf(tile))))
}

/** The columns and rows between two corner tiles, as far as they lie in the bounds. */
export function boxTiles(bounds: Bounds, from: Tile, to: Tile): Tile[] {
  const asked = boundsAround([from, to])!
  return [...tilesIn(boundsAround([clampedTo(bounds, from), clampedTo(bounds, to)])!)].filter((tile) =>
    contains(asked, tile),
  )
}

/** Where the outline crosses a level line, from the west. */
function crossings(outline: readonly Point[], y: number): number[] {
  return outline
    .flatMap((a, index) => {
      const b = outline[(index + 1) % outline.length]!
      return a.y > y === b.y > y ? [] : [a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)]
    })
    .sort((a, b) => a - b)
}

/** The tiles of the bounds whose centres lie inside an outline. */
export function enclosedTiles(grid: Grid, bounds: Bounds, outline: readonly Point[]): Tile[] {
  const box = boundsAround(
    outline.map((point) => clampedTo(bounds, grid.tileAt(point))),
    1,
  )
  if (!box) return []
  const byLevel = new Map<number, number[]>()
  return [...tilesIn(box)].filter((tile) => {
    const { x, y } = grid.centre(tile)
    let xs = byLevel.get(y)
    if (!xs) byLevel.set(y, (xs = crossings(outline, y)))
    return contains(bounds, tile) && xs.findLastIndex((crossing) => crossing < x) % 2 === 0
  })
}
