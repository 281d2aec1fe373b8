import type { Rectangle } from '@shared/grid/grid'
import type { Size } from '@shared/scene/camera'
import type { Look, Scene } from '@shared/scene/scene'
import { UserError } from '@shared/user-error'
import { Art, type LoadImage } from './art/art'
import type { TextLine } from './art/sprite'
import { createCanvasContext } from './canvas/context'
import { offScreenStage } from './stage/off-screen'
import { extentOfScene, frameOf } from './viewport/viewport'

export interface PictureOptions {
  scene: Scene
  look: Look
  loadImage: LoadImage
  world: Rectangle
  /** Pixels in a world unit. */
  scale: number
  /** Sizes lines and names as on a screen at this zoom. Two pictures with one zoom differ only in resolution. */
  zoom?: number
}

export interface Painter extends Size {
  /** Paints any rectangle of the picture's pixels on a new canvas. `onText` takes over the letters of its names. */
  paint(pixels: Rectangle, onText?: (line: TextLine) => void): Promise<HTMLCanvasElement>
}

/** Past this many pixels a tile, a picture gets finer and its lettering keeps its proportion. */
const FULL_DETAIL_ZOOM = 56
/** Too far out for symbols or the GM's tile images. */
const PLAIN_ZOOM = 5

export function pictureZoom(scale: number): number {
  return Math.min(scale, FULL_DETAIL_ZOOM)
}

/** Paints a picture of any size, one part at a time. It holds nothing that needs closing. */
export function createPainter(options: PictureOptions): Painter {
  const { scene, look, world, scale, zoom = pictureZoom(scale) } = options
  const art = new Art(options.loadImage)

  async function paint(
    { x, y, width, height }: Rectangle,
    onText?: (line: TextLine) => void,
  ): Promise<HTMLCanvasElement> {
    const part = { x: world.x + x / scale, y: world.y + y / scale, width: width / scale, height: height / scale }
    const frame = frameOf({ world: part, scale, zoom, motion: 'none' }, { scene, look, art })
    for (;;) {
      const { renderer, stage, root } = await offScreenStage()
      const misses = art.misses
      stage.reset()
      stage.ground.update(frame)
      const lines: TextLine[] = []
      stage.updateOverlay(frame, { namesWithin: world, onText: onText && ((line) => lines.push(line)) })
      if (art.misses > misses) {
        await art.loaded()
        continue
      }
      if (art.failed)
        throw new UserError('One of the images on this map could not be read, so the picture was not made.')
      renderer.resize(width, height)
      renderer.render({ container: root, clearColor: look.transparent ? [0, 0, 0, 0] : frame.style.paper })
      const context = createCanvasContext(width, height, { willReadFrequently: true })
      context.drawImage(renderer.canvas, 0, 0)
      // A context that was lost on the way drew nothing.
      if (renderer.gl.isContextLost()) continue
      for (const line of lines) onText?.(line)
      return context.canvas
    }
  }

  return { width: Math.round(world.width * scale), height: Math.round(world.height * scale), paint }
}

/** The whole scene with no lettering, `size` pixels on its longer side. Without `loadImage`, terrain is only coloured. */
export function overview(
  scene: Scene,
  size: number,
  style: Look['style'],
  loadImage?: LoadImage,
): Promise<HTMLCanvasElement> {
  const world = extentOfScene(scene)
  const fit = size / Math.max(world.width, world.height)
  const paths = fit < 1 ? (['paths'] as const) : []
  const painter = createPainter({
    scene: { ...scene, marks: [] },
    look: { style, grid: false, numbers: false, hidden: ['tracing', 'places', 'labels', 'areas', ...paths] },
    loadImage: loadImage ?? (() => Promise.reject(new Error('No images at this zoom'))),
    world,
    scale: fit,
    zoom: loadImage ? fit : Math.min(fit, PLAIN_ZOOM),
  })
  return painter.paint({ x: 0, y: 0, width: Math.max(1, painter.width), height: Math.max(1, painter.height) })
}

/** A small PNG of the whole scene. */
export async function thumbnail(scene: Scene, size: number, loadImage: LoadImage): Promise<Blob> {
  const canvas = await overview(scene, size, 'atlas', loadImage)
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No thumbnail')))),
  )
}
