import { shallowEqual } from 'fast-equals'
import { Matrix, type Container, type WebGLRenderer } from 'pixi.js'
import { encloses } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import { intersection, roundedOut, scaled, union } from '../geometry/plane'
import { renderWithin, startDrawing } from '../gpu/renderer'
import type { Pan } from '../viewport/viewport'
import type { GroundCache } from './ground-cache'
import { firstViewOutside, withLead } from './overscan'

/** In pixels. */
const OVERSCAN = 96
/** In a pan so fast that the whole overscan lasts for fewer steps, sliding would only make frames uneven. */
const LEAST_STEPS = 3
/** Of the overscan, the best first. */
const LEAD_SHARES = [1, 0.75, 0.5, 0.25]

/** Pixels are counted from the world's origin. */
interface Placing {
  view: Rectangle
  /** The view, and what lies ahead of it in a pan. Its corner is the canvas's. */
  drawn: Rectangle
  scale: number
  /** In a pan, how far the view had moved. */
  step?: Point
}

export interface Coverage {
  /** In world units: what the canvas is to show. */
  world: Rectangle
  /** Whether it shows that already, apart from edits. */
  isKept: boolean
  pan?: Pan
}

function strideOf(step: Point): number {
  return Math.max(Math.abs(step.x), Math.abs(step.y))
}

function isAlike(a: Placing, b: Pick<Placing, 'view' | 'scale'>): boolean {
  return a.scale === b.scale && a.view.width === b.view.width && a.view.height === b.view.height
}

/**
 * Places a screen's canvas in its window. Without a graphics card, showing each pixel once takes most of a frame.
 * So there a pan slides the canvas for as long as it can, and an edit draws only over what it changed.
 */
export class SlidingCanvas {
  private readonly overscan: number
  private last?: Placing

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly ground: GroundCache,
    private readonly hasCard: boolean,
  ) {
    this.overscan = hasCard ? 0 : OVERSCAN
  }

  /** Whether the last step of a pan was too long for the canvas to slide. */
  get isOutrun(): boolean {
    return !!this.last?.step && this.isTooFast(this.last.step)
  }

  /** Whether less than the whole overscan is in use. */
  get isShort(): boolean {
    return !!this.last && this.last.drawn.width < this.last.view.width + this.overscan
  }

  /** `view` is in whole pixels. */
  moveTo(view: Rectangle, scale: number): Coverage {
    const { last } = this
    const before = last && isAlike(last, { view, scale }) && intersection(view, last.view) ? last : undefined
    if (!before) return this.cover({ view, drawn: view, scale })
    const step = { x: view.x - before.view.x, y: view.y - before.view.y }
    if (!step.x && !step.y) return this.cover({ view, drawn: before.drawn, scale })
    const drawn = encloses(before.drawn, view) ? before.drawn : this.paintedAhead(view, step, scale)
    return this.cover({ view, drawn, scale, step })
  }

  /** Between frames: if the next step of a pan would leave the canvas, moves it on around the same view. */
  moveAhead(): Coverage | undefined {
    if (!this.last?.step) return undefined
    const { view, drawn, scale, step } = this.last
    const stepped = { ...view, x: view.x + step.x, y: view.y + step.y }
    if (encloses(drawn, stepped)) return undefined
    const ahead = this.paintedAhead(view, step, scale)
    return encloses(ahead, stepped) ? this.cover({ ...this.last, drawn: ahead }) : undefined
  }

  /** For a view at rest: gives it room on every side, so that a pan starts by sliding. */
  centre(): Coverage | undefined {
    if (!this.last) return undefined
    const { view, scale } = this.last
    const drawn = withLead(view, { x: 0, y: 0 }, this.overscan)
    if (shallowEqual(drawn, this.last.drawn) || !this.ground.holds(drawn, scale)) return undefined
    return this.cover({ view, drawn, scale })
  }

  /** What must be drawn again for some changes, all in the canvas's pixels. Null if nothing. */
  damageFrom(changes: readonly Rectangle[], whole: Rectangle): Rectangle | null {
    const parts = changes.flatMap((change) => intersection(roundedOut(change), whole) ?? [])
    if (!parts.length) return null
    return this.hasCard ? whole : parts.reduce(union)
  }

  /** Upside down, which is how a browser without a graphics card reads it: turning it over would cost 3 ms. */
  draw(container: Container, part: Rectangle): void {
    const { renderer } = this
    const transform = new Matrix(1, 0, 0, -1, 0, renderer.height)
    renderWithin(renderer, part, { container, transform, clear: false })
    startDrawing(renderer)
  }

  private isTooFast(step: Point): boolean {
    return LEAST_STEPS * strideOf(step) > this.overscan
  }

  private cover(placing: Placing): Coverage {
    const { view, drawn, scale, step } = placing
    const isKept = !!this.last && isAlike(this.last, placing) && shallowEqual(drawn, this.last.drawn)
    this.last = placing
    this.place(placing)
    const coverage = { world: scaled(drawn, 1 / scale), isKept }
    if (!step) return coverage
    const outside = firstViewOutside(drawn, view, step)
    // The canvas moves on a step before that, if there is time between the frames.
    const inside = { ...outside, x: outside.x - step.x, y: outside.y - step.y }
    const next = withLead(union(inside, outside), step, this.overscan)
    return { ...coverage, pan: { step, next: scaled(next, 1 / scale) } }
  }

  /** The view with as much lead as has been painted: to paint more now would hold up the frame. */
  private paintedAhead(view: Rectangle, step: Point, scale: number): Rectangle {
    if (this.isTooFast(step)) return view
    const margins = LEAD_SHARES.map((share) => share * this.overscan).filter((margin) => margin >= strideOf(step))
    const leads = margins.map((margin) => withLead(view, step, margin))
    return leads.find((pixels) => this.ground.holds(pixels, scale)) ?? view
  }

  private place({ view, drawn }: Placing): void {
    const width = view.width + this.overscan
    const height = view.height + this.overscan
    this.renderer.resize(width, height)
    const left = (drawn.x - view.x) / devicePixelRatio
    const bottom = (drawn.y - view.y + height) / devicePixelRatio
    Object.assign(this.renderer.canvas.style, {
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
      transform: `matrix(1, 0, 0, -1, ${left}, ${bottom})`,
    })
  }
}
