import type { Bounds } from '@shared/grid/bounds'
import type { Grid, Point } from '@shared/grid/grid'
import { columnOf, MAX_COORDINATE, rowOf, tileAt, type Tile } from '@shared/grid/tile'
import { CHUNK_SIDE, CHUNK_TILES, valueAt, type TileLayer } from '@shared/grid/tile-layer'
import { itemAt } from '@shared/item-at'
import { getOrCreate, memoizePair } from '@shared/memoize'
import { cornersOf } from '../geometry/plane'
import { simplified } from '../geometry/simplified'
import { tilesNear, toViewport, type Frame } from './viewport'

const CORNER_ZOOM = 10
const EVERYWHERE: Bounds = {
  left: -MAX_COORDINATE,
  top: -MAX_COORDINATE,
  columns: 2 * MAX_COORDINATE,
  rows: 2 * MAX_COORDINATE,
}

/** One chunk's share of a set of tiles, in world units. */
interface ChunkShape {
  /** The edges between the set and the rest, joined end to end. */
  outlines: Point[][]
  /** The centres of the first and last tile of each unbroken run along a line of the grid. */
  runs: [first: Point, last: Point][]
}

export function* chunksUnder({ left, top, columns, rows }: Bounds): Generator<Tile> {
  for (let row = top & -CHUNK_SIDE; row < top + rows; row += CHUNK_SIDE) {
    for (let column = left & -CHUNK_SIDE; column < left + columns; column += CHUNK_SIDE) yield tileAt(column, row)
  }
}

interface Edge {
  from: Point
  to: Point
}

function joined(edges: readonly Edge[]): Point[][] {
  const keyOf = ({ x, y }: Point): string => `${Math.round(x * 50)} ${Math.round(y * 50)}`
  const leaving = new Map<string, Edge[]>()
  for (const edge of edges) getOrCreate(leaving, keyOf(edge.from), () => []).push(edge)
  const takeFrom = (point: Point): Edge | undefined => leaving.get(keyOf(point))?.pop()
  const arrivals = new Set(edges.map(({ to }) => keyOf(to)))
  // Open lines first, so that none is begun in its middle.
  const starts = [...edges.filter(({ from }) => !arrivals.has(keyOf(from))), ...edges]
  return starts.flatMap(({ from }) => {
    const line = [from]
    for (let edge = takeFrom(from); edge; edge = takeFrom(edge.to)) line.push(edge.to)
    return line.length > 1 ? [line] : []
  })
}

function chunkShape(layer: TileLayer, grid: Grid, key: Tile): ChunkShape {
  const shape: ChunkShape = { outlines: [], runs: [] }
  const edges: Edge[] = []
  const chunk = layer[key]
  if (!chunk) return shape
  const left = columnOf(key)
  const top = rowOf(key)
  const next = grid.shape === 'hex-flat' ? CHUNK_SIDE : 1
  const isFull = chunk.every(Boolean)
  const tileOf = (index: number): Tile => tileAt(left + (index % CHUNK_SIDE), top + Math.floor(index / CHUNK_SIDE))
  for (let index = 0; index < CHUNK_TILES; index++) {
    if (!chunk[index]) continue
    const column = index % CHUNK_SIDE
    const row = Math.floor(index / CHUNK_SIDE)
    if (isFull && column % (CHUNK_SIDE - 1) && row % (CHUNK_SIDE - 1)) continue
    const tile = tileOf(index)
    const along = next === 1 ? column : row
    if (!along || !chunk[index - next]) {
      let length = 1
      while (along + length < CHUNK_SIDE && chunk[index + length * next]) length++
      const first = grid.centre(tile)
      const last = grid.centre(tileOf(index + (length - 1) * next))
      shape.runs.push([first, last])
    }
    grid.edgeNeighbours(tile).forEach((neighbour, side) => {
      if (valueAt(layer, neighbour)) return
      const { x, y } = grid.centre(tile)
      const from = itemAt(grid.corners, side)
      const to = itemAt(grid.corners, (side + 1) % grid.corners.length)
      edges.push({ from: { x: x + from.x, y: y + from.y }, to: { x: x + to.x, y: y + to.y } })
    })
  }
  return { ...shape, outlines: joined(edges) }
}

const shapesOf = memoizePair<TileLayer, Grid, Map<Tile, ChunkShape>>(() => new Map())

function shapesNear({ grid, world }: Frame, layer: TileLayer): ChunkShape[] {
  const shapes = shapesOf(layer, grid)
  const near = tilesNear(grid, world, 1, EVERYWHERE)
  const keys = near.columns * near.rows > 2 ** 20 ? Object.keys(layer).map(Number) : [...chunksUnder(near)]
  return keys.filter((key) => layer[key]).map((key) => getOrCreate(shapes, key, () => chunkShape(layer, grid, key)))
}

/** The lines around a set of tiles, in points. */
export function outlinesOf(frame: Frame, layer: TileLayer): Point[][] {
  return shapesNear(frame, layer).flatMap(({ outlines }) =>
    outlines.map((line) => simplified(line, frame.scale).map((corner) => toViewport(frame, corner))),
  )
}

/** The corners of a tile that is `width` across. */
export function tileCorners(grid: Grid, centre: Point, width: number): Point[] {
  return grid.corners.map(({ x, y }) => ({ x: centre.x + x * width, y: centre.y + y * width }))
}

/** Convex shapes that cover a set of tiles, in points. Where their corners are too small to see, a run of tiles is one bar. */
export function* coverOf(frame: Frame, layer: TileLayer): Generator<Point[]> {
  const { grid, world, zoom } = frame
  const byColumns = grid.shape === 'hex-flat'
  const width = byColumns ? zoom * grid.tileArea : zoom
  const height = byColumns ? zoom : zoom * grid.tileArea
  const isOutside = (first: Point, last: Point): boolean =>
    last.x < -zoom || last.y < -zoom || first.x > (world.width + 1) * zoom || first.y > (world.height + 1) * zoom
  for (const run of shapesNear(frame, layer).flatMap(({ runs }) => runs)) {
    const first = toViewport(frame, run[0])
    const last = toViewport(frame, run[1])
    if (isOutside(first, last)) continue
    if (zoom < CORNER_ZOOM || grid.shape === 'square') {
      const size = { width: last.x - first.x + width, height: last.y - first.y + height }
      yield cornersOf({ x: first.x - width / 2, y: first.y - height / 2, ...size })
      continue
    }
    const steps = Math.round((last.x - first.x + last.y - first.y) / zoom)
    for (let step = 0; step <= steps; step++) {
      const centre = byColumns ? { x: first.x, y: first.y + step * zoom } : { x: first.x + step * zoom, y: first.y }
      if (!isOutside(centre, centre)) yield tileCorners(grid, centre, zoom)
    }
  }
}
