import type { Bounds } from '@shared/grid/bounds'
import { tileAt, type Tile } from '@shared/grid/tile'
import { CHUNK_SIDE, chunkKeyOf } from '@shared/grid/tile-layer'
import { getOrCreate } from '@shared/memoize'
import { KNOWN } from '@shared/scene/scene'
import { mixColours, rgbOf } from '../canvas/colour'
import { surfaceOf } from '../canvas/styles'
import { clamp } from '../geometry/plane'
import { shows, type Frame } from '../viewport/viewport'
import { isDense, seenColour } from '../viewport/shown-terrain'

/** What the ground shader needs to know of a tile that is not blank sheet. */
const TEXEL_KIND = { bare: 1, land: 2, water: 3, rock: 4 }

/** One texel for every `stride`th tile from a corner. Its columns and rows count texels. */
export interface TileWindow extends Bounds {
  stride: number
  /** How strongly symbols are drawn over it, from 0 to 1. */
  symbols: number
}

/** Whether a texel is water or rock. */
export function isShore(texel: number): boolean {
  return texel >>> 26 >= TEXEL_KIND.water
}

export function isOnlySeen(texel: number): boolean {
  return (texel & (1 << 24)) !== 0
}

export function isLand(texel: number): boolean {
  return texel >>> 26 === TEXEL_KIND.land
}

function texelFor(
  { style, scene }: Frame,
  symbols: number,
  id: number,
  known: number,
  tint: string | undefined,
): number {
  const terrain = scene.terrains[id]
  if (known < KNOWN.seen || !(terrain || tint || scene.known)) return 0
  let colour = terrain ? style.ground(terrain) : style.paper
  // As symbols fade with distance, their colour stays in the ground.
  if (terrain) colour = mixColours(colour, style.symbol(terrain), 0.4 * (1 - symbols))
  if (tint) colour = mixColours(colour, mixColours(style.accent(tint), style.paper, 0.25), style.areaOpacity)
  if (known === KNOWN.seen) colour = seenColour(colour, style)
  const code = 4 * TEXEL_KIND[surfaceOf(terrain)] + 2 * Number(isDense(terrain)) + Number(known === KNOWN.seen)
  const [red, green, blue] = rgbOf(colour)
  return red | (green << 8) | (blue << 16) | (code << 24)
}

export function texelsOf(frame: Frame, window: TileWindow): Int32Array {
  const { scene, look, style } = frame
  const { stride } = window
  const texels = new Int32Array(window.columns * window.rows)
  const { left, top, columns, rows } = scene.bounds
  const areas = shows(look, 'areas') ? Object.values(scene.areas) : []
  const terrainLayer = shows(look, 'terrain') ? scene.terrain : {}
  // The outermost tiles of the true map run on to its frame.
  const bleeds = !style.tiled && !scene.known
  const palette = new Map<number, number>()
  const areasByChunk = new Map<Tile, number[]>()
  let chunkColumn = NaN
  let chunkRow = NaN
  let lastCode = -1
  let lastTexel = 0
  let chunkKey = 0
  let terrains = terrainLayer[0]
  let knowns = terrainLayer[0]
  let areasHere: number[] = []

  for (let y = 0; y < window.rows; y++) {
    const wantedRow = window.top + y * stride
    const row = clamp(wantedRow, top, top + rows - 1)
    for (let x = 0; x < window.columns; x++) {
      const wantedColumn = window.left + x * stride
      const column = clamp(wantedColumn, left, left + columns - 1)
      if (!bleeds && (row !== wantedRow || column !== wantedColumn)) continue
      if ((column & -CHUNK_SIDE) !== chunkColumn || (row & -CHUNK_SIDE) !== chunkRow) {
        chunkColumn = column & -CHUNK_SIDE
        chunkRow = row & -CHUNK_SIDE
        const key = (chunkKey = chunkKeyOf(tileAt(column, row)))
        terrains = terrainLayer[key]
        knowns = scene.known?.[key]
        areasHere = getOrCreate(areasByChunk, key, () =>
          areas.flatMap((area, index) => (area.tiles[key] ? [index] : [])),
        )
      }
      const index = (row - chunkRow) * CHUNK_SIDE + column - chunkColumn
      const id = terrains?.[index] ?? 0
      const known = knowns?.[index] ?? (scene.known ? KNOWN.unknown : KNOWN.mapped)
      let area = -1
      for (const candidate of areasHere) if (areas[candidate]?.tiles[chunkKey]?.[index]) area = candidate
      const code = ((area + 1) * 4 + known) * 65_536 + id
      if (code !== lastCode) {
        lastTexel = palette.get(code) ?? texelFor(frame, window.symbols, id, known, areas[area]?.tint)
        palette.set(code, lastTexel)
        lastCode = code
      }
      texels[y * window.columns + x] = lastTexel
    }
  }
  return texels
}
