import { tierOf } from '@shared/campaign/secrecy'
import type { Grid, Point } from '@shared/grid/grid'
import { tileAt } from '@shared/grid/tile'
import { valuesInChunk, type TileLayer } from '@shared/grid/tile-layer'
import { itemAt } from '@shared/item-at'
import { memoize } from '@shared/memoize'
import type { Mark, StepClass } from '@shared/scene/mark'
import { KNOWN, type Scene, type ScenePath, type SceneTerrain } from '@shared/scene/scene'
import { inNameOrder } from '@shared/text'
import type { Art } from '../art/art'
import { symbolDrawings } from '../art/drawings'
import { fill, stroke, trace } from '../canvas/strokes'
import type { Style } from '../canvas/styles'
import { heading } from '../geometry/plane'
import { seenColour } from '../viewport/shown-terrain'
import * as tokens from '../marks/tokens'
import { pathStrokes } from '../paths/path-styles'
import { tileCorners } from '../viewport/tile-shapes'

/** What a sample is drawn on, in points. */
interface Sample {
  context: CanvasRenderingContext2D
  art: Art
  grid: Grid
  style: Style
}

/** A sample is a square of this many points, with one tile in its middle. */
export const SAMPLE_SIDE = 32
const SAMPLE_ZOOM = 27
const MIDDLE: Point = { x: SAMPLE_SIDE / 2, y: SAMPLE_SIDE / 2 }

export interface LegendEntry {
  group: 'Knowledge' | 'Route' | 'Marks' | 'Paths' | 'Terrain'
  label: string
  draw(sample: Sample): void
}

const STEP_LABELS: Record<StepClass, string> = {
  road: 'Road step',
  mapped: 'Mapped step',
  adjacent: 'Adjacent step',
  bearing: 'Bearing step',
  unmapped: 'Unmapped step',
}
const PATH_LABELS: Record<ScenePath['kind'], string> = {
  road: 'Road',
  trail: 'Trail',
  river: 'River',
  border: 'Border',
}
const PARTY_LABELS = { here: 'Party', lost: 'Lost party', 'last-known': 'Last known position' }
const PLAIN = { name: '', symbolColour: '#000000', symbol: null, images: [] }
const KNOWN_GROUND: SceneTerrain[] = [
  { ...PLAIN, category: 'grassland', colour: '#d9c98c' },
  { ...PLAIN, category: 'woodland', colour: '#8fae72' },
  { ...PLAIN, category: 'aquatic', colour: '#8fb8c6' },
]

const chunkValues = memoize(valuesInChunk)
const valuesIn = memoize((layer: TileLayer) => new Set(Object.values(layer).flatMap(chunkValues)))

function drawTile(sample: Sample, colour: string): void {
  sample.context.beginPath()
  trace(sample.context, tileCorners(sample.grid, MIDDLE, SAMPLE_ZOOM), true)
  fill(sample.context, colour)
  stroke(sample.context, sample.style.ink, 0.8, 0.45)
}

function drawTerrain(sample: Sample, terrain: SceneTerrain): void {
  const { context, art, style } = sample
  drawTile(sample, style.ground(terrain))
  const image = terrain.images[0]
  const drawing = symbolDrawings(terrain, style)[0]
  const picture = image ? art.image(image) : drawing && art.drawing(drawing)
  const side = image ? SAMPLE_SIDE : SAMPLE_ZOOM * 0.9
  context.clip()
  if (picture) context.drawImage(picture, MIDDLE.x - side / 2, MIDDLE.y - side / 2, side, side)
}

function drawRumour(sample: Sample): void {
  drawTile(sample, sample.style.fog)
  tokens.drawRumouredTile(sample, sample.grid, MIDDLE, SAMPLE_ZOOM)
}

function drawPath({ context, style }: Sample, kind: ScenePath['kind']): void {
  const water = kind === 'river' ? 3.2 : 0
  context.beginPath()
  context.moveTo(3, 21)
  context.quadraticCurveTo(14, 8, 29, 14)
  for (const { colour, width, opacity, dashes, shift } of pathStrokes(style, SAMPLE_ZOOM)[kind]) {
    context.lineDashOffset = dashes && shift ? dashes[1] / 4 : 0
    stroke(context, colour, width + water, opacity, dashes && [...dashes])
  }
}

function drawBearing(sample: Sample): void {
  const from = { x: 4, y: 22 }
  const to = { x: 30, y: 10 }
  const colour = sample.style.accent(tokens.MARK_COLOURS.bearing)
  sample.context.beginPath()
  trace(sample.context, [from, to])
  stroke(sample.context, colour, 1.4, 1, [5.3, 3.9])
  tokens.drawArrowHead(sample, to, heading(from, to), 9.7, colour)
}

/** Three small tiles of different colours and no symbol, so that a state of knowledge is not taken for a terrain. */
function drawKnowledge({ context, grid, style }: Sample, isSeen: boolean): void {
  const width = SAMPLE_ZOOM * 0.52
  const tiles = [tileAt(0, 0), ...grid.edgeNeighbours(tileAt(0, 0)).slice(0, 2)].map((tile) => grid.centre(tile))
  const middle = (axis: 'x' | 'y'): number =>
    (Math.min(...tiles.map((at) => at[axis])) + Math.max(...tiles.map((at) => at[axis]))) / 2
  const everyTile = new Path2D()
  tiles.forEach(({ x, y }, index) => {
    const centre = { x: MIDDLE.x + (x - middle('x')) * width, y: MIDDLE.y + (y - middle('y')) * width }
    const colour = style.ground(itemAt(KNOWN_GROUND, index))
    context.beginPath()
    for (const path of [context, everyTile]) trace(path, tileCorners(grid, centre, width), true)
    fill(context, isSeen ? seenColour(colour, style) : colour)
    stroke(context, style.ink, 0.8, isSeen ? 0.35 : 0.7)
  })
  if (!isSeen) return
  context.clip(everyTile)
  context.beginPath()
  for (let x = 0; x < 2 * SAMPLE_SIDE; x += 5)
    trace(context, [
      { x, y: 0 },
      { x: 0, y: x },
    ])
  stroke(context, style.roadInk, 0.8, 0.45)
}

function knowledgeEntries(known: TileLayer): LegendEntry[] {
  const samples: [number, string, LegendEntry['draw']][] = [
    [KNOWN.mapped, 'Mapped', (sample) => drawKnowledge(sample, false)],
    [KNOWN.seen, 'Seen', (sample) => drawKnowledge(sample, true)],
    [KNOWN.rumoured, 'Rumoured', drawRumour],
    [KNOWN.unknown, 'Unknown', (sample) => drawTile(sample, sample.style.fog)],
  ]
  return samples
    .filter(([value]) => value === KNOWN.unknown || valuesIn(known).has(value))
    .map(([, label, draw]) => ({ group: 'Knowledge', label, draw }))
}

function markEntries(mark: Mark): LegendEntry[] {
  const entry = (label: string, draw: LegendEntry['draw']): LegendEntry[] => [{ group: 'Marks', label, draw }]
  switch (mark.kind) {
    case 'route':
      return Object.entries(STEP_LABELS)
        .filter(([step]) => mark.classes.includes(step as StepClass))
        .map(([step, label]) => ({
          group: 'Route',
          label,
          draw: (sample) => tokens.drawStep(sample, step as StepClass, MIDDLE, 7.5, 0),
        }))
    case 'bearing':
      return entry('Bearing', drawBearing)
    case 'destination':
      return entry('Destination', (sample) => tokens.drawDestination(sample, MIDDLE, 10))
    case 'party':
      return entry(PARTY_LABELS[mark.state], (sample) => tokens.drawPin(sample, mark, { x: MIDDLE.x, y: 28 }, 7.5))
    default:
      return []
  }
}

const pathKinds = memoize((paths: Scene['paths']) => new Set(Object.values(paths).map(({ kind }) => kind)))
const tiersIn = memoize(
  (things: Record<number, { secret: boolean; searchable?: boolean }>) => new Set(Object.values(things).map(tierOf)),
)

/** Only what the scene holds, so a players' legend tells nothing that their map does not. */
export function legendEntries(scene: Scene): LegendEntry[] {
  const { tint = 1, showsPaths = true } = scene.picture ?? {}
  const ids = tint ? [...valuesIn(scene.terrain)] : []
  const terrains = ids.flatMap((id) => scene.terrains[id] ?? []).sort((a, b) => inNameOrder(a.name, b.name))
  const marks = new Map(scene.marks.flatMap(markEntries).map((entry) => [entry.label, entry]))
  if ([scene.places, scene.paths, scene.labels, scene.areas].some((things) => tiersIn(things).has('secret'))) {
    marks.set('Secret', {
      group: 'Marks',
      label: 'Secret',
      draw: (sample) => tokens.drawSecretRing(sample, MIDDLE, 11),
    })
  }
  if (tiersIn(scene.places).has('hidden')) {
    marks.set('Hidden', {
      group: 'Marks',
      label: 'Hidden',
      draw: (sample) => tokens.drawSecretRing(sample, MIDDLE, 11, true),
    })
  }
  const kinds = (Object.keys(PATH_LABELS) as ScenePath['kind'][]).filter(
    (kind) => showsPaths && pathKinds(scene.paths).has(kind),
  )
  return [
    ...(scene.known ? knowledgeEntries(scene.known) : []),
    ...[...marks.values()].sort((a, b) => b.group.localeCompare(a.group)),
    ...kinds.map((kind): LegendEntry => ({
      group: 'Paths',
      label: PATH_LABELS[kind],
      draw: (sample) => drawPath(sample, kind),
    })),
    ...terrains.map((terrain): LegendEntry => ({
      group: 'Terrain',
      label: terrain.name,
      draw: (sample) => drawTerrain(sample, terrain),
    })),
  ]
}
