import { watchTheme } from '@renderer/ui/watch-theme'
import { followsHand, type Camera, type Size } from '@shared/scene/camera'
import type { Mark } from '@shared/scene/mark'
import type { Look, Scene } from '@shared/scene/scene'
import { Art, type LoadImage } from '../art/art'
import { extentOfScene } from '../viewport/viewport'
import { EasedCamera, prefersReducedMotion, Walks } from './motion'
import { Screen, type ScreenView } from './screen'

export interface MapProps {
  scene: Scene
  look: Look
  camera: Camera
  /** A tool's, which cost little to change. */
  marks: readonly Mark[]
  loadImage: LoadImage
  /** Tells apart scenes of one title whose coordinates differ. Nothing eases or lingers from one to another. */
  sheet?: string
}

/** A zoom has ended this long after its last change. */
const ZOOM_REST_MS = 70
/** It has probably ended after this long. */
const ZOOM_PAUSE_MS = 28
const PAN_REST_MS = 100
/** A still view prepares for the next move after this long, with this pause between the steps. */
const IDLE_MS = { first: 120, next: 10 }
/** A browser may refuse a new context for a while after it has lost one. */
const RESTART_MS = 1000

function sameCamera(a: Camera, b: Camera): boolean {
  return a.x === b.x && a.y === b.y && a.zoom === b.zoom
}

function sameSheet(a: MapProps, b: MapProps): boolean {
  const sameAudience = !a.scene.known === !b.scene.known
  return sameAudience && a.sheet === b.sheet && a.scene.title === b.scene.title && a.scene.layout === b.scene.layout
}

/** Keeps a scene on a canvas that fills its host, and draws only when something has changed. It takes no input. */
export class LiveMap {
  private readonly art = new Art((hash) => this.props.loadImage(hash))
  private readonly camera: EasedCamera
  private readonly walks = new Walks()
  private readonly observer = new ResizeObserver(() => this.resize())
  private screen?: Screen
  private size: Size = { width: 0, height: 0 }
  private desk = 'transparent'
  private drawnZoom?: number
  private drawnAt = 0
  /** Whether something has changed since the last drawing. */
  private isStale = false
  private animationFrame = 0
  private zoomRest?: ReturnType<typeof setTimeout>
  private idle?: ReturnType<typeof setTimeout>
  private readonly closing = new AbortController()

  /** The host is `aria-busy` until all that is in view has been drawn sharp. */
  constructor(
    private readonly host: HTMLElement,
    private props: MapProps,
    private readonly onProblem: (problem: unknown) => void,
  ) {
    this.camera = new EasedCamera(props.camera)
    host.ariaBusy = 'true'
    this.observer.observe(host)
    this.watchDensity()
    watchTheme(() => this.readDesk(), this.closing.signal)
    void this.start(false)
  }

  show(props: MapProps): void {
    const before = this.props
    const now = performance.now()
    const isMoved = !sameCamera(props.camera, before.camera)
    this.props = props
    if (!sameSheet(props, before)) {
      // Not for one frame may the GM's ground stand in for the players', or one region for another.
      this.screen?.clear()
      this.walks.stop()
      this.drawnZoom = undefined
    }
    const isStill = this.drawnZoom === undefined || prefersReducedMotion()
    if (isStill || (isMoved && followsHand(props.camera))) this.camera.jumpTo(props.camera)
    else if (isMoved) this.camera.easeTo(props.camera, now)
    if (!isStill && props.scene.marks !== before.scene.marks) this.walks.begin(before.scene, props.scene, now)
    const hasNewMarks = props.marks !== before.marks && props.marks.length + before.marks.length > 0
    const isChanged = props.scene !== before.scene || props.look !== before.look || props.sheet !== before.sheet
    if (isMoved || hasNewMarks || isChanged) this.requestFrame()
  }

  close(): void {
    this.closing.abort()
    this.observer.disconnect()
    cancelAnimationFrame(this.animationFrame)
    clearTimeout(this.zoomRest)
    this.stop()
  }

  private async start(isRestart: boolean): Promise<void> {
    if (this.closing.signal.aborted) return
    try {
      const screen = (this.screen = await Screen.create())
      const { canvas } = screen.renderer
      if (this.closing.signal.aborted) return this.stop()
      // Nothing in a context is worth keeping, so a lost one is replaced rather than waited for.
      canvas.addEventListener('webglcontextlost', () => {
        if (this.screen !== screen) return
        this.stop()
        this.host.ariaBusy = 'true'
        void this.start(true)
      })
      this.host.prepend(canvas)
      this.readDesk()
    } catch (problem) {
      this.fail(problem)
      if (isRestart) setTimeout(() => this.start(true), RESTART_MS)
    }
  }

  private stop(): void {
    const { screen } = this
    this.screen = undefined
    clearTimeout(this.idle)
    screen?.destroy()
  }

  private fail(problem: unknown): void {
    this.host.ariaBusy = 'false'
    this.onProblem(problem)
  }

  /** An opaque canvas is quicker to show, so it paints what lies around the paper itself. */
  private readDesk(): void {
    this.desk = getComputedStyle(this.host).backgroundColor
    this.screen?.ground.setBackdrop(this.desk)
    this.requestFrame()
  }

  /** A window may be moved to a screen of another density. */
  private watchDensity(): void {
    const onChange = (): void => {
      this.watchDensity()
      this.resize()
    }
    const { signal } = this.closing
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true, signal })
  }

  /** The browser would show the old picture stretched, so the new one is drawn at once. */
  private resize(): void {
    const { clientWidth, clientHeight } = this.host
    this.size = {
      width: Math.round(clientWidth * devicePixelRatio),
      height: Math.round(clientHeight * devicePixelRatio),
    }
    this.camera.jumpTo(this.props.camera)
    this.draw()
  }

  private requestFrame(): void {
    if (this.closing.signal.aborted) return
    this.host.ariaBusy = 'true'
    clearTimeout(this.idle)
    this.isStale = true
    this.animationFrame ||= requestAnimationFrame(() => this.onAnimationFrame())
  }

  /**
   * Without a graphics card, the browser waits in a frame for all that was drawn in it, and then idles until the next.
   * A zoom or a fast pan redraws everything, so it is drawn in that gap and shown a frame later.
   */
  private onAnimationFrame(): void {
    this.animationFrame = 0
    const isPanning = !!this.screen?.canvas.isOutrun && performance.now() - this.drawnAt < PAN_REST_MS
    const isRedrawing = (!!this.zoomRest || isPanning) && this.drawnZoom !== undefined
    if (!isRedrawing || this.screen?.hasCard) return this.drawIfStale()
    setTimeout(() => this.drawBetweenFrames())
    // The next step may come before this one is drawn, and must not then wait a frame for its turn.
    this.animationFrame = requestAnimationFrame(() => this.onAnimationFrame())
  }

  private drawBetweenFrames(): void {
    if (this.isStale) this.draw()
    else if (this.zoomRest && performance.now() - this.drawnAt > ZOOM_PAUSE_MS) this.screen?.useZoomPause()
  }

  private drawIfStale(): void {
    if (this.isStale) this.draw()
  }

  private viewAt(now: number): ScreenView {
    const camera = this.camera.at(now)
    const { width, height } = this.size
    const { zoom } = camera
    if (this.drawnZoom !== undefined && zoom !== this.drawnZoom) this.awaitZoomRest()
    this.drawnZoom = zoom
    const scale = zoom * devicePixelRatio
    // On whole pixels, the ground is copied with no resampling.
    const x = Math.round(camera.x * scale - width / 2)
    const y = Math.round(camera.y * scale - height / 2)
    // The host's size was rounded.
    const bleed = Math.ceil(devicePixelRatio)
    const pixels = { x, y, width: width + bleed, height: height + bleed }
    return { pixels, scale, zoom, motion: this.zoomRest ? 'zooming' : 'panning' }
  }

  private awaitZoomRest(): void {
    clearTimeout(this.zoomRest)
    this.zoomRest = setTimeout(() => {
      // A slow frame is no rest, if the next step is already waiting.
      if (this.isStale && this.props.camera.zoom !== this.drawnZoom) return this.awaitZoomRest()
      this.zoomRest = undefined
      this.draw()
    }, ZOOM_REST_MS)
  }

  private runWhenIdle(steps: Iterator<void>, delay: number): void {
    clearTimeout(this.idle)
    this.idle = setTimeout(() => steps.next().done || this.runWhenIdle(steps, IDLE_MS.next), delay)
  }

  private draw(): void {
    this.isStale = false
    const { screen, art } = this
    if (!screen || !this.size.width || !this.size.height || screen.renderer.gl.isContextLost()) return
    const now = (this.drawnAt = performance.now())
    const { scene, look, marks } = this.props
    const strides = this.walks.stridesAt(scene, now)
    const namesWithin = scene.known ? null : extentOfScene(scene)
    const misses = art.misses
    try {
      const isSharp = screen.draw(this.viewAt(now), { scene, look, art }, { namesWithin, toolMarks: marks, strides })
      setTimeout(() => this.screen?.workAhead())
      this.onProblem(null)
      const isLoading = art.misses > misses || (!isSharp && art.isLoading)
      const waitsForRest = !!this.zoomRest && !screen.hasCard
      this.host.ariaBusy = String(!isSharp || isLoading)
      if (isLoading) void art.loaded().then(() => this.requestFrame())
      if (this.camera.isMoving(now) || strides || (!isSharp && !isLoading && !waitsForRest)) this.requestFrame()
      else if (isSharp) this.runWhenIdle(screen.prepare(), IDLE_MS.first)
    } catch (problem) {
      this.fail(problem)
    }
  }
}
