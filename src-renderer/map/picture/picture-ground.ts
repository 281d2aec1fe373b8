import { deepEqual } from 'fast-equals'
import { Container, type WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import type { Scene } from '@shared/scene/scene'
import { inflate } from '../geometry/plane'
import type { Batch } from '../gpu/batch'
import { PlacedImages } from '../gpu/placed-image'
import { changedGround } from '../ground/changed-ground'
import type { Ground } from '../ground/ground'
import { GRID_ZOOMS, GroundShader } from '../ground/ground-shader'
import { inPixels } from '../ground/paper'
import { isDistant } from '../ground/tile-texture'
import { isOnlySeen } from '../ground/tile-texels'
import { pixelsOf, shows, type Frame } from '../viewport/viewport'
import { PieceQuads, piecesFor } from './piece-quads'
import { pieceSource } from './piece-source'
import { MOST_KEPT, PieceTextures } from './piece-textures'

/** In pixels: how far ahead of a pan pieces are loaded, the nearer first. */
const LOAD_AHEAD = [130, 260]

function appearanceOf({ picture }: Scene): unknown {
  return picture && [pieceSource().nameOf(picture), picture.toWorld, picture.tint]
}

/** Blank sheet, then the picture, then the terrain's tint and the fading of what is only seen. */
class PictureLayers {
  readonly container = new Container()
  readonly shader: GroundShader
  private readonly sheet: Batch
  private readonly pieces: PieceQuads
  private readonly wash: Batch

  constructor(renderer: WebGLRenderer, textures: PieceTextures) {
    this.shader = new GroundShader(renderer)
    this.sheet = this.shader.createBatch('sheet')
    this.pieces = new PieceQuads(textures)
    this.wash = this.shader.createBatch('wash')
    this.container.addChild(this.sheet.mesh, this.pieces.container, this.wash.mesh)
  }

  draw(frame: Frame, parts: readonly Rectangle[], { mayLoad, grid }: { mayLoad: boolean; grid?: Batch }): void {
    const { known, picture } = frame.scene
    if (parts.length) {
      const { window, values } = this.shader.prepare(frame, 1)
      const isWashed = !!picture?.tint || (!!known && (isDistant(frame) || values.some(isOnlySeen)))
      const batches = [this.sheet, ...(isWashed ? [this.wash] : []), ...(grid ? [grid] : [])]
      for (const batch of batches) this.shader.cover(batch, frame, window, parts)
    }
    this.pieces.draw(frame, parts, mayLoad)
    this.sheet.finish()
    this.wash.finish()
  }

  destroy(): void {
    for (const part of [this.pieces, this.shader, this.container]) part.destroy()
  }
}

/** Ground that is a picture where the scene has one, and otherwise the painted ground that it is given. */
export class PictureGround implements Ground {
  readonly container = new Container()
  readonly sketch = new Container()
  private readonly textures = new PieceTextures()
  private readonly layers: PictureLayers
  private readonly sketchLayers: PictureLayers
  private readonly tracing: PlacedImages
  private readonly grid: Batch

  constructor(
    renderer: WebGLRenderer,
    private readonly painted: Ground,
  ) {
    this.layers = new PictureLayers(renderer, this.textures)
    this.sketchLayers = new PictureLayers(renderer, this.textures)
    this.tracing = new PlacedImages(renderer)
    this.grid = this.layers.shader.createBatch('grid')
    this.layers.container.addChild(this.tracing.container, this.grid.mesh)
    this.container.addChild(painted.container, this.layers.container)
    this.sketch.addChild(painted.sketch, this.sketchLayers.container)
  }

  update(frame: Frame): void {
    const { scene, look, zoom, art } = frame
    const { picture, tracing } = scene
    this.painted.container.visible = !picture
    if (!picture) this.painted.update(frame)
    const misses = art.misses
    const hasGrid = look.grid && zoom > GRID_ZOOMS[0] && !isDistant(frame)
    this.layers.draw(frame, picture ? [pixelsOf(frame)] : [], { mayLoad: true, ...(hasGrid && { grid: this.grid }) })
    this.grid.finish()
    this.tracing.draw(frame, picture && tracing && shows(look, 'tracing') ? [tracing] : [])
    if (art.misses > misses) return
    // A texture must not be destroyed while a quad of the last sketch holds it.
    this.sketchLayers.draw(frame, [], { mayLoad: false })
    this.textures.trim()
  }

  updateSketch(frame: Frame, parts: readonly Rectangle[]): void {
    const { picture } = frame.scene
    this.painted.updateSketch(frame, picture ? [] : parts)
    this.sketchLayers.draw(frame, picture ? parts : [], { mayLoad: false })
    this.loadAhead(frame)
  }

  /** For a view at rest: loads, one by one, the pieces that a pan in any direction would begin with. */
  *loadAround(frame: Frame): Generator<void> {
    const { picture } = frame.scene
    if (!picture) return
    for (const reach of LOAD_AHEAD) {
      const pieces = piecesFor(frame, picture, inflate(pixelsOf(frame), reach))
      if (pieces.length > MOST_KEPT) return
      while (this.textures.loadNext(frame, picture, pieces)) yield
    }
  }

  changes(before: Frame, after: Frame): Rectangle[] {
    if (!deepEqual(appearanceOf(before.scene), appearanceOf(after.scene))) return [after.world]
    return after.scene.picture ? changedGround(before, after) : this.painted.changes(before, after)
  }

  /** A piece is the same whatever was drawn before it, so those are kept. */
  reset(): void {
    this.layers.shader.reset()
    this.painted.reset()
  }

  destroy(): void {
    const { painted, tracing, layers, sketchLayers, textures, container, sketch } = this
    for (const part of [painted, tracing, layers, sketchLayers, textures, container, sketch]) part.destroy()
  }

  private loadAhead(frame: Frame): void {
    const { scene, motion, pan } = frame
    if (!scene.picture || motion !== 'panning' || !pan) return
    const { step } = pan
    const length = Math.hypot(step.x, step.y)
    const next = inPixels(frame, pan.next)
    for (const reach of [0, ...LOAD_AHEAD]) {
      const ahead = { ...next, x: next.x + (reach * step.x) / length, y: next.y + (reach * step.y) / length }
      this.textures.loadNext(frame, scene.picture, piecesFor(frame, scene.picture, ahead))
    }
  }
}
