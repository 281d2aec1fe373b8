import { contains, type Bounds } from '@shared/grid/bounds'
import type { Grid } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { columnOf, rowOf, tileAt, type Tile } from '@shared/grid/tile'
import { CHUNK_SIDE, chunkKeyOf } from '@shared/grid/tile-layer'
import { goingOf, stepMode, type Land, type Means } from './land'

/** An index into a field's arrays. */
export type Node = number

/** A land as flat arrays for one means of travel, with a closed border so that no search checks its bounds. */
export interface Field {
  land: Land
  means: Means
  grid: Grid
  width: number
  /** Neighbours a tile: direction d and direction d + half of this are opposite. */
  ways: number
  /** What to add to a node for direction d, at `line[node] + d`. */
  offsets: Int32Array
  /** 0 on an even line of hexes, `ways` on an odd one. */
  line: Uint8Array
  /** Bit d is set if the node can be entered from its neighbour in direction d. */
  entries: Uint8Array
}

export const ANY_DIRECTION = 0xff

export function nodeOf({ land: { bounds }, width }: Field, tile: Tile): Node {
  return (rowOf(tile) - bounds.top + 1) * width + columnOf(tile) - bounds.left + 1
}

export function tileOf({ land: { bounds }, width }: Field, node: Node): Tile {
  return tileAt((node % width) + bounds.left - 1, Math.floor(node / width) + bounds.top - 1)
}

/** A bit for each neighbour that passes the test. */
export function directionsWhere(grid: Grid, tile: Tile, test: (neighbour: Tile) => boolean): number {
  return grid.steps(tile).reduce((bits, step, direction) => (test(tile + step) ? bits | (1 << direction) : bits), 0)
}

export function entriesOf({ land, means, grid }: Field, tile: Tile, isLast: boolean = false): number {
  return directionsWhere(grid, tile, (from) => stepMode(land, means, from, tile, isLast) !== null)
}

function openByTerrain(field: Field, { left, top, columns, rows }: Bounds): void {
  const { land, means, grid, entries, line, ways } = field
  const isOpen = (id: number): boolean => {
    const { foot, boat } = goingOf(land, id)
    return means === 'flying' || (foot && means !== 'boat') || (boat && means !== 'foot')
  }
  const open = new Uint8Array(2 ** 16).fill(isOpen(0) ? ANY_DIRECTION : 0)
  for (const id of Object.keys(land.terrains).map(Number)) open[id] = isOpen(id) ? ANY_DIRECTION : 0
  const byRow = grid.shape === 'hex-pointy'
  for (let row = top; row < top + rows; row++) {
    let node = nodeOf(field, tileAt(left, row))
    let chunk: Uint16Array | undefined
    const rowStart = (row & (CHUNK_SIDE - 1)) * CHUNK_SIDE
    for (let column = left; column < left + columns; column++, node++) {
      const within = column & (CHUNK_SIDE - 1)
      if (!within || column === left) chunk = land.terrain[chunkKeyOf(tileAt(column, row))]
      entries[node] = open[chunk ? chunk[rowStart + within]! : 0]!
      line[node] = ((byRow ? row : column) & 1) * ways
    }
  }
}

export function fieldOf(land: Land, means: Means): Field {
  const grid = gridOf(land.layout, land.squareDiagonals)
  const width = land.bounds.columns + 2
  const size = width * (land.bounds.rows + 2)
  const offsets = [tileAt(0, 0), tileAt(1, 1)].flatMap((tile) =>
    grid.neighbours(tile).map((next) => (rowOf(next) - rowOf(tile)) * width + columnOf(next) - columnOf(tile)),
  )
  const field: Field = {
    land,
    means,
    grid,
    width,
    ways: offsets.length / 2,
    offsets: Int32Array.from(offsets),
    line: new Uint8Array(size),
    entries: new Uint8Array(size),
  }
  openByTerrain(field, land.bounds)

  // Only these tiles differ from their terrain.
  const { trodden, rivers, unfordable, cornerCuts } = land.paths
  const closed = [...trodden, ...land.bridges].filter((tile) => !field.entries[nodeOf(field, tile)])
  const sailed = means === 'boat' || means === 'mixed' ? rivers.keys() : []
  for (const tile of [...closed, ...unfordable, ...cornerCuts.keys(), ...sailed]) {
    if (contains(land.bounds, tile)) field.entries[nodeOf(field, tile)] = entriesOf(field, tile)
  }
  return field
}
