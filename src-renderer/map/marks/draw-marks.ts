import { holds, separation } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import type { Tile } from '@shared/grid/tile'
import { layerOf } from '@shared/grid/tile-layer'
import type { Mark } from '@shared/scene/mark'
import { sprite } from '../art/art'
import type { Lettering } from '../lettering/lettering'
import { onPiece, tileOnPiece, type Piece } from '../piece'
import { between, clamp, grown, heading, moved, overlap } from '../plane'
import { remembered } from '../remembered'
import { beginCircle, drawPlacedImage, fill, stroke, trace } from '../strokes'
import { beginCover, beginOutline } from '../tile-shapes'
import { DESTINATION_ZOOM, destinationRadius, pinOf, plateOf, type Of } from './footprints'
import type { KeptDrawing } from './kept-drawing'
import { drawArrowHead, drawDestination, drawPin, drawPlate, drawStep, MARK_COLOURS, plateBox } from './tokens'

const PATTERN_POINTS = 8
/** These lie on the ground, under icons and names. */
const LOW_KINDS: ReadonlySet<Mark['kind']> = new Set(['image', 'tiles', 'uncertainty'])

/** Too slow to draw again at each hover. */
const isLarge = (mark: Mark): boolean => mark.kind === 'tiles' && mark.tiles.length > 2000

const layerOfTiles = remembered((tiles: readonly Tile[]) => layerOf(tiles))

function isNear({ world, zoom }: Piece, at: Point, margin: number): boolean {
  return holds(grown({ x: 0, y: 0, width: world.width * zoom, height: world.height * zoom }, margin), at)
}

/** Fixed to the world, so that it pans with the map and runs on across pieces. */
function patternOf({ pen, world, scale, zoom }: Piece, kind: 'hatch' | 'dots', colour: string): CanvasPattern {
  const side = Math.max(3, Math.round((PATTERN_POINTS * scale.x) / zoom))
  const tile = sprite(kind + colour, side, side, (tilePen) => {
    if (kind === 'dots') beginCircle(tilePen, { x: side / 2, y: side / 2 }, side / 7)
    else
      for (const x of [0, side, 2 * side])
        trace(tilePen, [
          { x: x + 1, y: -1 },
          { x: x - side - 1, y: side + 1 },
        ])
    if (kind === 'dots') fill(tilePen, colour)
    else stroke(tilePen, colour, side / 7)
  })
  const pattern = pen.createPattern(tile, 'repeat')!
  const [x, y] = [Math.round(world.x * scale.x) % side, Math.round(world.y * scale.y) % side]
  pattern.setTransform(pen.getTransform().inverse().translate(-x, -y))
  return pattern
}

function drawTiles(piece: Piece, mark: Of<'tiles'>): void {
  const { pen, style, zoom, grid } = piece
  const [layer, colour] = [layerOfTiles(mark.tiles), style.accent(mark.colour)]
  if (mark.fill || mark.pattern) beginCover(piece, layer)
  if (mark.fill) fill(pen, colour, mark.fill)
  if (mark.pattern) fill(pen, patternOf(piece, mark.pattern, colour), 0.6)
  if (!mark.outline) return
  const width = clamp(zoom / 16, 1, 2.4)
  const edge = zoom * (grid.shape === 'square' ? 1 : 1 / Math.sqrt(3))
  const period = (points: number): number => edge / Math.max(1, Math.round(edge / points))
  const dashes = { solid: [], dashed: [period(10) * 0.45, period(10) * 0.55], dotted: [0, period(5)] }[mark.outline]
  beginOutline(piece, layer)
  if (zoom >= 8) stroke(pen, style.paper, width + 2, 0.6)
  stroke(pen, colour, width, 1, zoom >= 8 ? dashes : [])
}

function drawRoute(piece: Piece, { tiles, classes, faint }: Of<'route'>): void {
  const { pen, style, zoom } = piece
  const points = tiles.map((tile) => tileOnPiece(piece, tile))
  const [width, radius] = [clamp(zoom / 14, 2, 4), clamp(zoom * 0.17, 3.5, 11)]
  const colour = style.accent(MARK_COLOURS.route)
  pen.globalAlpha = faint ? 0.5 : 1
  pen.beginPath()
  trace(pen, points)
  stroke(pen, style.paper, width + 3, 0.85)
  stroke(pen, colour, width, 1, faint ? [width * 1.5, width * 2.2] : [])
  // Classes count back from the end, as the starting tile has none.
  const skipped = tiles.length - classes.length
  points.forEach((at, index) => {
    if (!index || zoom < 9 || !isNear(piece, at, 20)) return
    const step = classes[index - skipped]
    if (step) return drawStep(piece, step, at, faint ? radius * 0.75 : radius, heading(points[index - 1]!, at))
    beginCircle(pen, at, radius * 0.5)
    stroke(pen, style.paper, 2.5)
    fill(pen, colour)
  })
  pen.globalAlpha = 1
}

export function drawBearingArrow(piece: Piece, from: Point, to: Point): void {
  const { pen, style, zoom } = piece
  const [angle, size, colour] = [heading(from, to), clamp(zoom * 0.36, 9, 18), style.accent(MARK_COLOURS.bearing)]
  pen.beginPath()
  trace(pen, [from, moved(to, angle, -size * 0.7)])
  stroke(pen, style.paper, size / 7 + 2.5, 0.7)
  stroke(pen, colour, size / 7, 1, [size * 0.55, size * 0.4])
  beginCircle(pen, from, size / 5)
  fill(pen, colour)
  drawArrowHead(piece, to, angle, size, colour)
}

function drawBearing(piece: Piece, mark: Of<'bearing'>): void {
  const [from, to] = [tileOnPiece(piece, mark.from), tileOnPiece(piece, mark.to)]
  const [angle, length] = [heading(from, to), separation(from, to)]
  if (length < 12 || !isNear(piece, between(from, to, 0.5), length / 2 + 20)) return
  const gap = Math.min(piece.zoom * 0.52, length / 4)
  drawBearingArrow(piece, moved(from, angle, gap), moved(to, angle, -gap))
}

function drawParty(piece: Piece, party: Of<'party'>, marks: readonly Mark[]): void {
  const { at, radius } = pinOf(piece, party, marks)
  const facing =
    party.facing === undefined ? undefined : heading(piece.grid.centre(party.tile), piece.grid.centre(party.facing))
  drawPin(piece, party, at, radius, facing)
}

function drawUncertainty(piece: Piece, mark: Of<'uncertainty'>): void {
  const { pen, style, zoom } = piece
  const [at, radius] = [tileOnPiece(piece, mark.tile), Math.max(1, mark.radius * zoom)]
  const mist = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius)
  mist.addColorStop(0, `${style.paper}b0`)
  mist.addColorStop(1, `${style.paper}50`)
  beginCircle(pen, at, radius)
  fill(pen, mist)
  stroke(pen, style.accent(MARK_COLOURS.lost), 1.6, 0.85, [2, 6])
}

function drawMark(piece: Piece, mark: Mark): void {
  const { pen, style, zoom } = piece
  switch (mark.kind) {
    case 'tiles':
      return drawTiles(piece, mark)
    case 'route':
      return drawRoute(piece, mark)
    case 'bearing':
      return drawBearing(piece, mark)

    case 'uncertainty':
      return drawUncertainty(piece, mark)
    case 'image':
      return drawPlacedImage(piece, mark.placed)
    case 'destination': {
      const at = tileOnPiece(piece, mark.tile)
      if (zoom >= DESTINATION_ZOOM && isNear(piece, at, zoom + 10)) drawDestination(piece, at, destinationRadius(zoom))
      return
    }
    case 'line':
      pen.beginPath()
      trace(
        pen,
        mark.points.map((point) => onPiece(piece, point)),
        mark.closed,
      )
      stroke(pen, style.paper, 4.5, 0.7)
      return stroke(pen, style.accent(mark.colour), 2, 1, mark.dashed ? [6, 6] : [])
    case 'handle': {
      const { x, y } = onPiece(piece, mark.at)
      pen.beginPath()
      pen.roundRect(x - 5, y - 5, 10, 10, mark.shape === 'round' ? 5 : 1)
      fill(pen, '#ffffff')
      return stroke(pen, mark.colour, 2)
    }
  }
}

function drawLayers(piece: Piece, marks: readonly Mark[], lettering?: Lettering): void {
  for (const mark of marks) if (LOW_KINDS.has(mark.kind)) drawMark(piece, mark)
  lettering?.drawIcons(piece)
  for (const mark of marks) if (!LOW_KINDS.has(mark.kind)) drawMark(piece, mark)
}

export function drawParties(piece: Piece, marks: readonly Mark[]): void {
  for (const mark of marks) if (mark.kind === 'party') drawParty(piece, mark, marks)
}

export function drawIconsAndMarks(piece: Piece, lettering: Lettering): void {
  drawLayers(piece, piece.scene.marks, lettering)
}

/** These go over everything else, even a tool's marks. */
export function drawNamesAndParties(piece: Piece, lettering: Lettering): void {
  lettering.drawNames(piece)
  drawParties(piece, piece.scene.marks)
}

/** A tool's marks. Nothing moves for them, so their plates take what room is left, or else are left out; a caption never is. */
export function drawPassingMarks(piece: Piece, marks: readonly Mark[], lettering: Lettering, kept: KeptDrawing): void {
  const arrow = (mark: Mark): string => (mark.kind === 'bearing' ? `${mark.from} ${mark.to}` : '')
  const inScene = new Set(piece.scene.marks.map(arrow))
  const fresh = marks.filter((mark) => mark.kind !== 'bearing' || !inScene.has(arrow(mark)))
  const large = fresh.filter(isLarge)
  if (large.length) kept.draw(piece, large.flatMap(Object.values), (target) => drawLayers(target, large))
  drawLayers(
    piece,
    fresh.filter((mark) => !isLarge(mark)),
  )
  drawParties(piece, fresh)
  const taken: Rectangle[] = []
  for (const mark of fresh) {
    const plate = plateOf(piece, mark, marks)
    if (!plate || !isNear(piece, plate.middles[0]!, 300)) continue
    const isClear = (box: Rectangle): boolean =>
      !taken.some((other) => overlap(other, box)) && lettering.isClear(piece, box)
    const clear = plate.middles.find((middle) => isClear(plateBox(piece.art, plate, middle)))
    const middle = clear ?? (mark.kind === 'bearing' ? undefined : plate.middles[0]!)
    if (!middle) continue
    taken.push(plateBox(piece.art, plate, middle))
    drawPlate(piece, plate, middle)
  }
}
