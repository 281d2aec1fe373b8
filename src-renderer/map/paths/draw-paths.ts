import { holds } from '@shared/grid/geometry'
import type { Point } from '@shared/grid/grid'
import { itemAt } from '@shared/item-at'
import { memoizePair } from '@shared/memoize'
import type { ScenePath } from '@shared/scene/scene'
import { mixColours } from '../canvas/colour'
import { surfaceOf } from '../canvas/styles'
import { curvesOf, headingOn, pointOn, type Bridge, type Segment } from '../geometry/path-curves'
import { clamp, inflate, moved, ramp } from '../geometry/plane'
import { tileRandom } from '../geometry/tile-random'
import { shownTerrain } from '../viewport/shown-terrain'
import type { Viewport } from '../gpu/layer'
import { shows, tileInViewport, toViewport } from '../viewport/viewport'
import { pathStrokes, riverBank, roadWidth, secretStrokes, type PathStroke } from './path-styles'

/** Below this zoom a path is a plain thin line. */
const CURVE_ZOOM = 7
const BRIDGE_ZOOM = 18
const WINDING = 0.3

/** An unbroken part of a path, as a line with the same number of steps for each segment. In points. */
interface Run {
  segments: Segment[]
  points: Point[]
  /** Of the water, at each point of a river. */
  widths?: number[]
}

/** The middle of the water, which winds a little about its segment and meets it again at the ends and halfway. */
function streamAt(segment: Segment, part: number): Point {
  const sway = (tileRandom(segment.tile, 8) - 0.5) * WINDING * segment.length * Math.max(0.3, 1 - 3 * segment.widths[1])
  const aside = sway * Math.sin(2 * Math.PI * part) * Math.sin(Math.PI * part)
  return moved(pointOn(segment, part), headingOn(segment, part) + Math.PI / 2, aside)
}

const sampled = (pointAt: typeof pointOn): ((segment: Segment, steps: number) => Point[]) =>
  memoizePair((segment: Segment, steps: number) =>
    Array.from({ length: steps + 1 }, (_, step) => pointAt(segment, step / steps)),
  )
const curvePoints = sampled(pointOn)
const streamPoints = sampled(streamAt)

function waterWidth({ widths }: Segment, part: number, zoom: number): number {
  return Math.max(0.5, (widths[0] + (widths[1] - widths[0]) * part) * zoom)
}

function runOf(viewport: Viewport, path: ScenePath, segments: Segment[]): Run {
  const isRiver = path.kind === 'river'
  const { world, zoom } = viewport
  // A power of two, so that a zoom reuses the points.
  const atRest = clamp(2 ** Math.round(Math.log2(viewport.scale / (isRiver ? 7 : 10))), 2, 32)
  // Triangles are dear in software, and corners do not show while the zoom changes.
  const steps = viewport.motion === 'zooming' ? atRest / 2 : atRest
  const points: Point[] = []
  const widths: number[] = []
  for (const segment of segments) {
    const own = (isRiver ? streamPoints : curvePoints)(segment, steps)
    for (let step = points.length ? 1 : 0; step <= steps; step++) {
      points.push(toViewport({ world, zoom }, itemAt(own, step)))
      if (isRiver) widths.push(waterWidth(segment, step / steps, zoom))
    }
  }
  return { segments, points, widths: isRiver ? widths : undefined }
}

function runsOf(viewport: Viewport, path: ScenePath, isDrawn: (segment: Segment) => boolean): Run[] {
  const near = inflate(viewport.world, 1.5)
  const stretches: Segment[][] = []
  let stretch: Segment[] | undefined
  for (const segment of curvesOf(viewport.scene.paths, viewport.grid).segmentsOf(path)) {
    if (!holds(near, segment.bend) || !isDrawn(segment)) stretch = undefined
    else if (stretch) stretch.push(segment)
    else stretches.push((stretch = [segment]))
  }
  return stretches.map((segments) => runOf(viewport, path, segments))
}

/** Whole dashes fit each segment, so they are the same whichever viewport draws them. */
function phasesOf({ segments, points }: Run, period: number, shift: number): number[] {
  const steps = (points.length - 1) / segments.length
  const phases = [shift]
  for (const { length } of segments) {
    const start = itemAt(phases, -1)
    const count = Math.max(1, Math.round(length / period))
    for (let step = 1; step <= steps; step++) phases.push(start + (count * step) / steps)
  }
  return phases
}

function strokeRuns({ lines, zoom }: Viewport, runs: readonly Run[], stroke: PathStroke): void {
  const { dashes, shift = 0 } = stroke
  for (const run of runs) {
    const phases = dashes && phasesOf(run, (dashes[0] + dashes[1]) / zoom, shift)
    lines.add(run.points, stroke, { phases, widths: run.widths })
  }
}

/** A mouth runs a little way into open water, over the line of the coast. */
function drawMouths(viewport: Viewport, river: ScenePath, isDry: (segment: Segment) => boolean): void {
  const { lines, scene, grid, style, world, zoom } = viewport
  const near = inflate(world, 1.5)
  const segments = curvesOf(scene.paths, grid).segmentsOf(river)
  segments.forEach((segment, index) => {
    if (!holds(near, segment.bend) || isDry(segment)) return
    const share = index === segments.length - 1 || !index ? 0.4 : 0.2
    for (const side of [-1, 1]) {
      const neighbour = segments[index + side]
      if (!neighbour || !isDry(neighbour)) continue
      const parts = [0, 0.25, 0.5, 0.75, 1].map((part) => (side < 0 ? part * share : 1 - part * share))
      lines.add(
        parts.map((part) => toViewport(viewport, streamAt(segment, part))),
        { colour: mixColours(style.river, style.shallows, 0.6), width: riverBank(zoom) },
        { widths: parts.map((part) => waterWidth(segment, part, zoom)) },
      )
    }
  })
}

function drawBridge(viewport: Viewport, bridge: Bridge): void {
  const { lines, style, zoom } = viewport
  const middle = toViewport(viewport, bridge)
  const at = (forward: number, aside: number): Point =>
    moved(moved(middle, bridge.angle, forward), bridge.angle + Math.PI / 2, aside)
  const along = (bridge.span * zoom) / 2
  const across = roadWidth(zoom) * 0.95
  const wing = zoom * 0.045
  lines.add([at(-along, 0), at(along, 0)], { colour: style.paper, width: 2 * across, hasSquareEnds: true })
  for (const side of [-1, 1]) {
    const parapet = [-along - wing, -along, along, along + wing]
    lines.add(
      parapet.map((forward) => at(forward, side * (across + Math.abs(forward) - along))),
      { colour: style.ink, width: clamp(zoom / 36, 0.9, 3) },
    )
  }
}

function drawDistantPaths(viewport: Viewport, paths: readonly ScenePath[]): void {
  const { lines, style, zoom } = viewport
  const colours = { river: style.waterInk, road: style.roadInk, trail: style.roadInk, border: style.border }
  const stride = Math.ceil(6 / zoom)
  const opacity = 0.35 + 0.4 * ramp(zoom, 1, CURVE_ZOOM)
  for (const { kind, tiles, secret } of paths) {
    if (tiles.length * zoom < 8 || (kind === 'trail' && zoom < 3)) continue
    const corners = tiles.filter((_, index) => index % stride === 0 || index === tiles.length - 1)
    lines.add(
      corners.map((tile) => tileInViewport(viewport, tile)),
      { colour: secret ? style.secret : colours[kind], width: 1, opacity, hasSquareEnds: true },
    )
  }
}

/** Each kind is drawn stroke by stroke, so that paths of a kind merge where they meet. */
export function drawPaths(viewport: Viewport): void {
  const { scene, look, grid, style, world, zoom } = viewport
  if (!shows(look, 'paths')) return
  const curves = curvesOf(scene.paths, grid)
  const paths = curves.near(world)
  if (zoom < CURVE_ZOOM) return drawDistantPaths(viewport, paths)
  const isDry = ({ tile }: Segment): boolean => surfaceOf(shownTerrain(scene, tile)) !== 'water'
  const secrets = paths
    .filter(({ secret }) => secret)
    .flatMap((path) => runsOf(viewport, path, () => true))
    .map((run) => ({ ...run, widths: undefined }))
  const secret = secretStrokes(style, zoom)
  strokeRuns(viewport, secrets, secret.under)
  for (const [kind, strokes] of Object.entries(pathStrokes(style, zoom))) {
    const ofKind = paths.filter((path) => path.kind === kind)
    const runs = ofKind.flatMap((path) => runsOf(viewport, path, kind === 'river' ? isDry : () => true))
    for (const stroke of strokes) strokeRuns(viewport, runs, stroke)
    if (kind === 'river') for (const river of ofKind) drawMouths(viewport, river, isDry)
    if (kind !== 'road' || zoom < BRIDGE_ZOOM) continue
    for (const segment of runs.flatMap(({ segments }) => segments))
      for (const bridge of curves.bridgesOn(segment)) drawBridge(viewport, bridge)
  }
  strokeRuns(viewport, secrets, secret.over)
}
