import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addPath } from '@shared/campaign/edits/paths'
import { addPlace } from '@shared/campaign/edits/places'
import { resizeRegion } from '@shared/campaign/edits/reshape-region'
import { paintTiles } from '@shared/campaign/edits/terrain'
import { tilesIn } from '@shared/grid/bounds'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'
import { changeKnowledge } from '@shared/knowledge/reveal'
import { see } from '@shared/knowledge/seeing'
import { blank } from '../support'

test('revealing a whole region by chunks records what seeing each tile would, and forgetting leaves nothing', () => {
  const margin = fc.integer({ min: 0, max: 50 })
  fc.assert(
    fc.property(fc.record({ north: margin, south: margin, west: margin, east: margin }), (margins) => {
      const { campaign, region, party } = blank({ columns: 9, rows: 9 })
      const [who, twin] = [{ party: party.id, region: region.id }, structuredClone(party)]
      const tiles = gridOf(region.layout).line(tileAt(0, 0), tileAt(8, 5))
      resizeRegion(campaign, region.id, margins)
      paintTiles(campaign, region.id, tiles, 6)
      addPath(campaign, region.id, { kind: 'road', tiles })
      for (const secret of [true, false]) addPlace(campaign, region.id, { tile: tileAt(3, 7), secret })
      changeKnowledge(campaign, who, 'reveal', 'all')
      see(twin, region, [...tilesIn(region.bounds)])
      expect(party.knowledge).toEqual(twin.knowledge)
      changeKnowledge(campaign, who, 'forget', 'all')
      expect(party.knowledge[region.id]).toMatchObject({ seenPlaces: [], seenPaths: [] })
      expect(party.knowledge[region.id].seen).toEqual({})
    }),
    { numRuns: 10 },
  )
})
