import { columnOf, rowOf, tileAt, type Tile } from './tile'

export interface Bounds {
  left: number
  top: number
  columns: number
  rows: number
}

export function contains(bounds: Bounds, tile: Tile): boolean {
  const column = columnOf(tile) - bounds.left
  const row = rowOf(tile) - bounds.top
  return column >= 0 && row >= 0 && column < bounds.columns && row < bounds.rows
}

export function* tilesIn({ left, top, columns, rows }: Bounds): Generator<Tile> {
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) yield tileAt(column, row)
  }
}

/** The least bounds that hold the tiles with a margin around them, or null for no tiles. */
export function boundsAround(tiles: Iterable<Tile>, margin: number = 0): Bounds | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const tile of tiles) {
    left = Math.min(left, columnOf(tile) - margin)
    right = Math.max(right, columnOf(tile) + margin)
    top = Math.min(top, rowOf(tile) - margin)
    bottom = Math.max(bottom, rowOf(tile) + margin)
  }
  return left === Infinity ? null : { left, top, columns: right - left + 1, rows: bottom - top + 1 }
}

export function middleOf({ left, top, columns, rows }: Bounds): Tile {
  return tileAt(left + Math.floor(columns / 2), top + Math.floor(rows / 2))
}
