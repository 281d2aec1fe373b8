import { describe, expect, test } from 'vitest'
import { coursesOf, pointOn } from '@renderer/map/ground/courses'
import { separation } from '@shared/grid/geometry'
import { LAYOUTS } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'

describe.each(LAYOUTS)('on %s', (layout) => {
  const grid = gridOf(layout)
  const path = (kind, from, to) => ({ name: '', kind, secret: false, tiles: grid.line(from, to) })
  const river = path('river', tileAt(0, 5), tileAt(12, 5))
  const bridges = (courses, road) => courses.reachesOf(road).flatMap((reach) => courses.bridgesOn(reach))

  test('a tributary ends on the river, and widens it only downstream', () => {
    const tributary = path('river', tileAt(6, 0), river.tiles[6])
    const [alone, joined] = [coursesOf([river], grid), coursesOf([river, tributary], grid)]
    const widths = (courses) => courses.reachesOf(river).map((reach) => reach.widths[1])
    expect(widths(alone)).toEqual(widths(alone).toSorted((a, b) => a - b))
    expect(widths(joined).map((width, index) => width > widths(alone)[index])).toEqual(
      river.tiles.map((_, index) => index >= 6),
    )
    const mouth = joined.reachesOf(tributary).at(-1).end
    expect(separation(mouth, pointOn(joined.reachesOf(river)[6], 0.5))).toBeCloseTo(0)
  })

  test('a road has one bridge where it crosses a river, and none where it follows one', () => {
    const [across, along] = [
      path('road', tileAt(4, 1), tileAt(4, 9)),
      { ...river, kind: 'road', tiles: river.tiles.slice(2, 9) },
    ]
    expect(bridges(coursesOf([river, across], grid), across)).toHaveLength(1)
    expect(bridges(coursesOf([river, along], grid), along)).toHaveLength(0)
  })

  test('rivers that feed each other in a ring still have a width', () => {
    const back = path('river', river.tiles[10], river.tiles[2])
    const forth = { ...river, tiles: river.tiles.slice(0, 9) }
    const courses = coursesOf([forth, back], grid)
    for (const { widths } of [forth, back].flatMap((one) => courses.reachesOf(one)))
      expect(widths[1]).toBeGreaterThan(0)
  })
})
