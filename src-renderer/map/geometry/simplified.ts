import simplify from 'simplify-js'
import type { Point } from '@shared/grid/grid'
import { first, itemAt, last } from '@shared/item-at'
import { memoizePair } from '@shared/memoize'

/** How far a line may stray, in pixels. */
const TOLERANCE = 0.4
/** In world units. Any less would keep every corner of a hex. */
const LEAST_USEFUL = 0.25

const withinTolerance = memoizePair((line: Point[], tolerance: number): Point[] => {
  const fewer = simplify(line, tolerance, true)
  // A ring that is smaller than the tolerance must still show, as a dot.
  return fewer.length > 2 ? fewer : [first(line), itemAt(line, line.length >> 1), last(line)]
})

/** A line in world units, without the corners that are too small to see at a scale. Triangles are dear in software. */
export function simplified(line: Point[], scale: number): Point[] {
  // A power of two, so that a zoom reuses the result.
  const tolerance = 2 ** Math.floor(Math.log2(TOLERANCE / scale))
  return tolerance < LEAST_USEFUL ? line : withinTolerance(line, tolerance)
}
