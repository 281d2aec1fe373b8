import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defaultTerrainId } from '@shared/campaign/default-terrains'
import { addPath } from '@shared/campaign/edits/paths'
import { addPlayerMap } from '@shared/campaign/edits/player-maps'
import { paintTiles } from '@shared/campaign/edits/terrain'
import { travelGrid } from '@shared/campaign/lookup'
import { contains } from '@shared/grid/bounds'
import { lineThrough } from '@shared/grid/geometry'
import { LAYOUTS } from '@shared/grid/grid'
import { tileAt } from '@shared/grid/tile'
import { stepMode, trueLand } from '@shared/routing/land'
import { chartOf, classifySteps } from '@shared/rules/temask/navigation/chart'
import { RouteFinder } from '@shared/rules/temask/navigation/route-finder'
import { dangerOf } from '@shared/rules/temask/navigation/route-kinds'
import { tallyOf } from '@shared/rules/temask/navigation/tally'
import { blank } from '../support'

const [COLUMNS, ROWS] = [9, 7]
const tile = fc.tuple(fc.nat(COLUMNS - 1), fc.nat(ROWS - 1)).map(([column, row]) => tileAt(column, row))
const bends = (most) => fc.array(tile, { minLength: 2, maxLength: most })
const worlds = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  diagonals: fc.boolean(),
  means: fc.constantFrom('foot', 'foot', 'foot', 'boat', 'mixed', 'flying'),
  lake: fc.array(tile, { maxLength: 20, size: 'max' }),
  maps: fc.array(
    fc.record({ bends: bends(4), bonus: fc.nat(6), bearing: fc.option(fc.tuple(tile, tile), { freq: 2 }) }),
    { maxLength: 4 },
  ),
  paths: fc.array(fc.record({ bends: bends(4), kind: fc.constantFrom('road', 'river'), unfordable: fc.boolean() }), {
    maxLength: 3,
  }),
  from: tile,
  to: tile,
  detour: fc.constantFrom(1.2, 1.5, 3),
  conditions: fc.record({
    modifier: fc.integer({ min: -2, max: 14 }),
    edge: fc.constantFrom('normal', 'advantage'),
    speed: fc.constant(30),
    lostOnMappedRoutes: fc.boolean(),
  }),
})

function build({ layout, diagonals, means, lake, maps, paths }) {
  const { campaign, region, party } = blank({ layout, columns: COLUMNS, rows: ROWS })
  campaign.settings.squareDiagonals = diagonals
  const grid = travelGrid(campaign, region)
  paintTiles(campaign, region.id, lake, defaultTerrainId('lake'))
  for (const { bends, ...path } of paths) addPath(campaign, region.id, { ...path, tiles: lineThrough(grid, bends) })
  for (const { bends, bonus, bearing } of maps) {
    const bearings = bearing ? [{ from: bearing[0], to: bearing[1], name: '' }] : []
    addPlayerMap(campaign, {
      name: '',
      region: region.id,
      holder: { kind: 'party', party: party.id },
      tiles: lineThrough(grid, bends),
      bonus,
      bearings,
    })
  }
  const [land, chart] = [trueLand(campaign, region), chartOf(campaign, party, region)]
  return { grid, land, chart, finder: new RouteFinder(land, chart, means) }
}

const byRating = (a, b) => a.map((value, index) => (value === b[index] ? 0 : value - b[index])).find(Boolean) ?? 0

/** Tries every walk, passing over only those that reach a tile later with the very same standing as another. */
function exhaustive({ grid, land, chart }, { means, from, to, detour, conditions }) {
  const ratings = []
  const met = new Set()
  let walks = [{ at: from, steps: [] }]
  for (
    let length = 1;
    walks.length && length <= (ratings.length ? ratings[0][2] * detour + 1e-9 : COLUMNS * ROWS);
    length++
  ) {
    walks = walks.flatMap(({ at, steps: before }) =>
      grid.neighbours(at).flatMap((next) => {
        if (!contains(land.bounds, next) || !stepMode(land, means, at, next, next === to)) return []
        const steps = [...before, ...classifySteps(chart, { tiles: [at, next], alongBearings: false })]
        const tally = tallyOf(steps)
        const standing = [
          next,
          tally.mapped > 0,
          tally.unmapped > 0 || tally.leastBonus,
          3 * tally.unmapped + tally.adjacent + tally.bearing,
        ].join()
        if (met.has(standing) || (length > 1 && before.some(({ left }) => left === next))) return []
        met.add(standing)
        steps.at(-1).left = at
        if (next !== to) return [{ at: next, steps }]
        ratings.push([...dangerOf(tally, conditions), length])
        return []
      }),
    )
  }
  return ratings.length
    ? {
        safest: ratings.toSorted(byRating)[0],
        shortest: ratings.filter((rating) => rating[2] === ratings[0][2]).sort(byRating)[0],
      }
    : null
}

test('the safest and the shortest route are those of an exhaustive search', () => {
  let detours = 0
  fc.assert(
    fc.property(worlds, (world) => {
      fc.pre(world.from !== world.to)
      const built = build(world)
      const found = built.finder.find([world.from, world.to], world.conditions, world.detour)
      const expected = exhaustive(built, world)
      if (!expected) return void expect(found).toEqual({ unreachable: world.to })
      for (const choice of ['safest', 'shortest']) {
        const tiles = found[choice]
        expect([tiles[0], tiles.at(-1)]).toEqual([world.from, world.to])
        const legal = (next, index) =>
          built.grid.distance(tiles[index], next) === 1 &&
          stepMode(built.land, world.means, tiles[index], next, next === world.to)
        expect(tiles.slice(1).every(legal)).toBe(true)
        const tally = tallyOf(classifySteps(built.chart, { tiles, alongBearings: false }))
        expect([...dangerOf(tally, world.conditions), tiles.length - 1]).toEqual(expected[choice])
      }
      if (found.safest.length > found.shortest.length) detours++
    }),
    { numRuns: 300 },
  )
  expect(detours).toBeGreaterThan(20)
})

test('the risk of each tile is that of the safest route to it', () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const { finder, chart } = build(world)
      for (const [target, risk] of finder.risks(world.from, 5, world.conditions, world.detour)) {
        if (world.means === 'boat' && !stepMode(finder.land, 'boat', target, target)) continue
        const { safest } = finder.find([world.from, target], world.conditions, world.detour)
        expect(risk).toBe(
          dangerOf(tallyOf(classifySteps(chart, { tiles: safest, alongBearings: false })), world.conditions)[0],
        )
      }
    }),
    { numRuns: 25 },
  )
})
