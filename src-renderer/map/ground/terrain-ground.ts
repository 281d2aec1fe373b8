import { Container, type WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import type { Batch } from '../gpu/batch'
import { PlacedImages } from '../gpu/placed-image'
import { pixelsOf, shows, type Frame } from '../viewport/viewport'
import { changedGround } from './changed-ground'
import type { Ground } from './ground'
import { GRID_ZOOMS, GroundShader } from './ground-shader'
import { splitInland } from './inland'
import { PlainGround } from './plain-ground'
import { SymbolLayer, symbolStrength } from './symbols'
import { isDistant, type Texels } from './tile-texture'

const NO_PIXEL: Rectangle = { x: 0, y: 0, width: 0.1, height: 0.1 }

/** Ground that is painted tile by tile: its colours, coasts and fog, then symbols, the tracing and the grid. */
export class TerrainGround implements Ground {
  readonly container = new Container()
  readonly sketch: Container
  readonly changes = changedGround
  private readonly shader: GroundShader
  private readonly colours: Record<'blended' | 'inland' | 'foggedInland' | 'tiled', Batch>
  private readonly grid: Batch
  private readonly distant: PlainGround
  private readonly sketched: PlainGround
  private readonly symbols: SymbolLayer
  private readonly tracing: PlacedImages
  private readonly compiled = new Set<Batch>()

  constructor(renderer: WebGLRenderer) {
    this.shader = new GroundShader(renderer)
    this.colours = {
      blended: this.shader.createBatch('blended'),
      inland: this.shader.createBatch('inland'),
      foggedInland: this.shader.createBatch('foggedInland'),
      tiled: this.shader.createBatch('tiled'),
    }
    this.distant = new PlainGround(renderer)
    this.symbols = new SymbolLayer(renderer)
    this.tracing = new PlacedImages(renderer)
    this.grid = this.shader.createBatch('grid')
    this.container.addChild(
      ...Object.values(this.colours).map(({ mesh }) => mesh),
      this.distant.container,
      this.symbols.pictures.container,
      this.symbols.symbols.container,
      this.tracing.container,
      this.grid.mesh,
    )
    this.sketched = new PlainGround(renderer)
    this.sketch = this.sketched.container
  }

  update(frame: Frame): void {
    const { scene, look, art } = frame
    const misses = art.misses
    const texels = isDistant(frame) ? null : this.shader.prepare(frame, symbolStrength(frame))
    if (texels) this.coverNear(frame, texels)
    for (const batch of [...Object.values(this.colours), this.grid]) batch.finish()
    this.distant.draw(frame, texels ? [] : [pixelsOf(frame)], symbolStrength(frame))
    this.symbols.update(frame, texels)
    this.tracing.draw(frame, scene.tracing && shows(look, 'tracing') ? [scene.tracing] : [])
    // Ground that misses some art may not be drawn.
    if (art.misses > misses) return
    for (const batch of Object.values(this.colours)) if (batch.mesh.visible) this.compiled.add(batch)
  }

  updateSketch(frame: Frame, parts: readonly Rectangle[]): void {
    this.sketched.draw(frame, parts, 0)
  }

  reset(): void {
    for (const part of [this.shader, this.distant, this.symbols]) part.reset()
  }

  destroy(): void {
    for (const part of [this.shader, this.distant, this.sketched, this.symbols, this.tracing, this.container])
      part.destroy()
  }

  private coverNear(frame: Frame, texels: Texels): void {
    const { scene, look, style, zoom } = frame
    const { blended, tiled } = this.colours
    const inland = scene.known ? this.colours.foggedInland : this.colours.inland
    const cover = (batch: Batch, parts: Rectangle[]): void => this.shader.cover(batch, frame, texels.window, parts)
    if (look.grid && zoom > GRID_ZOOMS[0]) cover(this.grid, [pixelsOf(frame)])
    if (style.tiled) return cover(tiled, [pixelsOf(frame)])
    const split = splitInland(frame, texels)
    cover(inland, split.inland)
    cover(blended, split.rest)
    // A shader is compiled at its first use, which would otherwise be in the middle of a pan.
    for (const batch of [blended, inland]) if (!this.compiled.has(batch)) batch.quad(NO_PIXEL, NO_PIXEL)
  }
}
