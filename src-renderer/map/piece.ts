import type { Bounds } from '@shared/grid/bounds'
import type { Grid, Point, Rectangle } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { columnOf, rowOf, type Tile } from '@shared/grid/tile'
import type { Look, MapLayer, Scene } from '@shared/scene/scene'
import type { Art } from './art/art'
import { STYLES, type Style } from './styles'

/** The part of the world that a canvas shows. */
export interface View {
  world: Rectangle
  /** Canvas pixels in a world unit. */
  scale: Point
  /** Points in a world unit. Lines and type are sized in points, which on a screen are CSS pixels. */
  zoom: number
}

export interface Subject {
  scene: Scene
  look: Look
  art: Art
}

/** One canvas being painted, in points from its top left corner. */
export interface Piece extends View, Subject {
  pen: CanvasRenderingContext2D
  grid: Grid
  style: Style
}

export function pieceOf(pen: CanvasRenderingContext2D, view: View, { scene, look, art }: Subject): Piece {
  pen.setTransform(view.scale.x / view.zoom, 0, 0, view.scale.y / view.zoom, 0, 0)
  pen.lineCap = 'round'
  pen.lineJoin = 'round'
  return { ...view, scene, look, art, pen, grid: gridOf(scene.layout), style: STYLES[look.style] }
}

export function newPen(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)!
}

export function shows(look: Look, layer: MapLayer): boolean {
  return !look.hidden.includes(layer)
}

export function onPiece({ world, zoom }: View, { x, y }: Point): Point {
  return { x: (x - world.x) * zoom, y: (y - world.y) * zoom }
}

export function tileOnPiece(piece: Piece, tile: Tile): Point {
  return onPiece(piece, piece.grid.centre(tile))
}

/** The tiles that touch a rectangle or lie within a margin of it, and a few more. */
export function tilesAbout(grid: Grid, world: Rectangle, margin: number, within: Bounds): Bounds {
  const [across, down] = [
    grid.shape === 'hex-flat' ? grid.tileArea : 1,
    grid.shape === 'hex-pointy' ? grid.tileArea : 1,
  ]
  const left = Math.max(within.left, Math.floor((world.x - margin) / across) - 1)
  const top = Math.max(within.top, Math.floor((world.y - margin) / down) - 1)
  const right = Math.min(within.left + within.columns, Math.ceil((world.x + world.width + margin) / across) + 1)
  const bottom = Math.min(within.top + within.rows, Math.ceil((world.y + world.height + margin) / down) + 1)
  return { left, top, columns: Math.max(0, right - left), rows: Math.max(0, bottom - top) }
}

/** From 0 up to 1, and the same for a tile every time. */
export function tileChance(tile: Tile, salt: number): number {
  let bits = Math.imul(columnOf(tile), 0x27d4eb2d) ^ Math.imul(rowOf(tile), 0x165667b1) ^ Math.imul(salt, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}
