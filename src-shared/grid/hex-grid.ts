import { hexToOffset, offsetToCube, Orientation, pointToCube, type CubeCoordinates } from 'honeycomb-grid'
import type { Grid, Layout, Point } from './grid'
import { columnOf, rowOf, tileAt, type Tile } from './tile'

const RADIUS = 1 / Math.sqrt(3)
const LINE_PITCH = Math.sqrt(3) / 2
/** Keeps a line that runs along an edge on one side of it. */
const NUDGE: Point = { x: 1e-6, y: 2e-6 }

function toward(degreesFromNorth: number, length: number): Point {
  const angle = (degreesFromNorth * Math.PI) / 180
  return { x: Math.sin(angle) * length, y: -Math.cos(angle) * length }
}

export function hexGrid(layout: Exclude<Layout, 'square'>): Grid {
  const isPointy = layout.endsWith('right')
  const offset = layout.startsWith('odd') ? -1 : 1
  const orientation = isPointy ? Orientation.POINTY : Orientation.FLAT
  const settings = {
    offset,
    orientation,
    dimensions: { xRadius: RADIUS, yRadius: RADIUS },
    origin: { x: 0, y: 0 },
  } as const
  const headings = [0, 60, 120, 180, 240, 300].map((degrees) => degrees + (isPointy ? 30 : 0))

  const cubeOf = (tile: Tile): CubeCoordinates => offsetToCube(settings, { col: columnOf(tile), row: rowOf(tile) })

  function centre(tile: Tile): Point {
    const { q, r } = cubeOf(tile)
    return isPointy ? { x: q + r / 2, y: r * LINE_PITCH } : { x: q * LINE_PITCH, y: r + q / 2 }
  }

  function tileAtPoint(point: Point): Tile {
    const { q, r } = pointToCube(settings, point)
    const { col, row } = hexToOffset({ q, r, offset, isPointy })
    return tileAt(col, row)
  }

  function stepsFrom(tile: Tile): number[] {
    const { x, y } = centre(tile)
    return headings
      .map((heading) => toward(heading, 1))
      .map((step) => tileAtPoint({ x: x + step.x, y: y + step.y }) - tile)
  }

  const [evenSteps, oddSteps] = [stepsFrom(tileAt(0, 0)), stepsFrom(tileAt(1, 1))]
  const steps = (tile: Tile): number[] => ((isPointy ? rowOf(tile) : columnOf(tile)) & 1 ? oddSteps : evenSteps)
  const neighbours = (tile: Tile): Tile[] => steps(tile).map((step) => tile + step)

  function distance(from: Tile, to: Tile): number {
    const [a, b] = [cubeOf(from), cubeOf(to)]
    return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.s - b.s))
  }

  function line(from: Tile, to: Tile): Tile[] {
    const [start, end, length] = [centre(from), centre(to), distance(from, to)]
    return Array.from({ length: length + 1 }, (_, index) => {
      const part = index / (length || 1)
      return tileAtPoint({
        x: start.x + (end.x - start.x) * part + NUDGE.x,
        y: start.y + (end.y - start.y) * part + NUDGE.y,
      })
    })
  }

  return {
    layout,
    shape: isPointy ? 'hex-pointy' : 'hex-flat',
    tileArea: LINE_PITCH,
    corners: headings.map((heading) => toward(heading - 30, RADIUS)),
    centre,
    tileAt: tileAtPoint,
    steps,
    neighbours,
    edgeNeighbours: neighbours,
    distance,
    line,
  }
}
