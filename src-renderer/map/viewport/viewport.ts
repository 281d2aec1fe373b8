import type { Bounds } from '@shared/grid/bounds'
import { extentOf } from '@shared/grid/geometry'
import type { Grid, Point, Rectangle } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import type { Tile } from '@shared/grid/tile'
import { memoizePair } from '@shared/memoize'
import type { Look, MapLayer, Scene } from '@shared/scene/scene'
import type { Art } from '../art/art'
import { STYLES, type Style } from '../canvas/styles'

/** A pan in progress. */
export interface Pan {
  /** In pixels, since the last frame. */
  step: Point
  /** The world rectangle that is drawn next, if it goes on so. */
  next: Rectangle
}

/** The part of the world that is drawn. */
export interface View {
  world: Rectangle
  /** Pixels in a world unit. */
  scale: number
  /** Points in a world unit. Lines and type are sized in points, which on a screen are CSS pixels. */
  zoom: number
  /** What the next view is likely to be: anything, as in a picture; at this zoom; or at another. */
  motion: 'none' | 'panning' | 'zooming'
  pan?: Pan
}

export interface MapSource {
  scene: Scene
  look: Look
  art: Art
}

/** All that one drawing is made from. */
export interface Frame extends View, MapSource {
  grid: Grid
  style: Style
}

export function frameOf(view: View, source: MapSource): Frame {
  return { ...view, ...source, grid: gridOf(source.scene.layout), style: STYLES[source.look.style] }
}

/** The whole view, in its own pixels. */
export function pixelsOf({ world, scale }: View): Rectangle {
  return { x: 0, y: 0, width: Math.round(world.width * scale), height: Math.round(world.height * scale) }
}

const extentIn = memoizePair((bounds: Bounds, grid: Grid) => extentOf(grid, bounds))

/** The world rectangle of a scene's tiles. */
export function extentOfScene({ bounds, layout }: Scene): Rectangle {
  return extentIn(bounds, gridOf(layout))
}

export function shows(look: Look, layer: MapLayer): boolean {
  return !look.hidden.includes(layer)
}

export function toViewport({ world, zoom }: Pick<View, 'world' | 'zoom'>, { x, y }: Point): Point {
  return { x: (x - world.x) * zoom, y: (y - world.y) * zoom }
}

export function tileInViewport(frame: Frame, tile: Tile): Point {
  return toViewport(frame, frame.grid.centre(tile))
}

/** The tiles that touch a rectangle or lie within a margin of it, and a few more. */
export function tilesNear(grid: Grid, world: Rectangle, margin: number, within: Bounds): Bounds {
  const across = grid.shape === 'hex-flat' ? grid.tileArea : 1
  const down = grid.shape === 'hex-pointy' ? grid.tileArea : 1
  const left = Math.max(within.left, Math.floor((world.x - margin) / across) - 1)
  const top = Math.max(within.top, Math.floor((world.y - margin) / down) - 1)
  const right = Math.min(within.left + within.columns, Math.ceil((world.x + world.width + margin) / across) + 1)
  const bottom = Math.min(within.top + within.rows, Math.ceil((world.y + world.height + margin) / down) + 1)
  return { left, top, columns: Math.max(0, right - left), rows: Math.max(0, bottom - top) }
}
