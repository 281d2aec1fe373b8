// Chooses what to paint next, so that a pan costs about the same in every frame and takes few passes.
import type { Point, Rectangle } from '@shared/grid/grid'
import { CELL_SIDE } from './cell-ring'

/** In pixels. */
const LEAST_LEAD = 48
const BAND = 64

function lengthened(start: number, length: number, step: number): [start: number, length: number] {
  const from = step < 0 ? Math.floor((start - LEAST_LEAD) / BAND) * BAND : start
  const to = step > 0 ? Math.ceil((start + length + LEAST_LEAD) / BAND) * BAND : start + length
  return [from, to - from]
}

/** The view and what lies just ahead of it. It grows a band at a time, as thin strips are dear to paint. */
export function reachAhead(view: Rectangle, step: Point): Rectangle {
  const [x, width] = lengthened(view.x, view.width, step.x)
  const [y, height] = lengthened(view.y, view.height, step.y)
  return { x, y, width, height }
}

export function nearestFirst(parts: readonly Rectangle[], view: Rectangle): Rectangle[] {
  const gapOf = ({ x, y, width, height }: Rectangle): number =>
    Math.max(x - view.x - view.width, view.x - x - width, y - view.y - view.height, view.y - y - height)
  return parts.toSorted((a, b) => gapOf(a) - gapOf(b))
}

/** About `area` pixels of a part, in whole cells, cut across its longer side. A small remainder goes with them. */
export function startOf(part: Rectangle, area: number): Rectangle {
  if (part.width * part.height <= 1.25 * area) return part
  const lengthAlong = (breadth: number): number => Math.ceil(area / breadth / CELL_SIDE) * CELL_SIDE
  return part.width > part.height
    ? { ...part, width: lengthAlong(part.height) }
    : { ...part, height: lengthAlong(part.width) }
}
