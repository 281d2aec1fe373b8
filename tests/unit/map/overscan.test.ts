import { expect, test } from 'vitest'
import { firstViewOutside, withLead } from '@renderer/map/screen/overscan'

const VIEW = { x: 100, y: 200, width: 800, height: 600 }

test('the lead lies the way that a pan goes, and on both sides of an axis that it keeps', () => {
  expect(withLead(VIEW, { x: 5, y: -5 }, 96)).toEqual({ x: 100, y: 104, width: 896, height: 696 })
  expect(withLead(VIEW, { x: -5, y: 0 }, 96)).toEqual({ x: 4, y: 152, width: 896, height: 696 })
})

test('a pan leaves the canvas by whichever edge it reaches first', () => {
  const step = { x: 24, y: -40 }
  expect(firstViewOutside(withLead(VIEW, step, 96), VIEW, step)).toEqual({ ...VIEW, x: 172, y: 80 })
  expect(firstViewOutside(VIEW, VIEW, { x: 0, y: 3 })).toEqual({ ...VIEW, y: 203 })
})
