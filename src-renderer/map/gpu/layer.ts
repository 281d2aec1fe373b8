import { shallowEqual } from 'fast-equals'
import { Container } from 'pixi.js'
import { encloses } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import type { Sprite } from '../art/sprite'
import { overlap, union } from '../geometry/plane'
import { pixelsOf, type Frame } from '../viewport/viewport'
import { packColour, WHITE } from './batch'
import { FillBatch } from './fills'
import { LineBatch } from './lines'
import { PART_SIDE, stretchOf, type SpriteAtlas } from './sprite-atlas'
import { TexturedBatches } from './textured'

/** One layer being drawn, in points from its top left corner. Fills lie under lines, and lines under sprites. */
export interface Viewport extends Frame {
  fills: FillBatch
  lines: LineBatch
  /** Puts a sprite's anchor on a point. */
  stamp(sprite: Sprite, at: Point, opacity?: number): void
}

/** In pixels. A layer on a screen is drawn this far past the view, so that most frames of a pan only move it. */
const MARGIN = 128
/** Keeps an exact half from rounding differently in two viewports. */
const NEARLY_HALF = 0.4871

/** A world rectangle with a margin on the sides that a step leads to, as triangles cost time even out of sight. */
function withMargin(world: Rectangle, step: Point, margin: number): Rectangle {
  const left = step.x > 0 ? 0 : margin
  const top = step.y > 0 ? 0 : margin
  const width = left + world.width + (step.x < 0 ? 0 : margin)
  const height = top + world.height + (step.y < 0 ? 0 : margin)
  return { x: world.x - left, y: world.y - top, width, height }
}

/** What a layer was last asked for. */
interface Request {
  frame: Frame
  inputs: unknown[]
  draw(viewport: Viewport): void
}

/** Meshes that are kept until their inputs or the zoom change, or the view leaves them. */
export class Layer {
  readonly container = new Container()
  /** Where the last update changed the picture, in the frame's pixels. It tells nothing in a zoom, or if the frame moved. */
  changes: Rectangle[] = []
  private readonly fills = new FillBatch()
  private readonly lines = new LineBatch()
  private readonly sprites = new TexturedBatches()
  private request?: Request
  /** The world rectangle that the meshes cover. */
  private built: Rectangle = { x: 0, y: 0, width: 0, height: 0 }
  /** Whether no art was missing from them. */
  private isComplete = false

  constructor(private readonly atlas: SpriteAtlas) {
    this.container.addChild(this.fills.mesh, this.lines.mesh, this.sprites.container)
  }

  /** `draw` may depend on the frame's view, look and grid, and otherwise only on `ownInputs`. */
  update(frame: Frame, ownInputs: readonly unknown[], draw: (viewport: Viewport) => void): void {
    const { world, scale, zoom, look, grid, motion } = frame
    const inputs = [scale, zoom, look, grid, motion, this.atlas.edition, ...ownInputs]
    const isKept = !!this.request && shallowEqual(inputs, this.request.inputs) && this.holds(world)
    const isWatched = !isKept && motion === 'panning'
    this.request = { frame, inputs, draw }
    this.changes = isWatched ? this.boxesIn(frame) : []
    if (!isKept) this.build(this.request, motion === 'panning' ? MARGIN : 0)
    if (isWatched) this.changes.push(...this.boxesIn(frame))
    this.container.position.copyFrom(this.cornerIn(frame))
  }

  /** Between frames: builds now what a pan is about to need. */
  buildAhead(): void {
    const { request } = this
    if (!request?.frame.pan || request.frame.motion !== 'panning' || !this.isComplete) return
    const { step, next } = request.frame.pan
    // In so fast a pan, no margin would be wide enough.
    if (Math.hypot(step.x, step.y) > MARGIN) return
    if (!this.holds(next)) this.build(request, MARGIN, union(request.frame.world, next))
  }

  destroy(): void {
    for (const part of [this.fills, this.lines, this.sprites, this.container]) part.destroy()
  }

  private holds(world: Rectangle): boolean {
    return this.isComplete && encloses(this.built, world)
  }

  private cornerIn({ world, scale }: Frame): Point {
    return { x: Math.round((this.built.x - world.x) * scale), y: Math.round((this.built.y - world.y) * scale) }
  }

  private boxesIn(frame: Frame): Rectangle[] {
    const { x, y } = this.cornerIn(frame)
    const boxes = [this.fills, this.lines, this.sprites].flatMap((batch) => batch.boxes())
    return boxes.map((box) => ({ ...box, x: box.x + x, y: box.y + y }))
  }

  private build({ frame, draw }: Request, margin: number, world: Rectangle = frame.world): void {
    const { scale, art, pan } = frame
    const misses = art.misses
    this.built = withMargin(world, pan?.step ?? { x: 0, y: 0 }, margin / scale)
    draw(this.viewportOn({ ...frame, world: this.built }))
    for (const batch of [this.fills, this.lines, this.sprites]) batch.finish()
    this.isComplete = art.misses === misses
  }

  private viewportOn(frame: Frame): Viewport {
    const { fills, lines, sprites, atlas } = this
    const pixelsInPoint = frame.scale / frame.zoom
    const whole = pixelsOf(frame)
    fills.pixelsInPoint = pixelsInPoint
    lines.pixelsInPoint = pixelsInPoint
    fills.corner = { x: frame.world.x * frame.zoom, y: frame.world.y * frame.zoom }
    // The quotient wavers in its last digits as the zoom changes.
    const density = Math.round(pixelsInPoint * 1e6) / 1e6

    function stamp(sprite: Sprite, at: Point, opacity: number = 1): void {
      const raster = atlas.rasterOf(sprite, density, frame.motion === 'zooming')
      if (!raster) return
      const stretch = stretchOf(raster, sprite, density)
      const { box } = raster
      // Whole pixels keep a sprite sharp.
      const left = Math.floor(at.x * pixelsInPoint + NEARLY_HALF) + box.x * stretch
      const top = Math.floor(at.y * pixelsInPoint + NEARLY_HALF) + box.y * stretch
      const colour = opacity < 1 ? packColour('#ffffff', opacity) : WHITE
      for (let y = 0; y < box.height; y += PART_SIDE) {
        for (let x = 0; x < box.width; x += PART_SIDE) {
          const width = Math.min(PART_SIDE, box.width - x)
          const height = Math.min(PART_SIDE, box.height - y)
          const place = {
            x: left + x * stretch,
            y: top + y * stretch,
            width: width * stretch,
            height: height * stretch,
          }
          if (!overlap(place, whole)) continue
          const { texture, source } = atlas.entryOf(raster, { x, y, width, height })
          sprites.with(texture).quad(place, source, colour)
        }
      }
    }
    return { ...frame, fills, lines, stamp }
  }
}
