import { tilesIn, type Bounds } from './bounds'
import type { Grid, Point, Rectangle } from './grid'
import { columnOf, rowOf, tileAt, type Tile } from './tile'

export function separation(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

export function holds(box: Rectangle, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height
}

export function encloses(outer: Rectangle, inner: Rectangle): boolean {
  return holds(outer, inner) && holds(outer, { x: inner.x + inner.width, y: inner.y + inner.height })
}

function tilesNear(middle: Tile, reach: number): Tile[] {
  const side = 2 * reach + 1
  return [...tilesIn({ left: columnOf(middle) - reach, top: rowOf(middle) - reach, columns: side, rows: side })]
}

/** The tiles at most so many steps away, the middle included. */
export function disc(grid: Grid, middle: Tile, steps: number): Tile[] {
  return tilesNear(middle, steps).filter((tile) => grid.distance(middle, tile) <= steps)
}

/** The tiles whose centres lie within a radius in world units, the middle included. */
export function circle(grid: Grid, middle: Tile, radius: number): Tile[] {
  const centre = grid.centre(middle)
  const near = tilesNear(middle, Math.ceil(radius / grid.tileArea))
  return near.filter((tile) => separation(centre, grid.centre(tile)) <= radius + 1e-9)
}

/** Moves a tile as `from` moves to `to`, so that a shape survives a move between odd and even lines. */
export function translated(grid: Grid, tile: Tile, from: Tile, to: Tile): Tile {
  const [point, start, end] = [grid.centre(tile), grid.centre(from), grid.centre(to)]
  return grid.tileAt({ x: point.x + end.x - start.x, y: point.y + end.y - start.y })
}

/** Joins the points with straight runs of neighbours. */
export function lineThrough(grid: Grid, points: readonly Tile[]): Tile[] {
  return points.flatMap((point, index) => (index ? grid.line(points[index - 1]!, point).slice(1) : [point]))
}

/** The world rectangle that the whole tiles of the bounds cover. */
export function extentOf(grid: Grid, { left, top, columns, rows }: Bounds): Rectangle {
  const [right, bottom] = [left + columns - 1, top + rows - 1]
  const edgeColumns = [left, Math.min(left + 1, right), right]
  const edgeRows = [top, Math.min(top + 1, bottom), bottom]
  const points = edgeColumns
    .flatMap((column) => edgeRows.map((row) => grid.centre(tileAt(column, row))))
    .flatMap(({ x, y }) => grid.corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })))
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'] as const

/** The nearest of the eight compass points. */
export function compassDirection(grid: Grid, from: Tile, to: Tile): (typeof COMPASS)[number] {
  const [start, end] = [grid.centre(from), grid.centre(to)]
  const eighths = Math.round(Math.atan2(end.x - start.x, start.y - end.y) / (Math.PI / 4))
  return COMPASS[(eighths + 8) % 8]!
}
