import { Container, type GlProgram, type TextureSource } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import { Batch, programOf } from './batch'

const TINTED = programOf(
  'textured',
  // The bias picks the finer of two mipmaps, which keeps line art crisp.
  'uniform sampler2D uTexture; void main() { result = texture(uTexture, vPlace.zw, -0.75) * vColour; }',
)

/** Textured quads in the order given, with one draw call for each run that shares a texture. */
export class TexturedBatches {
  readonly container = new Container()
  private readonly batches: Batch[] = []
  private used = 0
  private current?: { batch: Batch; texture: TextureSource }

  constructor(private readonly program: GlProgram = TINTED) {}

  with(texture: TextureSource): Batch {
    if (this.current?.texture === texture) return this.current.batch
    const batch = this.batches[this.used++] ?? this.addBatch(texture)
    batch.shader.resources.uTexture = texture
    this.current = { batch, texture }
    return batch
  }

  finish(): void {
    // One that is not in use must not hold on to its texture.
    for (const spare of this.batches.splice(this.used)) spare.destroy()
    for (const batch of this.batches) batch.finish()
    this.used = 0
    this.current = undefined
  }

  boxes(): Rectangle[] {
    return this.batches.flatMap((batch) => batch.boxes())
  }

  destroy(): void {
    for (const batch of this.batches) batch.destroy()
    this.container.destroy()
  }

  private addBatch(uTexture: TextureSource): Batch {
    const batch = new Batch(this.program, { uTexture })
    this.batches.push(batch)
    this.container.addChild(batch.mesh)
    return batch
  }
}
