import 'pixi.js/unsafe-eval'
import { WebGLRenderer, type RenderOptions, type TextureSource } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import { UserError } from '@shared/user-error'

const NO_WEBGL =
  'The map needs WebGL 2, which is turned off or missing here. Turn on hardware acceleration, or update the graphics driver.'
const SOFTWARE_DRIVERS = /SwiftShader|llvmpipe|softpipe|Software|Basic Render/i

interface RendererOptions {
  isOpaque: boolean
  /** Whether a frame can be drawn over the last one. */
  keepsPicture?: boolean
}

/** On a canvas of its own. Edges are smoothed in the shaders, as multisampling doubles a frame's time in software. */
export async function createRenderer({ isOpaque, keepsPicture = false }: RendererOptions): Promise<WebGLRenderer> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 })
  const buffers = { alpha: !isOpaque, depth: false, stencil: true, preserveDrawingBuffer: keepsPicture }
  const context = canvas.getContext('webgl2', { antialias: false, ...buffers })
  if (!context) throw new UserError(NO_WEBGL)
  const renderer = new WebGLRenderer()
  const size = { width: 1, height: 1 }
  await renderer.init({ canvas, context, ...size, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false })
  // Pixi's housekeeping would otherwise ask for an animation frame sixty times a second.
  renderer.scheduler.destroy()
  return renderer
}

export function hasGraphicsCard(): boolean {
  const gl = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('webgl2')
  if (!gl) return false
  const names = gl.getExtension('WEBGL_debug_renderer_info')
  const driver = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
  // A page may have only a few contexts.
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return !SOFTWARE_DRIVERS.test(driver)
}

/** Touches no pixel outside `part`, where Pixi would clear its whole target. */
export function renderWithin(renderer: WebGLRenderer, part: Rectangle, options: RenderOptions): void {
  const { gl } = renderer
  gl.enable(gl.SCISSOR_TEST)
  gl.scissor(part.x, part.y, part.width, part.height)
  renderer.render(options)
  gl.disable(gl.SCISSOR_TEST)
}

/** Starts what has been queued, so that it runs beside the page's own work. Without a fence, Chromium puts a flush off. */
export function startDrawing(renderer: WebGLRenderer): void {
  const gl = renderer.gl as WebGL2RenderingContext
  gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0))
  gl.flush()
}

/** Writes a part of a texture, where Pixi would send all of it. A canvas is premultiplied, and bytes go as they are. */
export function writeTexture(
  renderer: WebGLRenderer,
  texture: TextureSource,
  { x, y, width, height }: Rectangle,
  pixels: HTMLCanvasElement | Uint8Array,
  level: number = 0,
): void {
  const gl = renderer.gl as WebGL2RenderingContext
  // Pixi makes a texture the active one only if it was not bound.
  renderer.texture.unbind(texture)
  renderer.texture.bind(texture, 0)
  const before = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL)
  const place = [gl.TEXTURE_2D, level, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE] as const
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !(pixels instanceof Uint8Array))
  if (pixels instanceof Uint8Array) gl.texSubImage2D(...place, pixels)
  else gl.texSubImage2D(...place, pixels)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, before)
}
