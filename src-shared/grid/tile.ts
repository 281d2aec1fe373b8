/**
 * A column and a row packed into one small integer, so that tiles compare with `===` and fit in Sets and typed arrays.
 * Coordinates may be negative, which lets a region grow on any side with nothing moving.
 */
export type Tile = number

const ROW_STRIDE = 1 << 15
const ORIGIN = ROW_STRIDE / 2
export const LAST_TILE: Tile = ROW_STRIDE * ROW_STRIDE - 1
/** Bounds stay this close to 0,0, so that a neighbour's coordinates never wrap. */
export const MAX_COORDINATE = 16_000

export function tileAt(column: number, row: number): Tile {
  return (row + ORIGIN) * ROW_STRIDE + column + ORIGIN
}

export function columnOf(tile: Tile): number {
  return (tile & (ROW_STRIDE - 1)) - ORIGIN
}

export function rowOf(tile: Tile): number {
  return (tile >> 15) - ORIGIN
}

/** What to add to a tile to move it by whole columns and rows. */
export function tileStep(columns: number, rows: number): number {
  return rows * ROW_STRIDE + columns
}

/** The tiles of a record that is keyed by tile, in reading order. */
export function tileKeys(record: Record<number, unknown>): Tile[] {
  return Object.keys(record).map(Number)
}
