import { expect, test } from 'vitest'
import { simplified } from '@renderer/map/geometry/simplified'

const ZIGZAG = Array.from({ length: 101 }, (_, x) => ({ x, y: (x % 2) * 0.29 }))

test('a row of hex corners is one straight line from afar, and whole from near', () => {
  expect(simplified(ZIGZAG, 0.5).map(({ x }) => x)).toEqual([0, 50, 100])
  expect(simplified(ZIGZAG, 2)).toBe(ZIGZAG)
})

test('the outline of one tile still has some length from afar', () => {
  const ring = [0, 1, 2, 3, 4, 5, 0].map((corner) => ({ x: Math.cos(corner) / 2, y: Math.sin(corner) / 2 }))
  const [start, middle] = simplified(ring, 0.05)
  expect(Math.hypot(start.x - middle.x, start.y - middle.y)).toBeGreaterThan(0.9)
})
