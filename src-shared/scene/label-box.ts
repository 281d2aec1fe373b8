import type { Point } from '@shared/grid/grid'
import type { SceneLabel } from './scene'

/** In sizes of the type. Near enough to take hold of a label by, with no font at hand. */
const LETTER_WIDTH = { land: 0.66, water: 0.52 }
const HALF_HEIGHT = 0.7

function halfWidth({ text, size, tone }: SceneLabel): number {
  return size * (0.4 + (text.length * LETTER_WIDTH[tone]) / 2)
}

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

function inWorld({ at, rotation }: SceneLabel, offset: Point): Point {
  const { x, y } = turned(offset, rotation)
  return { x: at.x + x, y: at.y + y }
}

export function labelCorners(label: SceneLabel): Point[] {
  const [x, y] = [halfWidth(label), label.size * HALF_HEIGHT]
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ].map((corner) => inWorld(label, corner))
}

export function labelCovers(label: SceneLabel, point: Point): boolean {
  const { x, y } = turned({ x: point.x - label.at.x, y: point.y - label.at.y }, -label.rotation)
  return Math.abs(x) <= halfWidth(label) && Math.abs(y) <= label.size * HALF_HEIGHT
}

/** The middle of its right edge, by which it is turned and sized. */
export function labelGrip(label: SceneLabel): Point {
  return inWorld(label, { x: halfWidth(label), y: 0 })
}

/** The size and rotation that put its grip on a point. */
export function grippedAt(label: SceneLabel, point: Point): Pick<SceneLabel, 'size' | 'rotation'> {
  const [x, y] = [point.x - label.at.x, point.y - label.at.y]
  return {
    size: (label.size * Math.hypot(x, y)) / halfWidth(label),
    rotation: Math.round((Math.atan2(y, x) * 180) / Math.PI),
  }
}
