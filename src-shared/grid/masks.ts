import type { Bounds } from './bounds'
import type { Grid } from './grid'
import { columnOf, rowOf, tileAt, tileStep, type Tile } from './tile'
import { CHUNK_SIDE, CHUNK_TILES, chunkKeyOf, valueAt, type TileLayer } from './tile-layer'

/** A layer, and the part of it to look in. */
export interface Search {
  layer: TileLayer
  bounds: Bounds
  /** A mask that narrows the bounds. */
  within?: TileLayer | null
}

/** One byte for each tile of the bounds, row by row. */
type Flags = Uint8Array
const MATCHING = 1
const REACHED = 2

/** Visits the part of each chunk that lies in the bounds, with where it starts in the chunk and in the flags. */
function forEachChunk(bounds: Bounds, visit: (key: Tile, rows: ChunkRows) => void): void {
  const first = chunkKeyOf(tileAt(bounds.left, bounds.top))
  const [right, bottom] = [bounds.left + bounds.columns, bounds.top + bounds.rows]
  for (let chunkTop = rowOf(first); chunkTop < bottom; chunkTop += CHUNK_SIDE) {
    for (let chunkLeft = columnOf(first); chunkLeft < right; chunkLeft += CHUNK_SIDE) {
      const [left, top] = [Math.max(chunkLeft, bounds.left), Math.max(chunkTop, bounds.top)]
      visit(tileAt(chunkLeft, chunkTop), {
        inChunk: (top - chunkTop) * CHUNK_SIDE + left - chunkLeft,
        inFlags: (top - bounds.top) * bounds.columns + left - bounds.left,
        columns: Math.min(chunkLeft + CHUNK_SIDE, right) - left,
        rows: Math.min(chunkTop + CHUNK_SIDE, bottom) - top,
      })
    }
  }
}

interface ChunkRows {
  inChunk: number
  inFlags: number
  columns: number
  rows: number
}

const NONE = new Uint16Array(CHUNK_TILES)
const ALL = new Uint16Array(CHUNK_TILES).fill(1)

function flagsWhere({ layer, bounds, within }: Search, value: number): Flags {
  const flags = new Uint8Array(bounds.columns * bounds.rows)
  forEachChunk(bounds, (key, { inChunk, inFlags, columns, rows }) => {
    const [chunk, allowed] = [layer[key] ?? NONE, within ? within[key] : ALL]
    if (!allowed) return
    for (let row = 0; row < rows; row++, inChunk += CHUNK_SIDE, inFlags += bounds.columns) {
      for (let column = 0; column < columns; column++) {
        if (chunk[inChunk + column] === value && allowed[inChunk + column]) flags[inFlags + column] = MATCHING
      }
    }
  })
  return flags
}

function maskOf(flags: Flags, bounds: Bounds, flag: number): TileLayer {
  const mask: TileLayer = {}
  forEachChunk(bounds, (key, { inChunk, inFlags, columns, rows }) => {
    let chunk: Uint16Array | undefined
    for (let row = 0; row < rows; row++, inChunk += CHUNK_SIDE, inFlags += bounds.columns) {
      for (let column = 0; column < columns; column++) {
        if (flags[inFlags + column] === flag) (chunk ??= new Uint16Array(CHUNK_TILES))[inChunk + column] = 1
      }
    }
    if (chunk) mask[key] = chunk
  })
  return mask
}

/** Every tile that has the value of the given one. */
export function matchingMask(search: Search, like: Tile): TileLayer {
  return maskOf(flagsWhere(search, valueAt(search.layer, like)), search.bounds, MATCHING)
}

/** The tiles of one value that are joined to the start by edges. It fills whole runs of a row at a time. */
export function floodMask(grid: Grid, search: Search, start: Tile): TileLayer {
  const { left, top, columns, rows } = search.bounds
  const flags = flagsWhere(search, valueAt(search.layer, start))
  const touches = (x: number, y: number, across: number, down: number): boolean => {
    const tile = tileAt(left + x, top + y)
    return grid.shape !== 'square' && grid.steps(tile).includes(tileStep(across, down))
  }
  const [startX, startY] = [columnOf(start) - left, rowOf(start) - top]
  const seeds = startX >= 0 && startX < columns && startY >= 0 && startY < rows ? [startY * columns + startX] : []
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (flags[seed] !== MATCHING) continue
    const y = Math.floor(seed / columns)
    const line = y * columns
    let first = seed - line
    let last = first
    while (first > 0 && flags[line + first - 1] === MATCHING) first--
    while (last < columns - 1 && flags[line + last + 1] === MATCHING) last++
    flags.fill(REACHED, line + first, line + last + 1)
    for (let down = -1; down <= 1; down += 2) {
      if (y + down < 0 || y + down >= rows) continue
      // On hexes a run also touches one tile past an end, on the side that its offset leans to.
      const from = line + down * columns + first - (first > 0 && touches(first, y, -1, down) ? 1 : 0)
      const to = line + down * columns + last + (last < columns - 1 && touches(last, y, 1, down) ? 1 : 0)
      for (let index = from; index <= to; index++) {
        if (flags[index] === MATCHING && (index === from || flags[index - 1] !== MATCHING)) seeds.push(index)
      }
    }
  }
  return maskOf(flags, search.bounds, REACHED)
}

/** Every tile of the bounds. Whole chunks are one shared array, so the largest region costs next to nothing. */
export function boundsMask(bounds: Bounds): TileLayer {
  const mask: TileLayer = {}
  forEachChunk(bounds, (key, { inChunk, columns, rows }) => {
    if (columns * rows === CHUNK_TILES) return void (mask[key] = ALL)
    const chunk = (mask[key] = new Uint16Array(CHUNK_TILES))
    for (let row = 0; row < rows; row++, inChunk += CHUNK_SIDE) chunk.fill(1, inChunk, inChunk + columns)
  })
  return mask
}
