import type { WebGLRenderer } from 'pixi.js'
import type { Point, Rectangle } from '@shared/grid/grid'
import { getOrCreate } from '@shared/memoize'
import type { Sprite } from '../art/sprite'
import { createCanvasContext } from '../canvas/context'
import { Atlas, type AtlasEntry } from './atlas'

/** A sprite in pixels. A large one is in parts, each drawn when it is first seen. */
export interface Raster {
  sprite: Sprite
  pixelsInPoint: number
  /** In pixels from the anchor. */
  box: Rectangle
  parts: Map<number, AtlasEntry>
}

export const PART_SIDE = 502
/** While the zoom changes, a raster may be shown at this much of its own size. */
const STRETCH = { least: 0.5, most: 1.04 }
/** One that was outgrown is drawn again with room to grow. */
const HEADROOM = 1.6
/** The atlas is emptied once it holds this many pages more than one frame needs. */
const SPARE_PAGES = 0.75
const MOST_PAGES = 4

export function stretchOf({ sprite, pixelsInPoint }: Raster, wanted: Sprite, wantedPixelsInPoint: number): number {
  return (wanted.size * wantedPixelsInPoint) / (sprite.size * pixelsInPoint)
}

export class SpriteAtlas {
  /** Changes when the atlas is emptied, after which nothing stamped from it can be shown. */
  edition = 0
  private readonly atlas: Atlas
  private readonly rasters = new Map<string, Raster[]>()
  private readonly context = createCanvasContext(1, 1, { willReadFrequently: true })
  private neededPages?: number
  /** What is left of this frame's time for drawing sprites, in milliseconds. */
  private timeLeft = Infinity

  constructor(renderer: WebGLRenderer) {
    this.atlas = new Atlas(renderer)
  }

  /**
   * Pixel for pixel, unless `mayStretch` and there is one of nearly the size, which is as sharp and costs nothing.
   * Once the frame's time is spent, a sprite that has never been drawn gets none, and a shrinking one keeps its last.
   */
  rasterOf(sprite: Sprite, pixelsInPoint: number, mayStretch: boolean): Raster | undefined {
    const made = getOrCreate(this.rasters, sprite.name, () => [])
    const stretch = (raster: Raster): number => stretchOf(raster, sprite, pixelsInPoint)
    const fits = (raster: Raster): boolean => stretch(raster) >= STRETCH.least && stretch(raster) <= STRETCH.most
    const exact = made.find((raster) => raster.sprite.size === sprite.size && raster.pixelsInPoint === pixelsInPoint)
    const found = exact ?? (mayStretch ? made.findLast(fits) : undefined)
    if (found) return found
    const last = made.at(-1)
    const isOutgrown = !!last && stretch(last) > 1
    if (this.timeLeft <= 0 && !isOutgrown) return last
    const fineness = pixelsInPoint * (mayStretch && isOutgrown ? HEADROOM : 1)
    const x = Math.floor(sprite.box.x * fineness)
    const y = Math.floor(sprite.box.y * fineness)
    const width = Math.ceil((sprite.box.x + sprite.box.width) * fineness) - x
    const height = Math.ceil((sprite.box.y + sprite.box.height) * fineness) - y
    const raster = { sprite, pixelsInPoint: fineness, box: { x, y, width, height }, parts: new Map() }
    made.push(raster)
    return raster
  }

  /** `part` is in pixels from the raster's corner. */
  entryOf(raster: Raster, part: Rectangle): AtlasEntry {
    return getOrCreate(raster.parts, part.y * raster.box.width + part.x, () => {
      const start = performance.now()
      const { context } = this
      const corner: Point = { x: raster.box.x + part.x - 1, y: raster.box.y + part.y - 1 }
      Object.assign(context.canvas, { width: part.width + 2, height: part.height + 2 })
      context.setTransform(raster.pixelsInPoint, 0, 0, raster.pixelsInPoint, -corner.x, -corner.y)
      context.lineCap = 'round'
      context.lineJoin = 'round'
      raster.sprite.draw(context)
      const entry = this.atlas.add([context.canvas], 1)
      this.timeLeft -= performance.now() - start
      return entry
    })
  }

  /** Before each frame, with the milliseconds that it may spend on drawing sprites. */
  beginFrame(time: number): void {
    this.timeLeft = time
    // With little time, an emptied atlas would take many frames to fill again.
    if (time < Infinity && this.atlas.fullness < MOST_PAGES) return
    const { fullness } = this.atlas
    if (fullness) this.neededPages ??= fullness
    if (fullness > (this.neededPages ?? 0) + SPARE_PAGES) this.clear()
  }

  clear(): void {
    this.atlas.clear()
    this.rasters.clear()
    this.neededPages = undefined
    this.timeLeft = Infinity
    this.edition++
  }

  destroy(): void {
    this.atlas.destroy()
  }
}
