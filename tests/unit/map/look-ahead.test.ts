import { expect, test } from 'vitest'
import { nearestFirst, reachAhead, startOf } from '@renderer/map/screen/look-ahead'

const VIEW = { x: 10, y: 10, width: 800, height: 600 }

test('a pan reaches ahead only the way that it goes, a band at a time', () => {
  const rightEdges = [10, 30, 45, 55].map((x) => {
    const reach = reachAhead({ ...VIEW, x }, { x: 5, y: 0 })
    expect(reach).toMatchObject({ x, y: 10, height: 600 })
    return reach.x + reach.width
  })
  expect(rightEdges).toEqual([896, 896, 896, 960])
  expect(reachAhead(VIEW, { x: 0, y: -5 })).toEqual({ x: 10, y: -64, width: 800, height: 674 })
})

test('what a pan will uncover first is painted first', () => {
  const [far, near] = [
    { x: 900, y: 0, width: 64, height: 600 },
    { x: 0, y: -64, width: 800, height: 64 },
  ]
  expect(nearestFirst([far, near], VIEW)).toEqual([near, far])
})

test('a band is cut across its length to fit a budget, and no sliver is left', () => {
  const band = { x: 0, y: 0, width: 64, height: 640 }
  expect(startOf(band, 64 * 300)).toEqual({ ...band, height: 304 })
  expect(startOf(band, 64 * 600)).toEqual(band)
})
