import { holds } from '@shared/grid/geometry'
import type { Grid, Point, Rectangle } from '@shared/grid/grid'
import type { Scene, ScenePath } from '@shared/scene/scene'
import { onPiece, tileChance, tileOnPiece, type Piece } from '../piece'
import { clamp, grown, heading, moved, ramp } from '../plane'
import { fill, stroke, trace } from '../strokes'
import { surfaceOf } from '../styles'
import { mixed } from '../colour'
import { coursesOf, headingOn, pointOn, type Bridge, type Reach } from './courses'
import { shownTerrain } from './shown'

/** Below this zoom a path is a plain thin line. */
export const CURVE_ZOOM = 7
const WINDING = 0.3

/** An unbroken part of a path. */
export interface Run {
  path: ScenePath
  reaches: Reach[]
}

export function runsIn(scene: Scene, grid: Grid, world: Rectangle): Run[] {
  const courses = coursesOf(scene.paths, grid)
  const near = grown(world, 1.5)
  return courses.near(world).flatMap((path) => {
    const runs: Run[] = []
    let run: Run | undefined
    for (const reach of courses.reachesOf(path)) {
      if (!holds(near, reach.bend)) run = undefined
      else if (run) run.reaches.push(reach)
      else runs.push((run = { path, reaches: [reach] }))
    }
    return runs
  })
}

function beginCurve(piece: Piece, reaches: readonly Reach[]): void {
  const { pen } = piece
  pen.beginPath()
  trace(pen, [onPiece(piece, reaches[0]!.start)])
  for (const reach of reaches) {
    const [bend, end] = [onPiece(piece, reach.bend), onPiece(piece, reach.end)]
    pen.quadraticCurveTo(bend.x, bend.y, end.x, end.y)
  }
}

/** Whole dashes fit each reach, so they are the same whichever piece draws them. */
function strokeDashed(piece: Piece, { reaches }: Run, colour: string, width: number, pattern: number[]): void {
  const period = pattern.reduce((sum, length) => sum + length)
  for (const reach of reaches) {
    const length = reach.length * piece.zoom
    const stretch = length / Math.max(1, Math.round(length / period)) / period
    beginCurve(piece, [reach])
    piece.pen.lineDashOffset = (period - pattern.at(-1)! / 2) * stretch
    stroke(
      piece.pen,
      colour,
      width,
      1,
      pattern.map((part) => part * stretch),
    )
  }
  piece.pen.lineDashOffset = 0
}

/** The middle of the water, which winds a little about its reach and meets it again at the ends and halfway. */
function streamAt(reach: Reach, part: number): Point {
  const sway = (tileChance(reach.tile, 8) - 0.5) * WINDING * reach.length * Math.max(0.3, 1 - 3 * reach.widths[1])
  const aside = sway * Math.sin(2 * Math.PI * part) * Math.sin(Math.PI * part)
  return moved(pointOn(reach, part), headingOn(reach, part) + Math.PI / 2, aside)
}

/** Fills part of a reach of a river, grown on each side by `outset` points. */
function fillWater(piece: Piece, reach: Reach, colour: string, outset: number, from: number = 0, to: number = 1): void {
  const { pen, zoom } = piece
  const steps = clamp(Math.round(zoom / 4), 3, 24)
  const banks: [Point[], Point[]] = [[], []]
  pen.beginPath()
  for (let step = 0; step <= steps; step++) {
    const part = from + ((to - from) * step) / steps
    const middle = onPiece(piece, streamAt(reach, part))
    const angle = heading(streamAt(reach, part - 0.01), streamAt(reach, part + 0.01))
    const half = Math.max(0.25, ((reach.widths[0] + (reach.widths[1] - reach.widths[0]) * part) * zoom) / 2) + outset
    banks[0].push(moved(middle, angle - Math.PI / 2, half))
    banks[1].unshift(moved(middle, angle + Math.PI / 2, half))
    if (step % steps) continue
    pen.moveTo(middle.x + half, middle.y)
    pen.arc(middle.x, middle.y, half, 0, 2 * Math.PI)
  }
  trace(pen, banks.flat())
  fill(pen, colour)
}

function drawRivers(piece: Piece, rivers: Run[]): void {
  const { scene, style, zoom } = piece
  const bank = clamp(zoom / 48, 0.5, 1.7)
  const water = style.river
  const isDry = (reach: Reach | undefined): boolean => !!reach && surfaceOf(shownTerrain(scene, reach.tile)) !== 'water'
  const dry = rivers.flatMap(({ reaches }) => reaches.filter(isDry))
  for (const reach of dry) fillWater(piece, reach, mixed(style.coast, water, 0.15), bank)
  for (const reach of dry) fillWater(piece, reach, water, 0)
  // A mouth runs a little way into open water, over the line of the coast.
  for (const { reaches } of rivers) {
    reaches.forEach((reach, index) => {
      if (isDry(reach)) return
      const mouth = mixed(water, style.shallows, 0.6)
      const share = index === reaches.length - 1 || !index ? 0.4 : 0.2
      if (isDry(reaches[index - 1])) fillWater(piece, reach, mouth, bank / 2, 0, share)
      if (isDry(reaches[index + 1])) fillWater(piece, reach, mouth, bank / 2, 1 - share, 1)
    })
  }
}

function roadWidth(zoom: number): number {
  return clamp(zoom * 0.085, 1.2, 14)
}

function drawBridge(piece: Piece, bridge: Bridge): void {
  const { pen, style, zoom } = piece
  const { x, y } = onPiece(piece, bridge)
  const [along, across, wing] = [(bridge.span * zoom) / 2, roadWidth(zoom) * 0.95, zoom * 0.045]
  pen.save()
  pen.translate(x, y)
  pen.rotate(bridge.angle)
  pen.beginPath()
  pen.rect(-along, -across, 2 * along, 2 * across)
  fill(pen, style.paper)
  pen.beginPath()
  for (const side of [-1, 1]) {
    const parapet = [-along - wing, -along, along, along + wing]
    trace(
      pen,
      parapet.map((at) => ({ x: at, y: side * (across + Math.abs(at) - along) })),
    )
  }
  stroke(pen, style.ink, clamp(zoom / 36, 0.9, 3))
  pen.restore()
}

/** Each kind is drawn in passes, so that paths of a kind merge where they meet. */
export function drawRuns(piece: Piece, runs: Run[]): void {
  const { pen, style, zoom } = piece
  const ofKind = (kind: ScenePath['kind']): Run[] => runs.filter(({ path }) => path.kind === kind)
  const width = roadWidth(zoom)
  const strokeAll = (chosen: Run[], colour: string, points: number, opacity: number = 1): void => {
    pen.lineCap = opacity < 1 ? 'butt' : 'round'
    for (const { reaches } of chosen) {
      beginCurve(piece, reaches)
      stroke(pen, colour, points, opacity)
    }
    pen.lineCap = 'round'
  }
  const secrets = runs.filter(({ path }) => path.secret)
  strokeAll(secrets, style.secret, width * 2.6 + 4, 0.25)
  drawRivers(piece, ofKind('river'))
  strokeAll(ofKind('border'), style.border, width * 2.4, 0.18)
  for (const run of ofKind('border'))
    strokeDashed(piece, run, style.border, width * 0.5 + 0.3, [width * 2.2, width * 1.2, 0, width * 1.2])
  strokeAll(ofKind('trail'), style.paper, width * 1.1, 0.42)
  for (const run of ofKind('trail')) strokeDashed(piece, run, style.roadInk, width * 0.36 + 0.4, [width + 1, width + 1])
  strokeAll(ofKind('road'), style.paper, width * 1.7, 0.3)
  strokeAll(ofKind('road'), style.roadInk, width + 0.3)
  if (width > 1.9) strokeAll(ofKind('road'), style.road, width - clamp(width * 0.4, 1.2, 4))
  for (const run of secrets) strokeDashed(piece, run, style.secret, width * 0.6 + 1, [0, width * 2 + 3])
}

function drawDistantPaths(piece: Piece): void {
  const { pen, scene, grid, style, world, zoom } = piece
  const colours = { river: style.waterInk, road: style.roadInk, trail: style.roadInk, border: style.border }
  const stride = Math.ceil(4 / zoom)
  for (const { kind, tiles, secret } of coursesOf(scene.paths, grid).near(world)) {
    if (tiles.length * zoom < 8 || (kind === 'trail' && zoom < 3)) continue
    const corners = tiles.filter((_, index) => index % stride === 0 || index === tiles.length - 1)
    pen.beginPath()
    trace(
      pen,
      corners.map((tile) => tileOnPiece(piece, tile)),
    )
    stroke(pen, secret ? style.secret : colours[kind], 1, 0.35 + 0.4 * ramp(zoom, 1, CURVE_ZOOM))
  }
}

export function drawPaths(piece: Piece): void {
  const { scene, grid, world, zoom } = piece
  if (zoom < CURVE_ZOOM) return drawDistantPaths(piece)
  const runs = runsIn(scene, grid, world)
  drawRuns(piece, runs)
  if (zoom < 18) return
  const courses = coursesOf(scene.paths, grid)
  for (const { path, reaches } of runs) {
    if (path.kind !== 'road') continue
    for (const reach of reaches) for (const bridge of courses.bridgesOn(reach)) drawBridge(piece, bridge)
  }
}
