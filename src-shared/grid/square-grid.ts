import type { Grid } from './grid'
import { columnOf, rowOf, tileAt, tileStep, type Tile } from './tile'

const EDGE_STEPS = [tileStep(0, -1), tileStep(1, 0), tileStep(0, 1), tileStep(-1, 0)]
const CORNER_STEPS = [tileStep(1, -1), tileStep(1, 1), tileStep(-1, 1), tileStep(-1, -1)]
const ALL_STEPS = EDGE_STEPS.flatMap((step, index) => [step, CORNER_STEPS[index]!])

export function squareGrid(diagonals: boolean): Grid {
  const steps = diagonals ? ALL_STEPS : EDGE_STEPS

  function distance(from: Tile, to: Tile): number {
    const [across, down] = [Math.abs(columnOf(to) - columnOf(from)), Math.abs(rowOf(to) - rowOf(from))]
    return diagonals ? Math.max(across, down) : across + down
  }

  function line(from: Tile, to: Tile): Tile[] {
    const [across, down, length] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from), distance(from, to)]
    return Array.from({ length: length + 1 }, (_, index) => {
      const columns = Math.round((Math.abs(across) * index) / (length || 1))
      const rows = diagonals ? Math.round((Math.abs(down) * index) / (length || 1)) : index - columns
      return from + tileStep(columns * Math.sign(across), rows * Math.sign(down))
    })
  }

  return {
    layout: 'square',
    shape: 'square',
    tileArea: 1,
    corners: [
      { x: -0.5, y: -0.5 },
      { x: 0.5, y: -0.5 },
      { x: 0.5, y: 0.5 },
      { x: -0.5, y: 0.5 },
    ],
    centre: (tile) => ({ x: columnOf(tile), y: rowOf(tile) }),
    tileAt: ({ x, y }) => tileAt(Math.round(x), Math.round(y)),
    steps: () => steps,
    neighbours: (tile) => steps.map((step) => tile + step),
    edgeNeighbours: (tile) => EDGE_STEPS.map((step) => tile + step),
    distance,
    line,
  }
}
