import type { WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import { preloadDrawings } from '../art/preload'
import { scaled } from '../geometry/plane'
import { createRenderer, hasGraphicsCard } from '../gpu/renderer'
import { Stage, type OverlayOptions } from '../stage/stage'
import { frameOf, pixelsOf, type Frame, type MapSource, type View } from '../viewport/viewport'
import { GroundCache } from './ground-cache'
import { SlidingCanvas, type Coverage } from './sliding-canvas'

/** `pixels` are whole, and counted from the world's origin. */
export type ScreenView = Pick<View, 'scale' | 'zoom' | 'motion'> & { pixels: Rectangle }

/** The stage on one canvas: all that is lost with a WebGL context. */
export class Screen {
  readonly ground: GroundCache
  private readonly stage: Stage
  readonly canvas: SlidingCanvas
  private last?: { frame: Frame; overlay: OverlayOptions }

  static async create(): Promise<Screen> {
    const hasCard = hasGraphicsCard()
    return new Screen(await createRenderer({ isOpaque: true, keepsPicture: !hasCard }), hasCard)
  }

  private constructor(
    readonly renderer: WebGLRenderer,
    readonly hasCard: boolean,
  ) {
    this.stage = new Stage(renderer)
    this.ground = new GroundCache(renderer, this.stage.ground, !hasCard)
    this.canvas = new SlidingCanvas(renderer, this.ground, hasCard)
  }

  /** True when all that is in view is sharp. */
  draw({ pixels, ...view }: ScreenView, source: MapSource, overlay: OverlayOptions): boolean {
    const { isKept, ...covered } = this.canvas.moveTo(pixels, view.scale)
    return this.drawFrame(
      frameOf({ ...view, ...covered }, source),
      { ...overlay, view: scaled(pixels, 1 / view.scale) },
      isKept,
    )
  }

  /** For just after a frame, while the browser is busy showing it. */
  workAhead(): void {
    if (!this.last || this.renderer.gl.isContextLost()) return
    const ahead = this.canvas.moveAhead()
    if (ahead) this.drawAgain(ahead)
    // That was work enough for one gap, unless the painting has fallen behind.
    if (ahead && !this.canvas.isShort) return
    this.ground.paintAhead()
    this.stage.buildAhead()
  }

  /** For a frame of a zoom that has nothing new to draw. */
  useZoomPause(): void {
    if (this.last && !this.renderer.gl.isContextLost()) this.ground.paintEarly(this.last.frame)
  }

  /** For a view at rest: readies, a little in each step, what the next pan or zoom will need. */
  *prepare(): Generator<void> {
    if (!this.last) return
    const { frame } = this.last
    while (frame.art.isLoading || this.ground.paintAround()) yield
    const centred = this.canvas.centre()
    if (centred) this.drawAgain(centred)
    yield* this.stage.ground.loadAround(frame)
    yield* preloadDrawings(frame.scene, frame.style)
  }

  /** Nothing that was drawn will be drawn again. */
  clear(): void {
    this.last = undefined
    this.ground.clear()
  }

  destroy(): void {
    this.ground.destroy()
    this.stage.destroy()
    this.renderer.destroy({ removeView: true })
  }

  /** The last frame, on a canvas that has moved around it. */
  private drawAgain({ world, pan }: Coverage): void {
    if (this.last) this.drawFrame({ ...this.last.frame, world, pan }, this.last.overlay, false)
  }

  private drawFrame(frame: Frame, overlay: OverlayOptions, isKept: boolean): boolean {
    const { canvas, ground, stage } = this
    const whole = pixelsOf(frame)
    const isHurried = !this.hasCard && frame.motion === 'zooming'
    this.last = { frame, overlay }
    const { isSharp, changes } = ground.update(frame)
    // The ground is drawn while the overlay is worked out.
    if (!isKept) canvas.draw(ground.container, whole)
    changes.push(...stage.updateOverlay(frame, { ...overlay, isHurried }))
    const damage = isKept ? canvas.damageFrom(changes, whole) : whole
    if (damage && isKept) canvas.draw(ground.container, damage)
    if (damage) canvas.draw(stage.overlay, damage)
    return isSharp
  }
}
