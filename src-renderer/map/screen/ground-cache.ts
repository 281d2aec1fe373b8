import { Container, Rectangle as PixiRectangle, TextureSource, type WebGLRenderer } from 'pixi.js'
import type { Point, Rectangle } from '@shared/grid/grid'
import { inflate, intersection, scaled, without } from '../geometry/plane'
import type { Ground } from '../ground/ground'
import { offPaper } from '../ground/paper'
import { Batch, packColour, programOf, SOLID } from '../gpu/batch'
import { renderWithin, startDrawing } from '../gpu/renderer'
import { TexturedBatches } from '../gpu/textured'
import { pixelsOf, type Frame, type View } from '../viewport/viewport'
import { CELL, CELL_SIDE, CellRing } from './cell-ring'
import { nearestFirst, reachAhead, startOf } from './look-ahead'

/** The ground at one zoom. Its pixels are counted from the world's origin. */
interface Level {
  texture: TextureSource
  cells: CellRing
  /** The last that it was brought up to. */
  frame: Frame
  /** The pan that the last frame was a step of, in pixels, and how many may be painted ahead of it. */
  ahead?: { next: Rectangle; step: Point; budget: number }
}

/** In pixels on each side of the view: what is painted at rest, and what is kept without a graphics card for a pan back. */
const MARGIN = { painted: 128, kept: 640, leastKept: 512 }
/**
 * The pixels that a frame may paint without a graphics card, in shares of the view: for what a pan has uncovered,
 * ahead of a pan, around a view at rest, and in a pause of a zoom. Painting a pixel takes several times as long as showing it.
 */
const BUDGET = { panning: 0.2, ahead: 0.1, around: 0.08, paused: 0.2 }
/** How much more than it uncovers a pan paints ahead, so that it gains ground. */
const HEADWAY = 2.4

const COPY = programOf('copy', 'uniform sampler2D uTexture; void main() { result = texture(uTexture, vPlace.zw); }')

/** What an update did. */
export interface GroundUpdate {
  /** Whether all of the frame is. */
  isSharp: boolean
  /** Where the picture changed, if the frame has not moved. In the frame's pixels. */
  changes: Rectangle[]
}

function pixelsInWorld(view: View): Rectangle {
  const { world, scale } = view
  return { ...pixelsOf(view), x: Math.round(world.x * scale), y: Math.round(world.y * scale) }
}

function areaOf(parts: readonly Rectangle[]): number {
  return parts.reduce((sum, { width, height }) => sum + width * height, 0)
}

/** Keeps the ground of a screen in a texture: a pan paints what comes into view, and an edit what it touches. */
export class GroundCache {
  readonly container = new Container()
  private readonly quads = new TexturedBatches(COPY)
  /** Clearing a part of a canvas costs as much as drawing all of it, so the desk is drawn only where it shows. */
  private readonly desk = new Batch(SOLID)
  private level?: Level
  /** From before a zoom. It stands in, stretched, until the level is whole. */
  private former?: Level
  private backdrop = 'transparent'
  private spare: TextureSource[] = []
  private wasSharp = false

  /** With `hasBudget` off, every frame is painted in full. */
  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly ground: Ground,
    private readonly hasBudget: boolean,
  ) {
    this.quads.container.blendMode = 'none'
    this.container.addChild(this.desk.mesh, ground.sketch, this.quads.container)
  }

  /** Paints what it can, and readies the container. */
  update(frame: Frame): GroundUpdate {
    const isEdited = this.level ? this.dropChanges(this.level, frame) : false
    const isAtZoom = this.level?.frame.scale === frame.scale && this.level.frame.zoom === frame.zoom
    const waitsForRest = this.hasBudget && frame.motion === 'zooming' && !!this.level && !isAtZoom && !isEdited
    const painted = waitsForRest ? [] : this.paint(this.levelFor(frame), frame, isEdited)
    const view = pixelsInWorld(frame)
    const isSharp = !waitsForRest && this.holds(view, frame.scale)
    if (isSharp) this.dropFormer()
    this.compose(frame)
    const changes = (isSharp && this.wasSharp ? painted : [view]).map((part) => ({
      ...part,
      x: part.x - view.x,
      y: part.y - view.y,
    }))
    this.wasSharp = isSharp
    return { isSharp, changes }
  }

  /** Whether some pixels, counted from the world's origin, are ready to be shown. */
  holds(pixels: Rectangle, scale: number): boolean {
    if (this.level?.frame.scale !== scale) return false
    return !this.level.cells.find(pixels, (state) => state !== CELL.finished).length
  }

  /** For just after a frame of a pan, while the browser is busy showing it. */
  paintAhead(): void {
    const { level } = this
    if (!level?.ahead) return
    const { next, step, budget } = level.ahead
    const needed = this.paintWithin(level, next, budget)
    const left = budget - areaOf(needed)
    if (left > budget / 2) this.paintWithin(level, reachAhead(next, step), left)
    level.ahead = undefined
  }

  /** For a pause in a zoom, which is likely to be its end: begins on the ground at that zoom. */
  paintEarly(frame: Frame): void {
    const level = this.levelFor(frame)
    const view = pixelsInWorld(frame)
    level.frame = frame
    level.cells.centreOn(view)
    this.paintWithin(level, view, areaOf([view]) * BUDGET.paused)
  }

  /** Paints a little of the margin, so that the next pan starts with ground in hand. True if there may be more. */
  paintAround(): boolean {
    const { level } = this
    if (!level || !this.hasBudget) return false
    const view = pixelsInWorld(level.frame)
    return this.paintWithin(level, inflate(view, MARGIN.painted), areaOf([view]) * BUDGET.around).length > 0
  }

  /** The colour around the paper. */
  setBackdrop(colour: string): void {
    if (colour !== this.backdrop) this.clear()
    this.backdrop = colour
  }

  /** Nothing that was painted will be shown again. */
  clear(): void {
    this.dropFormer()
    if (this.level) this.spare.push(this.level.texture)
    this.level = undefined
  }

  destroy(): void {
    this.clear()
    this.quads.destroy()
    this.desk.destroy()
    for (const texture of this.spare) texture.destroy()
  }

  private dropFormer(): void {
    if (this.former) this.spare.push(this.former.texture)
    this.former = undefined
  }

  /** What has changed is never shown as it was, not even for a frame. True if anything had. */
  private dropChanges(level: Level, { scene, look }: Frame): boolean {
    const before = level.frame
    if (scene === before.scene && look === before.look) return false
    level.frame = { ...before, scene, look }
    const world = scaled(level.cells.window, 1 / before.scale)
    const changes = this.ground.changes(before, { ...level.frame, world })
    for (const change of changes) level.cells.setState(scaled(change, before.scale), CELL.blank)
    this.dropFormer()
    return changes.length > 0
  }

  private levelFor(frame: Frame): Level {
    const { width, height } = pixelsOf(frame)
    const margin = this.hasBudget ? MARGIN.kept : CELL_SIDE
    const columns = Math.ceil((width + 2 * margin) / CELL_SIDE)
    const rows = Math.ceil((height + 2 * margin) / CELL_SIDE)
    const { level } = this
    const isAtZoom = level?.frame.scale === frame.scale && level.frame.zoom === frame.zoom
    // A frame grows by its overscan in a pan, which the margin has room for.
    const slack = this.hasBudget ? ((MARGIN.kept - MARGIN.leastKept) * 2) / CELL_SIDE : 0
    if (isAtZoom && level.cells.columns >= columns - slack && level.cells.rows >= rows - slack) return level
    if (this.hasBudget && !this.former && !isAtZoom) this.former = level
    else if (level) this.spare.push(level.texture)
    const texture = this.spare.pop() ?? new TextureSource({ format: 'rgba8unorm', width: 1, height: 1 })
    texture.resize(columns * CELL_SIDE, rows * CELL_SIDE)
    return (this.level = { texture, cells: new CellRing(columns, rows), frame })
  }

  private paint(level: Level, frame: Frame, isEdited: boolean): Rectangle[] {
    const view = pixelsInWorld(frame)
    level.frame = frame
    level.ahead = undefined
    level.cells.centreOn(view)
    // After a jump there is nothing to keep moving, and a sketch would only flash.
    if (!this.hasBudget || !frame.pan || isEdited) return this.paintWithin(level, view, Infinity)

    const { step, next } = frame.pan
    const painted = this.paintWithin(level, view, areaOf([view]) * BUDGET.panning)
    const uncovered = Math.abs(step.x) * view.height + Math.abs(step.y) * view.width
    const budget = Math.min(areaOf([view]) * BUDGET.ahead, uncovered * HEADWAY) - areaOf(painted)
    level.ahead = { next: pixelsInWorld({ ...frame, world: next }), step, budget }
    return painted
  }

  /** Gives the parts that it painted. */
  private paintWithin(level: Level, pixels: Rectangle, budget: number): Rectangle[] {
    const { frame, cells } = level
    const isDue = (state: number): boolean =>
      state === CELL.blank || (state === CELL.unfinished && !frame.art.isLoading)
    const painted: Rectangle[] = []
    for (const due of nearestFirst(cells.find(pixels, isDue), pixelsInWorld(frame))) {
      // Each part is a pass of its own, which is not worth making for a scrap.
      if (areaOf(painted) >= 0.6 * budget) break
      const part = startOf(due, budget - areaOf(painted))
      this.paintPart(level, part)
      painted.push(part)
    }
    if (painted.length) startDrawing(this.renderer)
    return painted
  }

  private paintPart({ texture, cells, frame }: Level, part: Rectangle): void {
    const misses = frame.art.misses
    this.ground.update({ ...frame, world: scaled(part, 1 / frame.scale), motion: 'none' })
    const isFinished = frame.art.misses === misses
    // Without a graphics card it is too dear to paint twice, and the art is a moment away.
    if (!isFinished && this.hasBudget) return
    const slot = cells.inTexture(part)
    const place = { target: texture, frame: new PixiRectangle(slot.x, slot.y, slot.width, slot.height) }
    const clearing = { clear: true, clearColor: this.backdrop }
    renderWithin(this.renderer, slot, { container: this.ground.container, ...place, ...clearing })
    cells.setState(part, isFinished ? CELL.finished : CELL.unfinished)
  }

  /** Each pixel of the view comes from the level, or else the former level, or else the sketch. */
  private compose(frame: Frame): void {
    const view = pixelsInWorld(frame)
    let bare = [pixelsOf(frame)]
    for (const level of [this.level, this.former]) {
      if (!level || !bare.length) continue
      const { texture, cells } = level
      const stretch = frame.scale / level.frame.scale
      const scaleMode = stretch <= 1 ? 'nearest' : 'linear'
      if (texture.style.scaleMode !== scaleMode) Object.assign(texture.style, { scaleMode }).update()
      for (const part of cells.find(scaled(view, 1 / stretch), (state) => state !== CELL.blank)) {
        const x = Math.round(part.x * stretch)
        const y = Math.round(part.y * stretch)
        const width = Math.round((part.x + part.width) * stretch) - x
        const height = Math.round((part.y + part.height) * stretch) - y
        const place = { x: x - view.x, y: y - view.y, width, height }
        const source = cells.inTexture(part)
        for (const shown of bare.flatMap((rest) => intersection(rest, place) ?? [])) {
          this.quads.with(texture).quad(shown, {
            x: (source.x + ((shown.x - place.x) * part.width) / width) / texture.width,
            y: (source.y + ((shown.y - place.y) * part.height) / height) / texture.height,
            width: (shown.width * part.width) / width / texture.width,
            height: (shown.height * part.height) / height / texture.height,
          })
        }
        bare = bare.flatMap((rest) => without(rest, place))
      }
    }
    this.quads.finish()
    this.ground.updateSketch(frame, bare)
    for (const part of offPaper(frame, bare)) this.desk.quad(part, part, packColour(this.backdrop))
    this.desk.finish()
  }
}
