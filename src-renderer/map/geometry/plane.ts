import type { Point, Rectangle } from '@shared/grid/grid'

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}

/** 0 at `from`, 1 at `to`. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1)
}

export function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }
}

export function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x)
}

export function moved({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length }
}

export function boxAround({ x, y }: Point, width: number, height: number = width): Rectangle {
  return { x: x - width / 2, y: y - height / 2, width, height }
}

export function inflate({ x, y, width, height }: Rectangle, margin: number): Rectangle {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function scaled({ x, y, width, height }: Rectangle, factor: number): Rectangle {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor }
}

/** The least rectangle of whole numbers that holds it. */
export function roundedOut({ x, y, width, height }: Rectangle): Rectangle {
  const left = Math.floor(x)
  const top = Math.floor(y)
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top }
}

export function cornersOf({ x, y, width, height }: Rectangle): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ]
}

/** Null where they share no area. */
export function intersection(a: Rectangle, b: Rectangle): Rectangle | null {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** The least rectangle that holds both. */
export function union(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.min(a.x, b.x)
  const y = Math.min(a.y, b.y)
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  const height = Math.max(a.y + a.height, b.y + b.height) - y
  return { x, y, width, height }
}

/** What is left of a rectangle around a hole. */
export function without(whole: Rectangle, hole: Rectangle): Rectangle[] {
  const cut = intersection(whole, hole)
  if (!cut) return [whole]
  const right = cut.x + cut.width
  const bottom = cut.y + cut.height
  return [
    { ...whole, height: cut.y - whole.y },
    { ...whole, y: bottom, height: whole.y + whole.height - bottom },
    { ...cut, x: whole.x, width: cut.x - whole.x },
    { ...cut, x: right, width: whole.x + whole.width - right },
  ].filter(({ width, height }) => width > 0 && height > 0)
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
}
