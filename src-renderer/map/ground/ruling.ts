import { contains, tilesIn } from '@shared/grid/bounds'
import { encloses, extentOf } from '@shared/grid/geometry'
import type { Point } from '@shared/grid/grid'
import { tileNumber } from '@shared/grid/numbering'
import { tileAt } from '@shared/grid/tile'
import { valueAt } from '@shared/grid/tile-layer'
import { KNOWN } from '@shared/scene/scene'
import { onPiece, tileOnPiece, tilesAbout, type Piece } from '../piece'
import { clamp, grown, ramp } from '../plane'
import { fill, stroke, trace } from '../strokes'
import { EVERYWHERE, traceTile } from '../tile-shapes'

const GRID_ZOOMS = [10, 26] as const
/** From this zoom every tile is numbered. Farther out, only those in every so many columns and rows. */
export const NUMBER_ZOOM = 26
const NUMBER_STRIDES = [2, 5, 10, 20, 50, 100, 200, 500, 1000]
const NUMBER_SPACING = 70
export const NUMBER_FONT = '500 100px Inter Variable'

export function drawGrid(piece: Piece): void {
  const { pen, grid, scene, world, zoom, style } = piece
  const strength = ramp(zoom, ...GRID_ZOOMS)
  if (!strength) return
  const sides = grid.corners.length
  // Fog has no edge.
  const bounds = scene.known ? EVERYWHERE : scene.bounds
  pen.beginPath()
  for (const tile of tilesIn(tilesAbout(grid, world, 0, bounds))) {
    const { x, y } = tileOnPiece(piece, tile)
    const corner = (index: number): Point => {
      const offset = grid.corners[index % sides]!
      return { x: x + offset.x * zoom, y: y + offset.y * zoom }
    }
    // Each tile draws half of its edges, and any that have no tile beyond them.
    grid.edgeNeighbours(tile).forEach((neighbour, side) => {
      if (side < sides / 2 || !contains(bounds, neighbour)) trace(pen, [corner(side), corner(side + 1)])
    })
  }
  pen.lineCap = 'butt'
  stroke(pen, style.ink, 0.9, style.gridOpacity * strength * (scene.known ? 0.8 : 1))
  pen.lineCap = 'round'
}

export function drawNumbers(piece: Piece): void {
  const { pen, grid, scene, world, zoom, style } = piece
  const { numbering } = scene
  if (!numbering) return
  const stride = zoom >= NUMBER_ZOOM ? 1 : (NUMBER_STRIDES.find((tiles) => tiles * zoom >= NUMBER_SPACING) ?? 1000)
  const size = stride > 1 ? 8.5 : clamp(zoom * 0.15, 7, 16)
  const rise = stride > 1 ? -size / 3 : zoom * (grid.shape === 'hex-pointy' ? 0.4 : 0.48) - size * 0.9
  pen.save()
  pen.font = NUMBER_FONT.replace('100px', `${size}px`)
  pen.textAlign = 'center'
  pen.fillStyle = style.ink
  pen.strokeStyle = style.paper
  pen.lineWidth = size / 4
  const { left, top, columns, rows } = tilesAbout(grid, world, 24 / zoom, scene.bounds)
  const numbered = (first: number, count: number, offset: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index).filter((line) => (line + offset) % stride === 0)
  const numberedColumns = numbered(left, columns, numbering.firstColumn)
  for (const tile of numbered(top, rows, numbering.firstRow).flatMap((row) =>
    numberedColumns.map((column) => tileAt(column, row)),
  )) {
    const [{ x, y }, text] = [tileOnPiece(piece, tile), tileNumber(numbering, tile)]
    pen.globalAlpha = 0.7
    pen.strokeText(text, x, y - rise)
    pen.globalAlpha = 0.8
    pen.fillText(text, x, y - rise)
  }
  pen.restore()
}

/** A rumoured tile is still parchment, shaded and ringed with dots. */
export function drawRumouredTile(piece: Piece, centre: Point): void {
  const { pen, style, zoom } = piece
  pen.beginPath()
  traceTile(piece, centre, 0.9)
  fill(pen, style.roadInk, 0.13)
  const width = clamp(zoom / 26, 1, 3)
  stroke(pen, style.roadInk, width, 0.8, [0, width * 2.4])
}

export function drawRumours(piece: Piece): void {
  const { grid, scene, world, zoom } = piece
  if (!scene.known || zoom < 6) return
  for (const tile of tilesIn(tilesAbout(grid, world, 0, scene.bounds))) {
    if (valueAt(scene.known, tile) === KNOWN.rumoured) drawRumouredTile(piece, tileOnPiece(piece, tile))
  }
}

/** The true map ends at a double rule. Beyond it is `margin`, or nothing. */
export function drawFrame(piece: Piece, margin: string | null): void {
  const { pen, grid, scene, world, zoom, style } = piece
  const extent = extentOf(grid, scene.bounds)
  if (scene.known || encloses(grown(extent, -2 / zoom), world)) return
  const box = { ...onPiece(piece, extent), width: extent.width * zoom, height: extent.height * zoom }
  const rule = (outset: number): void => {
    const { x, y, width, height } = grown(box, outset)
    pen.rect(x, y, width, height)
  }
  const gap = clamp(zoom * 0.14, 3, 10)
  const beyond = (outset: number): void => {
    pen.beginPath()
    pen.rect(-1, -1, world.width * zoom + 2, world.height * zoom + 2)
    rule(outset)
    pen.clip('evenodd')
  }
  pen.save()
  pen.lineJoin = 'miter'
  beyond(0)
  pen.clearRect(0, 0, world.width * zoom, world.height * zoom)
  pen.beginPath()
  rule(gap * 4)
  if (margin) fill(pen, margin)
  if (!piece.look.unruled) {
    pen.beginPath()
    rule(0)
    stroke(pen, style.ink, 2)
    pen.beginPath()
    rule(gap)
    stroke(pen, style.ink, gap / 2.6)
  }
  pen.restore()
}
