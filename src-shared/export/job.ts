import { contains } from '@shared/grid/bounds'
import { extentOf } from '@shared/grid/geometry'
import type { Rectangle } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import type { Tile } from '@shared/grid/tile'
import { forEachTile } from '@shared/grid/tile-layer'
import { renumbered } from '@shared/knowledge/sheet'
import { safeFileName } from '@shared/library/file-name'
import type { Size } from '@shared/scene/camera'
import type { Look, Scene } from '@shared/scene/scene'
import { UserError } from '@shared/user-error'
import { isPdf, isTabletop, type Choices, type Format } from './choices'
import { gridPaper } from './grid-paper'
import { keyPages } from './key-pages'
import { fittedPage, posterPages } from './map-pages'
import type { Measure, Page } from './page'
import { NO_ORNAMENTS, pixelSize, plateOf, type Plate } from './plate'
import { SizeError } from './size-error'
import { subjectOf, type Outlook, type Subject } from './subject'
import { LEAST_PITCH, tabletopSettings, tabletopWorld } from './tabletop'

/** A PNG is written in strips; the others must fit on one canvas. */
export const LONGEST_SIDE: Record<Format, number> = { png: 16_384, jpeg: 8192, webp: 8192 }
export const FORMAT_NAMES: Record<Format, string> = { png: 'PNG', jpeg: 'JPEG', webp: 'WebP' }
const AUTOMATIC = { tilePixels: 96, longerSide: 4096 }
const WHOLE_MAP_ZOOM = 34
const SHORTEST_SIDE = 16
/** The rule around the true map lies this far outside its tiles. */
const RULE_OUTSET = 0.25
/** Names on paper are a little over half as large as on a screen. */
const ZOOM_PER_PAPER_POINT = 1.8

/** What only the page can tell. */
export interface Typesetter {
  measure: Measure
  legendHeight(scene: Scene, width: number): number
  /** The zoom at which names are laid out for so many pixels a tile. */
  zoomAt(scale: number): number
  /** The least zoom at which tiles are numbered. */
  numbersZoom: number
}

export interface PictureJob {
  subject: Subject
  /** What the legend explains. */
  legend: Scene
  plate: Plate
  look: Look
  /** Pixels a tile. */
  scale: number
  zoom: number
  transparent: boolean
}

/** An export, settled to the last detail. An image is one page whose points are pixels. */
export interface Job {
  fileName: string
  title: string
  format: Format | 'pdf'
  pages: Page[]
  /** Null for grid paper. */
  picture: PictureJob | null
  /** To type into a virtual tabletop. */
  settings?: [name: string, value: string][]
}

export function sizeText({ width, height }: Size): string {
  return `${width.toLocaleString('en')} × ${height.toLocaleString('en')} px`
}

function worldOf({ scene, bounds }: Subject, output: Choices['output'], framed: boolean): Rectangle {
  if (isTabletop(output)) return tabletopWorld(output, scene.layout, bounds)
  const { x, y, width, height } = extentOf(gridOf(scene.layout), bounds)
  const outset = framed && showsOwnRule({ scene, bounds }) ? RULE_OUTSET : 0
  return { x: x - outset, y: y - outset, width: width + 2 * outset, height: height + 2 * outset }
}

/** The whole of the true map comes with a rule around it. */
export function showsOwnRule({ scene, bounds }: Pick<Subject, 'scene' | 'bounds'>): boolean {
  return !scene.known && bounds.columns === scene.bounds.columns && bounds.rows === scene.bounds.rows
}

/** The legend of a part of the map leaves out the terrains, paths and places that lie elsewhere. */
function legendScene({ scene, bounds }: Subject): Scene {
  if (showsOwnRule({ scene, bounds })) return scene
  const shown = new Set<number>()
  forEachTile(scene.terrain, (tile, id) => contains(bounds, tile) && shown.add(id))
  const within = (tile: Tile): boolean => contains(bounds, tile)
  return {
    ...scene,
    terrains: Object.fromEntries([...shown].map((id) => [id, scene.terrains[id]!])),
    paths: renumbered(Object.values(scene.paths).filter(({ tiles }) => tiles.some(within))),
    places: renumbered(Object.values(scene.places).filter(({ tile }) => within(tile))),
  }
}

function imageScale(plate: Plate, { output, format, sizeBy, tilePixels, width, pitch }: Choices): number {
  const [tilesAcross, tilesAlong] = [plate.width, Math.max(plate.width, plate.height)].map(
    (points) => points / plate.pointsPerTile,
  ) as [number, number]
  const automatic = Math.min(AUTOMATIC.tilePixels, AUTOMATIC.longerSide / tilesAlong)
  const scale = isTabletop(output) ? pitch : { automatic, tile: tilePixels, width: width / tilesAcross }[sizeBy]
  const size = pixelSize(plate, scale)
  const [longest, most] = [Math.max(size.width, size.height), LONGEST_SIDE[format]]
  if (longest < SHORTEST_SIDE) throw new UserError(`That would be only ${sizeText(size)}. Choose a larger size.`)
  if (longest <= most) return scale

  const tooLarge = `That would be ${sizeText(size)}, and a ${FORMAT_NAMES[format]} can be ${most.toLocaleString('en')} px a side.`
  if (!isTabletop(output)) {
    const widest = Math.floor((most * tilesAcross) / tilesAlong + 1e-6)
    throw new SizeError(`${tooLarge} The largest is ${sizeText(pixelSize(plate, widest / tilesAcross))}.`, {
      sizeBy: 'width',
      width: widest,
    })
  }
  const fits = Math.floor(most / tilesAlong + 1e-6)
  if (fits < LEAST_PITCH)
    throw new SizeError(`${tooLarge} Export at most ${Math.floor(most / LEAST_PITCH)} tiles each way.`, null)
  throw new SizeError(`${tooLarge} The largest is ${sizeText(pixelSize(plate, fits))}, at ${fits} px a tile.`, {
    pitch: fits,
  })
}

/** Throws a UserError for an export that cannot be made, before anything is drawn. */
export function jobOf(outlook: Outlook, choices: Choices, typesetter: Typesetter): Job {
  const { output, paper } = choices
  if (output === 'grid-paper') {
    const pages = [gridPaper(outlook.region, choices, typesetter.measure)]
    return { fileName: 'Grid paper.pdf', title: 'Grid paper', format: 'pdf', pages, picture: null }
  }
  const subject = subjectOf(outlook, choices)
  const { scene, name, hidden } = subject
  const ornaments = isTabletop(output) ? NO_ORNAMENTS : choices
  const framed = ornaments.title || ornaments.legend || ornaments.scaleBar || ornaments.compass
  const legend = ornaments.legend ? legendScene(subject) : scene
  const plate = plateOf(worldOf(subject, output, framed), ornaments, (width) => typesetter.legendHeight(legend, width))
  const numbers = scene.numbering !== null && (choices.numbers || output === 'gazetteer')
  const look = {
    style: choices.style ?? outlook.campaign.style,
    grid: choices.grid,
    numbers,
    hidden,
    unruled: isTabletop(output),
  }
  /** Type is made finer, down to half its size, where that lets the tiles be numbered. */
  const zoomFor = (usual: number): number =>
    numbers && usual >= typesetter.numbersZoom / 2 ? Math.max(usual, typesetter.numbersZoom) : usual

  if (isPdf(output)) {
    const secrets = subject.whose === 'gm' ? 'It holds the GM’s secrets.' : ''
    const { pages, scale, tileSize } =
      output === 'poster' ? posterPages(plate, paper, choices.posterTileMm, secrets) : fittedPage(plate, paper)
    const zoom = zoomFor(typesetter.zoomAt(tileSize * ZOOM_PER_PAPER_POINT))
    return {
      fileName: safeFileName(`${name}${output === 'page' ? '' : ` - ${output}`}.pdf`),
      title: scene.title,
      format: 'pdf',
      pages: output === 'gazetteer' ? [...pages, ...keyPages(subject, paper, typesetter.measure)] : pages,
      picture: { subject, legend, plate, look, scale, zoom, transparent: false },
    }
  }
  const { format } = choices
  const scale = imageScale(plate, choices)
  // A picture that is seen whole has larger names than one that is played on a few tiles at a time.
  const zoom = Math.min(
    typesetter.zoomAt(scale),
    isTabletop(output) ? Infinity : Math.max(WHOLE_MAP_ZOOM, plate.pointsPerTile),
  )
  const whole = { x: 0, y: 0, ...pixelSize(plate, scale) }
  return {
    fileName: safeFileName(`${name}${isTabletop(output) ? ` - ${output}` : ''}.${format === 'jpeg' ? 'jpg' : format}`),
    title: scene.title,
    format,
    pages: [{ ...whole, items: [{ kind: 'picture', source: whole, at: whole }] }],
    picture: {
      subject,
      legend,
      plate,
      look,
      scale,
      zoom: zoomFor(zoom),
      transparent: choices.transparent && format !== 'jpeg',
    },
    settings: isTabletop(output) ? tabletopSettings(output, scene, plate.world, scale) : undefined,
  }
}
