import { holds, separation } from '@shared/grid/geometry'
import type { Grid, Point } from '@shared/grid/grid'
import type { Tile } from '@shared/grid/tile'
import { layerOf } from '@shared/grid/tile-layer'
import { itemAt } from '@shared/item-at'
import { memoize, memoizePair } from '@shared/memoize'
import type { Mark } from '@shared/scene/mark'
import { measureText } from '../art/text'
import { between, clamp, inflate, heading, moved } from '../geometry/plane'
import { simplified } from '../geometry/simplified'
import { edgeDashes } from '../paths/draw-outlines'
import type { Viewport } from '../gpu/layer'
import type { LineStyle } from '../gpu/lines'
import { coverOf, outlinesOf } from '../viewport/tile-shapes'
import { toViewport, tileInViewport, type Frame } from '../viewport/viewport'
import { DESTINATION_ZOOM, destinationRadius, pinOf, type MarkOf } from './footprints'
import * as tokens from './tokens'

/** How far each walking party is from its tile, in world units. */
export type Strides = ReadonlyMap<Mark, Point>

const MIST_SIDES = 96
/** From this zoom each step of a route has its sign. */
const STEP_ZOOM = 9

const layerOfTiles = memoize((tiles: readonly Tile[]) => layerOf(tiles))
const centresOf = memoizePair((tiles: readonly Tile[], grid: Grid) => tiles.map((tile) => grid.centre(tile)))

export function isNear({ world, zoom }: Frame, at: Point, margin: number): boolean {
  return holds(inflate({ x: 0, y: 0, width: world.width * zoom, height: world.height * zoom }, margin), at)
}

function drawTiles(viewport: Viewport, mark: MarkOf<'tiles'>): void {
  const { fills, lines, style, zoom } = viewport
  const { fill, pattern, outline } = mark
  const layer = layerOfTiles(mark.tiles)
  const colour = style.accent(mark.colour)
  for (const shape of fill || pattern ? coverOf(viewport, layer) : []) {
    if (fill) fills.add(shape, { colour, opacity: fill })
    if (pattern) fills.add(shape, { colour, opacity: 0.6, pattern })
  }
  if (!outline) return
  const width = clamp(zoom / 16, 1, 2.4)
  const isClose = zoom >= 8
  const dashes = { solid: undefined, dashed: edgeDashes(viewport, 10, 0.45), dotted: edgeDashes(viewport, 5, 0) }[
    outline
  ]
  const outlines = outlinesOf(viewport, layer)
  const casing = { colour: style.paper, width: width + 2, opacity: 0.6, hasSquareEnds: true }
  if (isClose) for (const line of outlines) lines.add(line, casing)
  for (const line of outlines) lines.add(line, { colour, width, dashes: isClose ? dashes : undefined })
}

function drawUncertainty(viewport: Viewport, mark: MarkOf<'uncertainty'>): void {
  const { fills, lines, style, zoom } = viewport
  const at = tileInViewport(viewport, mark.tile)
  const radius = Math.max(1, mark.radius * zoom)
  const rim = Array.from({ length: MIST_SIDES + 1 }, (_, side) => moved(at, (2 * Math.PI * side) / MIST_SIDES, radius))
  fills.addGlow(at, rim, style.paper, 0.69, 0.31)
  lines.add(rim, { colour: style.accent(tokens.MARK_COLOURS.lost), width: 1.6, opacity: 0.85, dashes: [2, 6] })
}

function drawRoute(viewport: Viewport, { tiles, classes, faint }: MarkOf<'route'>): void {
  const { lines, style, grid, scale, zoom } = viewport
  const points = simplified(centresOf(tiles, grid), scale).map((centre) => toViewport(viewport, centre))
  const width = clamp(zoom / 14, 2, 4)
  const radius = clamp(zoom * 0.17, 3.5, 11)
  const opacity = faint ? 0.5 : 1
  const dashes: LineStyle['dashes'] = faint ? [width * 1.5, width * 2.2] : undefined
  lines.add(points, { colour: style.paper, width: width + 3, opacity: 0.85 * opacity })
  lines.add(points, { colour: style.accent(tokens.MARK_COLOURS.route), width, opacity, dashes })
  if (zoom < STEP_ZOOM || points.length < tiles.length) return
  // Classes count back from the end, as the starting tile has none.
  const skipped = tiles.length - classes.length
  points.forEach((at, index) => {
    if (!index || !isNear(viewport, at, 20)) return
    const step = classes[index - skipped] ?? null
    const angle = heading(itemAt(points, index - 1), at)
    viewport.stamp(tokens.stepSprite(style, step, faint && step ? radius * 0.75 : radius, angle), at, opacity)
  })
}

function drawBearing(viewport: Viewport, mark: MarkOf<'bearing'>): void {
  const { lines, style, zoom } = viewport
  const start = tileInViewport(viewport, mark.from)
  const end = tileInViewport(viewport, mark.to)
  const angle = heading(start, end)
  const length = separation(start, end)
  if (length < 12 || !isNear(viewport, between(start, end, 0.5), length / 2 + 20)) return
  const gap = Math.min(zoom * 0.52, length / 4)
  const from = moved(start, angle, gap)
  const to = moved(end, angle, -gap)
  const size = clamp(zoom * 0.36, 9, 18)
  const shaft = [from, moved(to, angle, -size * 0.7)]
  const colour = style.accent(tokens.MARK_COLOURS.bearing)
  lines.add(shaft, { colour: style.paper, width: size / 7 + 2.5, opacity: 0.7 })
  lines.add(shaft, { colour, width: size / 7, dashes: [size * 0.55, size * 0.4] })
  lines.add([from, moved(from, angle, 0.01)], { colour, width: size * 0.4 })
  if (isNear(viewport, to, 30)) viewport.stamp(tokens.arrowHeadSprite(style, colour, size, angle), to)
}

function drawLine(viewport: Viewport, { points, colour, dashed, closed, width = 2 }: MarkOf<'line'>): void {
  const { lines, style } = viewport
  const line = [...points, ...points.slice(0, closed ? 1 : 0)].map((point) => toViewport(viewport, point))
  lines.add(line, { colour: style.paper, width: width + 2.5, opacity: 0.7 })
  lines.add(line, { colour: style.accent(colour), width, dashes: dashed ? [6, 6] : undefined })
}

function drawDestination(viewport: Viewport, { tile }: MarkOf<'destination'>): void {
  const { style, zoom } = viewport
  const at = tileInViewport(viewport, tile)
  if (zoom >= DESTINATION_ZOOM && isNear(viewport, at, zoom + 10))
    viewport.stamp(tokens.destinationSprite(style, destinationRadius(zoom)), at)
}

/** Those that lie on the ground, under icons and names. */
export function drawGroundMarks(viewport: Viewport, marks: readonly Mark[]): void {
  for (const mark of marks) {
    if (mark.kind === 'tiles') drawTiles(viewport, mark)
    else if (mark.kind === 'uncertainty') drawUncertainty(viewport, mark)
  }
}

/** Those that lie over icons, and under names. */
export function drawRaisedMarks(viewport: Viewport, marks: readonly Mark[]): void {
  for (const mark of marks) {
    if (mark.kind === 'route') drawRoute(viewport, mark)
    else if (mark.kind === 'bearing') drawBearing(viewport, mark)
    else if (mark.kind === 'line') drawLine(viewport, mark)
    else if (mark.kind === 'destination') drawDestination(viewport, mark)
    else if (mark.kind === 'handle') viewport.stamp(tokens.handleSprite(mark), toViewport(viewport, mark.at))
  }
}

export function drawParties(viewport: Viewport, marks: readonly Mark[], strides?: Strides): void {
  const { art, grid, zoom } = viewport
  for (const party of marks) {
    if (party.kind !== 'party') continue
    // A sprite is drawn only once, so the sign on a pin must have its font by then.
    if (party.state !== 'here' && !measureText(art, ['?!'], 'name', 1).width) continue
    const { at, radius } = pinOf(viewport, party, marks)
    const facing = party.facing === undefined ? undefined : heading(grid.centre(party.tile), grid.centre(party.facing))
    const { x, y } = strides?.get(party) ?? { x: 0, y: 0 }
    viewport.stamp(tokens.pinSprite(viewport, party, radius, facing), { x: at.x + x * zoom, y: at.y + y * zoom })
  }
}
