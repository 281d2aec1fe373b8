import type { WebGLRenderer } from 'pixi.js'
import type { Bounds } from '@shared/grid/bounds'
import type { Point } from '@shared/grid/grid'
import { columnOf, rowOf, tileAt, type Tile } from '@shared/grid/tile'
import { readerOf } from '@shared/grid/tile-layer'
import { getOrCreate } from '@shared/memoize'
import { KNOWN, type SceneTerrain } from '@shared/scene/scene'
import { symbolDrawings } from '../art/drawings'
import { trace } from '../canvas/strokes'
import { ramp } from '../geometry/plane'
import { placedTiles } from '../geometry/sites'
import { tileRandom } from '../geometry/tile-random'
import { drawRumouredTile } from '../marks/tokens'
import { packColour, WHITE } from '../gpu/batch'
import { TexturedBatches } from '../gpu/textured'
import { tileCorners } from '../viewport/tile-shapes'
import { shows, tilesNear, type Frame } from '../viewport/viewport'
import { DENSE_SIZES } from '../viewport/shown-terrain'
import { partOf, SymbolAtlas, type SymbolEntry } from './symbol-atlas'
import { isShore } from './tile-texels'
import type { Texels } from './tile-texture'

/** Symbols fade in between these zooms. */
const SYMBOL_ZOOMS = [7, 15] as const
const IMAGE_ZOOM = 6
const SEEN_OPACITY = 0.42
const JITTER = 0.09
const SETBACK = 0.09
/** In tile widths. */
const TILED_SIZE = 0.76
const LARGEST_SIZE = 1.5
/** A square of this side holds a tile of any shape. */
const TILE_SQUARE = 1.2

/** How the tiles of one terrain are drawn. */
interface Symbols {
  /** Each is undefined while it loads, and goes into the atlas only if a tile uses it. */
  variants: ((() => SymbolEntry) | undefined)[]
  size: number
  jitter: number
  lift: number
  standsBack: boolean
  /** For a tile that is mapped, and for one that is only seen. */
  colours: { mapped: number; seen: number }
}

export function symbolStrength({ zoom }: Frame): number {
  return ramp(zoom, ...SYMBOL_ZOOMS)
}

function coloursAt(strength: number): Symbols['colours'] {
  return { mapped: packColour('#ffffff', strength), seen: packColour('#ffffff', strength * SEEN_OPACITY) }
}

/** From north to south, so that nearer peaks stand before farther ones. */
function forEachSouthward({ grid }: Frame, { left, top, columns, rows }: Bounds, visit: (tile: Tile) => void): void {
  const drop = grid.centre(tileAt(left + 1, 0)).y - grid.centre(tileAt(left, 0)).y
  const starts = drop ? (drop > 0 ? [0, 1] : [1, 0]) : [0]
  for (let row = top; row < top + rows; row++) {
    for (const start of starts) {
      for (let column = left + start; column < left + columns; column += starts.length) visit(tileAt(column, row))
    }
  }
}

/** Woods and hills stand back from a shore or a cave wall. */
function inland({ grid }: Frame, { window, values }: Texels, tile: Tile): Point {
  const centre = grid.centre(tile)
  let { x, y } = centre
  for (const step of grid.steps(tile)) {
    const index = (rowOf(tile + step) - window.top) * window.columns + columnOf(tile + step) - window.left
    if (!isShore(values[index] ?? 0)) continue
    const shore = grid.centre(tile + step)
    // Squares that only touch at a corner share no shore.
    if (Math.hypot(centre.x - shore.x, centre.y - shore.y) > 1.1) continue
    x += (centre.x - shore.x) * SETBACK
    y += (centre.y - shore.y) * SETBACK
  }
  return { x, y }
}

/** The symbols of terrain, the GM's own tile pictures, and the shading of rumoured tiles. */
export class SymbolLayer {
  private readonly atlas: SymbolAtlas
  /** Pictures fill their tiles, so they lie under any symbol that reaches over. */
  readonly pictures = new TexturedBatches()
  readonly symbols = new TexturedBatches()

  constructor(renderer: WebGLRenderer) {
    this.atlas = new SymbolAtlas(renderer)
  }

  /** From afar there are no texels, and no symbol stands back from a shore. */
  update(frame: Frame, texels: Texels | null): void {
    if (frame.zoom >= IMAGE_ZOOM) this.addTiles(frame, texels)
    this.pictures.finish()
    this.symbols.finish()
  }

  reset(): void {
    this.atlas.clear()
  }

  destroy(): void {
    for (const part of [this.pictures, this.symbols, this.atlas]) part.destroy()
  }

  private addTiles(frame: Frame, texels: Texels | null): void {
    const { scene, look, grid, world, scale } = frame
    this.atlas.suit(LARGEST_SIZE * scale)
    const terrainAt = readerOf(shows(look, 'terrain') ? scene.terrain : {})
    const knownAt = scene.known ? readerOf(scene.known) : () => KNOWN.mapped
    const taken: ReadonlySet<Tile> = shows(look, 'places') ? placedTiles(scene.places) : new Set()
    const hasSymbols = symbolStrength(frame) > 0
    const byTerrain = new Map<SceneTerrain, Symbols>()
    const stamp = (target: TexturedBatches, entry: SymbolEntry, at: Point, size: number, colour: number): void => {
      const x = (at.x - size / 2 - world.x) * scale
      const y = (at.y - size / 2 - world.y) * scale
      const place = partOf({ x, y, width: size * scale, height: size * scale }, entry.inked)
      target.with(entry.texture).quad(place, entry.source, colour)
    }

    forEachSouthward(frame, tilesNear(grid, world, 0.5, scene.bounds), (tile) => {
      const known = knownAt(tile)
      if (known === KNOWN.rumoured) stamp(this.symbols, this.rumourOf(frame), grid.centre(tile), TILE_SQUARE, WHITE)
      const terrain = known >= KNOWN.seen && scene.terrains[terrainAt(tile)]
      if (!terrain) return
      const isPicture = terrain.images.length > 0
      if (!isPicture && (!hasSymbols || taken.has(tile))) return
      const { variants, size, jitter, lift, standsBack, colours } = getOrCreate(byTerrain, terrain, () =>
        isPicture ? this.picturesOf(frame, terrain) : this.symbolsOf(frame, terrain),
      )
      const entry = variants[Math.floor(tileRandom(tile, 1) * variants.length)]?.()
      if (!entry) return
      const centre = standsBack && texels ? inland(frame, texels, tile) : grid.centre(tile)
      const x = centre.x + (tileRandom(tile, 2) - 0.5) * jitter
      const y = centre.y + (tileRandom(tile, 3) - 0.5) * jitter - lift
      const colour = known === KNOWN.seen ? colours.seen : colours.mapped
      stamp(isPicture ? this.pictures : this.symbols, entry, { x, y }, size, colour)
    })
  }

  private lazyEntry(...how: Parameters<SymbolAtlas['entryOf']>): () => SymbolEntry {
    let entry: SymbolEntry | undefined
    return () => (entry ??= this.atlas.entryOf(...how))
  }

  private symbolsOf({ art, grid, style, zoom }: Frame, terrain: SceneTerrain): Symbols {
    const denseSize = DENSE_SIZES[terrain.category]
    const isSquare = grid.shape === 'square'
    const variants = symbolDrawings(terrain, style)
      .slice(0, style.tiled ? 1 : undefined)
      .map((drawing) => {
        const image = art.drawing(drawing)
        return image ? this.lazyEntry(drawing.key, (context) => context.drawImage(image, 0, 0, 1, 1)) : undefined
      })
    const colours = coloursAt(ramp(zoom, ...SYMBOL_ZOOMS))
    if (style.tiled) return { variants, colours, size: TILED_SIZE, jitter: 0, lift: 0, standsBack: false }
    return {
      variants,
      colours,
      size: (denseSize ?? 1) * (isSquare ? 1.1 : 1),
      jitter: JITTER * (isSquare ? 2 : 1),
      lift: terrain.category === 'mountains' ? 0.1 : 0,
      standsBack: !!denseSize && zoom > SYMBOL_ZOOMS[1],
    }
  }

  /** Each fills a tile and is cut to its shape. */
  private picturesOf({ art, grid, scale }: Frame, terrain: SceneTerrain): Symbols {
    const corners = tileCorners(grid, { x: 0, y: 0 }, 1 / TILE_SQUARE)
    const width = 2 * Math.max(...corners.map(({ x }) => x))
    const height = 2 * Math.max(...corners.map(({ y }) => y))
    const variants = terrain.images.map((hash) => {
      const image = art.image(hash)
      if (!image) return undefined
      return this.lazyEntry(hash + grid.shape, (context) => {
        context.translate(0.5, 0.5)
        trace(context, corners)
        context.clip()
        const cover = Math.max(width / image.width, height / image.height)
        context.scale(cover, cover)
        context.drawImage(image, -image.width / 2, -image.height / 2)
      })
    })
    // Neighbours overlap a little, so that no seam shows between them.
    const size = TILE_SQUARE * (1 + 1.5 / scale)
    return { variants, colours: coloursAt(1), size, jitter: 0, lift: 0, standsBack: false }
  }

  private rumourOf({ grid, style, look }: Frame): SymbolEntry {
    return this.atlas.entryOf(`rumour ${look.style} ${grid.shape}`, (context) => {
      const side = 100
      context.scale(1 / side, 1 / side)
      context.lineCap = 'round'
      drawRumouredTile({ context, style }, grid, { x: side / 2, y: side / 2 }, side / TILE_SQUARE)
    })
  }
}
