// A canvas that is larger than its window can be slid, so that most frames of a pan draw nothing.
import type { Point, Rectangle } from '@shared/grid/grid'

function leadBefore(step: number, margin: number): number {
  if (!step) return margin / 2
  return step < 0 ? margin : 0
}

/** A view made `margin` wider and higher, on the sides that a step leads to. */
export function withLead(view: Rectangle, step: Point, margin: number): Rectangle {
  return {
    x: view.x - leadBefore(step.x, margin),
    y: view.y - leadBefore(step.y, margin),
    width: view.width + margin,
    height: view.height + margin,
  }
}

function stepsWithin(roomBefore: number, roomAfter: number, step: number): number {
  if (!step) return Infinity
  return Math.floor((step < 0 ? roomBefore : roomAfter) / Math.abs(step))
}

/** Where a view that keeps taking one step first leaves what is drawn. */
export function firstViewOutside(drawn: Rectangle, view: Rectangle, step: Point): Rectangle {
  const across = stepsWithin(view.x - drawn.x, drawn.x + drawn.width - view.x - view.width, step.x)
  const down = stepsWithin(view.y - drawn.y, drawn.y + drawn.height - view.y - view.height, step.y)
  const steps = Math.min(across, down) + 1
  return { ...view, x: view.x + steps * step.x, y: view.y + steps * step.y }
}
