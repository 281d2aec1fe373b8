import { boundsAround, contains, type Bounds } from '@shared/grid/bounds'
import type { Layout } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { columnOf, rowOf, tileAt, type Tile } from '@shared/grid/tile'
import { UserError } from '@shared/user-error'

/** The tiles to generate: a whole region, or those selected in it. */
export interface Extent {
  layout: Layout
  bounds: Bounds
  selection: readonly Tile[] | null
}

const MAX_SIDE = 2000

/** The index of a tile in a plot's fields. */
export type Cell = number

/** An extent laid out for typed arrays, with a rim of unused cells so that no neighbour falls off the arrays. */
export interface Plot {
  size: number
  /** The cells to generate. */
  cells: Int32Array
  inside: Uint8Array
  /** World units from the middle of the plot. */
  x: Float32Array
  y: Float32Array
  width: number
  height: number
  tileOf: (cell: Cell) => Tile
  cellOf: (tile: Tile) => Cell
  /** What to add to a cell to reach each one that shares an edge with it. */
  steps(cell: Cell): readonly number[]
}

export function boundsOf({ bounds, selection }: Extent): Bounds {
  const tight = selection ? boundsAround(selection.filter((tile) => contains(bounds, tile))) : bounds
  if (!tight) throw new UserError('No tile of this region is selected.')
  if (tight.columns * tight.rows > MAX_SIDE ** 2) {
    throw new UserError(
      `The generator fills up to ${MAX_SIDE} by ${MAX_SIDE} tiles at a time, and this is ${tight.columns} by ${tight.rows}. Select a part first.`,
    )
  }
  return tight
}

export function plotOf(extent: Extent): Plot {
  const bounds = boundsOf(extent)
  const { left, top, columns, rows } = bounds
  const grid = gridOf(extent.layout)
  const stride = columns + 2
  const size = stride * (rows + 2)
  const cellOf = (tile: Tile): Cell => (rowOf(tile) - top + 1) * stride + columnOf(tile) - left + 1
  const tileOf = (cell: Cell): Tile => tileAt(left - 1 + (cell % stride), top - 1 + Math.floor(cell / stride))

  // Every grid repeats after two columns and two rows, so four tiles tell the steps and centres of all.
  const kindOf = (tile: Tile): number => (columnOf(tile) & 1) + 2 * (rowOf(tile) & 1)
  const samples = [tileAt(0, 0), tileAt(1, 0), tileAt(0, 1), tileAt(1, 1)]
  const steps = samples.map((tile) => grid.edgeNeighbours(tile).map((next) => cellOf(next) - cellOf(tile)))
  const centres = samples.map((tile) => grid.centre(tile))
  const repeat = grid.centre(tileAt(2, 2))
  const [first, last] = [grid.centre(tileAt(left, top)), grid.centre(tileAt(left + columns - 1, top + rows - 1))]

  const [x, y] = [new Float32Array(size), new Float32Array(size)]
  const [inside, kinds] = [new Uint8Array(size), new Uint8Array(size)]
  const selected = extent.selection && new Set(extent.selection)
  const cells: Cell[] = []
  for (let cell = 0; cell < size; cell++) {
    const tile = tileOf(cell)
    if (!contains(bounds, tile) || selected?.has(tile) === false) continue
    const centre = centres[(kinds[cell] = kindOf(tile))]!
    x[cell] = centre.x + (columnOf(tile) >> 1) * repeat.x - (first.x + last.x) / 2
    y[cell] = centre.y + (rowOf(tile) >> 1) * repeat.y - (first.y + last.y) / 2
    inside[cell] = 1
    cells.push(cell)
  }
  return {
    size,
    cells: Int32Array.from(cells),
    inside,
    x,
    y,
    width: (columns * repeat.x) / 2,
    height: (rows * repeat.y) / 2,
    tileOf,
    cellOf,
    steps: (cell) => steps[kinds[cell]!]!,
  }
}

export function touches(plot: Plot, cell: Cell, test: (neighbour: Cell) => unknown): boolean {
  return plot.steps(cell).some((step) => plot.inside[cell + step] && test(cell + step))
}

export function isOnRim(plot: Plot, cell: Cell): boolean {
  return plot.steps(cell).some((step) => !plot.inside[cell + step])
}
