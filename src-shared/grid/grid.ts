import type { Tile } from './tile'

export const LAYOUTS = ['odd-columns-down', 'even-columns-down', 'odd-rows-right', 'even-rows-right', 'square'] as const
/** Odd and even refer to a tile's own coordinates, not to its distance from the region's edge. */
export type Layout = (typeof LAYOUTS)[number]
export type Shape = 'hex-flat' | 'hex-pointy' | 'square'

/** World units: neighbouring centres are 1 apart, tile 0,0 is centred on the origin, and y grows southward. */
export interface Point {
  x: number
  y: number
}

export interface Rectangle extends Point {
  width: number
  height: number
}

export interface Grid {
  layout: Layout
  shape: Shape
  /** In square world units. */
  tileArea: number
  /** A tile's corners from its centre, clockwise. Corners i and i + 1 end the edge shared with `edgeNeighbours(tile)[i]`. */
  corners: readonly Point[]
  centre(tile: Tile): Point
  tileAt(point: Point): Tile
  /** What to add to the tile to reach each neighbour: `neighbours` with no allocation, for searches. */
  steps(tile: Tile): readonly number[]
  /** The tiles one step away, clockwise from north. */
  neighbours(tile: Tile): Tile[]
  /** The neighbours that share an edge, clockwise from north: squares have only four. */
  edgeNeighbours(tile: Tile): Tile[]
  /** In steps. */
  distance(from: Tile, to: Tile): number
  /** The straightest run of neighbours, both ends included. */
  line(from: Tile, to: Tile): Tile[]
}
