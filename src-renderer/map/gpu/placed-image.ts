import { ImageSource, type WebGLRenderer } from 'pixi.js'
import type { Scene } from '@shared/scene/scene'
import type { LoadedImage } from '../art/art'
import { createCanvasContext } from '../canvas/context'
import { moved } from '../geometry/plane'
import { toViewport, type Frame } from '../viewport/viewport'
import { packColour } from './batch'
import { TexturedBatches } from './textured'

type PlacedImage = NonNullable<Scene['tracing']>

function shrunk(picture: LoadedImage, side: number): LoadedImage | HTMLCanvasElement {
  const fit = side / Math.max(picture.width, picture.height)
  if (fit >= 1) return picture
  const context = createCanvasContext(Math.floor(picture.width * fit) || 1, Math.floor(picture.height * fit) || 1)
  context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height)
  return context.canvas
}

/** The GM's pictures, laid on the map. A picture has a texture for as long as it is shown. */
export class PlacedImages {
  private readonly quads = new TexturedBatches()
  private textures = new Map<LoadedImage, ImageSource>()
  readonly container = this.quads.container

  constructor(private readonly renderer: WebGLRenderer) {}

  get isShowing(): boolean {
    return this.textures.size > 0
  }

  draw(frame: Frame, images: readonly PlacedImage[]): void {
    const former = this.textures
    this.textures = new Map()
    for (const { image, origin, scale, rotation, opacity } of images) {
      const picture = frame.art.image(image)
      if (!picture) continue
      const texture = this.textures.get(picture) ?? former.get(picture) ?? this.textureOf(picture)
      this.textures.set(picture, texture)
      const batch = this.quads.with(texture)
      for (const down of [0, 1]) {
        for (const across of [0, 1]) {
          const along = moved(origin, rotation, across * picture.width * scale)
          const corner = moved(along, rotation + Math.PI / 2, down * picture.height * scale)
          const { x, y } = toViewport({ world: frame.world, zoom: frame.scale }, corner)
          batch.vertex(x, y, across, down, packColour('#ffffff', opacity))
        }
      }
      batch.joinPairs()
    }
    this.quads.finish()
    for (const [picture, texture] of former) if (!this.textures.has(picture)) texture.destroy()
  }

  destroy(): void {
    this.quads.destroy()
    for (const texture of this.textures.values()) texture.destroy()
  }

  private textureOf(picture: LoadedImage): ImageSource {
    const { gl } = this.renderer
    return new ImageSource({
      resource: shrunk(picture, gl.getParameter(gl.MAX_TEXTURE_SIZE)),
      autoGenerateMipmaps: true,
    })
  }
}
