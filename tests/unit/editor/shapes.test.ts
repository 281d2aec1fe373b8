import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { contains, tilesIn } from '@shared/grid/bounds'
import { LAYOUTS } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { floodMask, matchingMask } from '@shared/grid/masks'
import { drawnOn, partedRuns, pulledTo } from '@shared/grid/runs'
import { boxTiles, brushed, enclosedTiles } from '@shared/grid/shapes'
import { tileAt } from '@shared/grid/tile'
import { layerOf, tilesOf, valueAt } from '@shared/grid/tile-layer'

// It straddles four chunks.
const bounds = { left: -5, top: 27, columns: 11, rows: 9 }
const all = [...tilesIn(bounds)]
const anyTile = fc.constantFrom(...all)
const sorted = (tiles) => [...tiles].sort((a, b) => a - b)
const anyValues = (max) => fc.array(fc.nat(max), { minLength: all.length, maxLength: all.length })
const layerFrom = (values) => layerOf(all, (tile) => values[all.indexOf(tile)])

describe.each(LAYOUTS)('%s', (layout) => {
  const grid = gridOf(layout)
  const isRun = (run) =>
    run.every((tile, index) => contains(bounds, tile) && (!index || grid.distance(run[index - 1], tile) === 1))

  test('a fill reaches what a walk over shared edges does', () => {
    fc.assert(
      fc.property(anyValues(1), fc.option(anyValues(4)), anyTile, (values, limits, start) => {
        const search = { layer: layerFrom(values), bounds, within: limits && layerFrom(limits) }
        const like = all.filter(
          (tile) =>
            valueAt(search.layer, tile) === valueAt(search.layer, start) && (!limits || valueAt(search.within, tile)),
        )
        const walked = new Set(like.filter((tile) => tile === start))
        for (const tile of walked)
          for (const next of grid.edgeNeighbours(tile)) if (like.includes(next)) walked.add(next)
        expect(sorted(tilesOf(floodMask(grid, search, start)))).toEqual(sorted(walked))
        expect(sorted(tilesOf(matchingMask(search, start)))).toEqual(like)
      }),
      { numRuns: 60 },
    )
  })

  test('a brush is the same on odd and even lines, and leaves no gap', () => {
    const sizes = (tile) => [1, 2, 3].map((size) => brushed(grid, tile, tile, size).length)
    for (const tile of all.slice(0, 13)) expect(sizes(tile)).toEqual(layout === 'square' ? [1, 9, 21] : [1, 7, 19])
    fc.assert(
      fc.property(anyTile, anyTile, (from, to) => void expect(brushed(grid, from, to, 1)).toEqual(grid.line(from, to))),
    )
  })

  test('a path stays a run of neighbours inside the region, however it is drawn and pulled', () => {
    fc.assert(
      fc.property(anyTile, fc.array(anyTile, { minLength: 1 }), fc.nat(), anyTile, (start, points, index, to) => {
        const run = points.reduce((tiles, point) => drawnOn(grid, tiles, point, bounds), [start])
        expect([isRun(run), run[0], run.at(-1)]).toEqual([true, start, points.at(-1)])
        const pulled = pulledTo(grid, run, index % run.length, to, bounds)
        expect([isRun(pulled), pulled[0], pulled.at(-1)]).toEqual([true, start, points.at(-1)])
      }),
      { numRuns: 300 },
    )
  })

  test('drawing back over a path shortens it', () => {
    const run = grid.line(tileAt(0, 28), tileAt(0, 34))
    expect(drawnOn(grid, run, run[3], bounds)).toEqual(run.slice(0, 4))
    expect(drawnOn(grid, run.toReversed(), run[3], bounds)).toEqual(run.slice(3).toReversed())
  })

  test('a border can close on its first tile', () => {
    const corners = [tileAt(-2, 29), tileAt(2, 29), tileAt(2, 33), tileAt(-2, 33), tileAt(-2, 29)]
    const ring = corners.reduce((run, corner) => drawnOn(grid, run, corner, bounds), [corners[0]])
    expect([ring.length > 12, ring.at(-1)]).toEqual([true, ring[0]])
  })

  test('a lasso takes the centres inside it, and nothing outside the region', () => {
    const { x, y } = grid.centre(tileAt(0, 31))
    const ring = (radius) =>
      Array.from({ length: 24 }, (_, i) => ({
        x: x + radius * Math.cos(i * 0.2618),
        y: y + radius * Math.sin(i * 0.2618),
      }))
    expect(enclosedTiles(grid, bounds, ring(1.2))).toEqual(
      sorted([tileAt(0, 31), ...grid.edgeNeighbours(tileAt(0, 31))]),
    )
    expect(enclosedTiles(grid, bounds, ring(40))).toEqual(all)
  })
})

test('a rectangle is cut to the region', () => {
  expect(boxTiles(bounds, tileAt(4, 34), tileAt(90, 90))).toEqual([
    tileAt(4, 34),
    tileAt(5, 34),
    tileAt(4, 35),
    tileAt(5, 35),
  ])
  expect(boxTiles(bounds, tileAt(50, 30), tileAt(60, 33))).toEqual([])
})

test('parting a run loses no step', () => {
  expect(partedRuns([1, 2, 3, 4, 5, 6, 7], (tile) => [2, 3, 4, 6].includes(tile))).toEqual({
    inside: [[2, 3, 4]],
    outside: [
      [1, 2],
      [4, 5, 6, 7],
    ],
  })
})
