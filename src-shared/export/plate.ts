import type { Scale } from '@shared/campaign/schema/region'
import type { Rectangle } from '@shared/grid/grid'
import type { Size } from '@shared/scene/camera'
import type { Choices } from './choices'

const MARGIN = 30
const TITLE_HEIGHT = 66
const INSTRUMENTS_HEIGHT = 66
const LEAST_WIDTH = 560
/** A small map is laid out at this many points a tile, and a large one to this many on its longer side. */
const [MOST_POINTS_A_TILE, MOST_POINTS_ACROSS] = [56, 1250]

/** A map with what surrounds it, in points. It keeps its proportions at every size, so a preview is the output in little. */
export interface Plate extends Size {
  /** The part of the scene that the map shows. */
  world: Rectangle
  pointsPerTile: number
  map: Rectangle
  /** Whether it has a margin at all. */
  framed: boolean
  title: Rectangle | null
  scaleBar: Rectangle | null
  compass: Rectangle | null
  legend: Rectangle | null
}

type Ornaments = Pick<Choices, 'title' | 'legend' | 'scaleBar' | 'compass'>

export const NO_ORNAMENTS: Ornaments = { title: false, legend: false, scaleBar: false, compass: false }

export function plateOf(
  world: Rectangle,
  { title, legend, scaleBar, compass }: Ornaments,
  legendHeight: (width: number) => number,
): Plate {
  const pointsPerTile = Math.min(MOST_POINTS_A_TILE, MOST_POINTS_ACROSS / Math.max(world.width, world.height))
  const size = { width: world.width * pointsPerTile, height: world.height * pointsPerTile }
  const framed = title || legend || scaleBar || compass
  const [margin, width] = framed ? [MARGIN, Math.max(LEAST_WIDTH, size.width)] : [0, size.width]
  let y = margin
  const band = (height: number): Rectangle => ({ x: margin, y: (y += height) - height, width, height })
  const titleBand = title ? band(TITLE_HEIGHT) : null
  const map = { ...band(size.height), ...size, x: margin + (width - size.width) / 2 }
  const instruments = band(scaleBar || compass ? INSTRUMENTS_HEIGHT : legend ? MARGIN / 2 : 0)
  const legendBand = legend ? band(legendHeight(width)) : null
  return {
    width: width + 2 * margin,
    height: y + margin,
    world,
    pointsPerTile,
    map,
    framed,
    title: titleBand,
    scaleBar: scaleBar ? instruments : null,
    compass: compass ? instruments : null,
    legend: legendBand,
  }
}

/** At so many pixels a tile. */
export function pixelSize({ width, height, pointsPerTile }: Plate, scale: number): Size {
  const side = (points: number): number => Math.max(1, Math.round((points * scale) / pointsPerTile))
  return { width: side(width), height: side(height) }
}

/** The longest round distance, in the region's unit, that spans at most so many tiles. */
export function scaleBarLength({ length }: Scale, mostTiles: number): number {
  const most = mostTiles * length
  const decade = 10 ** Math.floor(Math.log10(most))
  return Number((decade * ([5, 2].find((digit) => digit * decade <= most) ?? 1)).toPrecision(1))
}
