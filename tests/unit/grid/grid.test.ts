import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compassDirection, disc, extentOf, separation, translated } from '@shared/grid/geometry'
import { LAYOUTS } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { tileNumber } from '@shared/grid/numbering'
import { tileAt } from '@shared/grid/tile'
import { layerOf, setTiles, tilesOf, valueAt } from '@shared/grid/tile-layer'

const coordinate = fc.integer({ min: -70, max: 70 })
const anyTile = fc.tuple(coordinate, coordinate).map(([column, row]) => tileAt(column, row))
const grids = [...LAYOUTS.map((layout) => [layout, gridOf(layout)]), ['four-way squares', gridOf('square', false)]]

describe.each(grids)('%s', (_, grid) => {
  test('a tile is found at its own centre', () => {
    fc.assert(fc.property(anyTile, (tile) => grid.tileAt(grid.centre(tile)) === tile))
  })

  test('a line is a shortest run of neighbours', () => {
    fc.assert(
      fc.property(anyTile, anyTile, (from, to) => {
        const line = grid.line(from, to)
        expect([line[0], line.at(-1), line.length]).toEqual([from, to, grid.distance(from, to) + 1])
        expect(line.slice(1).every((tile, index) => grid.neighbours(line[index]).includes(tile))).toBe(true)
      }),
    )
  })

  test('each edge lies halfway to its neighbour', () => {
    const tile = tileAt(-3, 5)
    const { x, y } = grid.centre(tile)
    grid.edgeNeighbours(tile).forEach((neighbour, index) => {
      const [a, b] = [grid.corners[index], grid.corners[(index + 1) % grid.corners.length]]
      expect(separation({ x: x + a.x + b.x, y: y + a.y + b.y }, grid.centre(neighbour))).toBeCloseTo(0)
    })
  })

  test('a moved shape keeps its form', () => {
    fc.assert(
      fc.property(anyTile, anyTile, (from, to) => {
        expect(
          disc(grid, from, 2)
            .map((tile) => translated(grid, tile, from, to))
            .toSorted((a, b) => a - b),
        ).toEqual(disc(grid, to, 2))
      }),
    )
  })
})

test('the named lines are the shifted ones', () => {
  const [even, odd] = [tileAt(0, 0), tileAt(1, 0)]
  expect(gridOf('odd-columns-down').centre(odd).y).toBe(0.5)
  expect(gridOf('even-columns-down').centre(odd).y).toBe(-0.5)
  expect(gridOf('odd-rows-right').centre(tileAt(0, 1)).x).toBe(0.5)
  expect(gridOf('even-rows-right').centre(tileAt(0, 1)).x).toBe(-0.5)
  expect(compassDirection(gridOf('odd-columns-down'), even, odd)).toBe('south-east')
  expect(extentOf(gridOf('odd-columns-down'), { left: 0, top: 0, columns: 3, rows: 2 }).height).toBeCloseTo(2.5)
})

test('a layer never writes a chunk that it shares, and drops empty ones', () => {
  fc.assert(
    fc.property(fc.uniqueArray(anyTile), (tiles) => {
      const before = layerOf(tiles, 7)
      const after = { ...before }
      setTiles(after, tiles, 0)
      expect(after).toEqual({})
      expect(new Set(tilesOf(before))).toEqual(new Set(tiles))
      expect(tiles.every((tile) => valueAt(before, tile) === 7)).toBe(true)
    }),
  )
})

test.each([
  ['0101', 2, 3, '0304'],
  ['0101', 100, 0, '101.01'],
  ['0101', -3, 0, '-02.01'],
  ['01.01', 2, 3, '03.04'],
  ['1,1', 2, 3, '3,4'],
  ['A1', 26, 3, 'AA4'],
])('scheme %s numbers %i,%i as %s', (scheme, column, row, number) => {
  expect(tileNumber({ scheme, firstColumn: 1, firstRow: 1 }, tileAt(column, row))).toBe(number)
})
