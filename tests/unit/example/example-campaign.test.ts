import { describe, expect, test } from 'vitest'
import { firstRegion, membersOf, placesAt, systemAt, terrainAt } from '@shared/campaign/lookup'
import { PLACE_ICONS } from '@shared/campaign/place-icons'
import { campaign as schema } from '@shared/campaign/schema/campaign'
import { EXAMPLE_TILES as AT, exampleCampaign } from '@shared/example/example-campaign'
import { compassDirection, lineThrough } from '@shared/grid/geometry'
import { gridOf } from '@shared/grid/grid-of'
import { tileNumber } from '@shared/grid/numbering'
import { carriedMaps } from '@shared/knowledge/carried-maps'

const campaign = exampleCampaign()
const region = firstRegion(campaign)
const grid = gridOf(region.layout)
const [party] = Object.values(campaign.parties)
const maps = carriedMaps(campaign, party, region.id)
const mapped = new Set(maps.flatMap((map) => map.tiles))
const trip = lineThrough(grid, [AT.arkett, AT.riverMouth, AT.bluePride])

test('it is a valid campaign, with the party at Arkett', () => {
  expect(schema.parse(campaign)).toEqual(campaign)
  expect(party.position).toEqual({ region: region.id, tile: AT.arkett })
  expect(placesAt(region, AT.arkett)).toMatchObject([{ name: 'Arkett', role: 'outpost' }])
  expect(membersOf(campaign, party).some((member) => member.navigatorsTools)).toBe(true)
})

test.each([
  ['arkett', 'riverMouth', 3, 'north'],
  ['riverMouth', 'bluePride', 10, 'north-east'],
  ['bluePride', 'thirdMarsh', 3, 'east'],
  ['bluePride', 'quicksand', 4, 'east'],
  ['bluePride', 'orangeGlow', 25, 'east'],
  ['thirdMarsh', 'orangeGlow', 22, 'east'],
  ['thirdMarsh', 'wreck', 4, 'south'],
])('from %s to %s is %i tiles %s', (from, to, tiles, direction) => {
  expect([grid.distance(AT[from], AT[to]), compassDirection(grid, AT[from], AT[to])]).toEqual([tiles, direction])
})

test('the trip is mapped all the way, up the river and over open water', () => {
  const river = Object.values(region.paths).find((path) => path.name === 'Arkett River')
  expect(trip.filter((tile) => mapped.has(tile))).toHaveLength(14)
  expect(river.tiles.slice(0, 4).toReversed()).toEqual(trip.slice(0, 4))
  expect(trip.slice(3).every((tile) => terrainAt(campaign, region, tile).boat)).toBe(true)
})

test('the Bearing to the glow crosses the six marsh tiles, and the fourth hides quicksand', () => {
  const line = grid.line(AT.bluePride, AT.orangeGlow).slice(1)
  expect(line.slice(0, 6)).toEqual(AT.marsh)
  expect(AT.marsh.map((tile) => terrainAt(campaign, region, tile).name)).toEqual(Array(6).fill('Marsh'))
  expect(line.every((tile) => terrainAt(campaign, region, tile).foot)).toBe(true)
  expect(placesAt(region, AT.marsh[3])).toMatchObject([{ name: 'Quicksand', secret: true }])
})

test('no mapped tile is nearer the wreck than 4, so the way there is 1 adjacent and 3 unmapped', () => {
  expect(Math.min(...[...mapped].map((tile) => grid.distance(tile, AT.wreck)))).toBe(4)
  expect(mapped.has(AT.thirdMarsh)).toBe(true)
})

test('the pioneers spend 10, 18, 10 and 23', () => {
  const spent = maps
    .filter((map) => map.holder.kind === 'character')
    .map((map) => new Set(map.tiles).size + map.destinations.length + map.bearings.length)
  expect(spent).toEqual([10, 18, 10, 23])
})

test('each rule system has ground of its own, and links lead back', () => {
  expect([AT.forestEdge, AT.elderOak].map((tile) => systemAt(region, tile))).toEqual(['temask', 'grimme'])
  const beyond = [AT.caveMouth, AT.marchesRoad].map((tile) => {
    const { link } = placesAt(region, tile)[0]
    expect(placesAt(campaign.regions[link.region], link.tile)[0].link).toEqual({ region: region.id, tile })
    return campaign.regions[link.region]
  })
  expect(beyond).toMatchObject([{ system: 'underdark' }, { system: 'wilderness', scale: { length: 6, unit: 'mi' } }])
})

describe.each(Object.values(campaign.regions))('$name', (each) => {
  const paths = Object.values(each.paths)
  const isWater = (tile) => terrainAt(campaign, each, tile).boat
  const numbers = (tiles) => tiles.map((tile) => tileNumber(each.numbering, tile))

  test('roads, trails and places can be walked to', () => {
    const ways = paths.filter(({ kind }) => kind !== 'river').flatMap((path) => path.tiles)
    const places = Object.values(each.places).flatMap(({ icon, tile }) => (icon === 'ship' ? [] : [tile]))
    expect(numbers([...ways, ...places].filter((tile) => !terrainAt(campaign, each, tile).foot))).toEqual([])
  })

  test('rivers cross dry land and end in water or another river', () => {
    const rivers = paths.filter(({ kind }) => kind === 'river')
    for (const river of rivers) {
      const mouth = river.tiles.at(-1)
      expect(numbers(river.tiles.slice(1, -1).filter(isWater)), river.name).toEqual([])
      expect(isWater(mouth) || rivers.some((other) => other !== river && other.tiles.includes(mouth)), river.name).toBe(
        true,
      )
    }
  })

  test('icons exist', () => {
    expect(PLACE_ICONS.map(({ id }) => id)).toEqual(
      expect.arrayContaining(Object.values(each.places).map(({ icon }) => icon)),
    )
  })
})
