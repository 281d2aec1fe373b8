import { expect, test } from 'vitest'
import { writeNote } from '@shared/campaign/edits/notes'
import { addPlace } from '@shared/campaign/edits/places'
import { paintTiles } from '@shared/campaign/edits/terrain'
import { regionFacts, tileFacts } from '@shared/campaign/facts'
import { tileAt } from '@shared/grid/tile'
import { blank } from '../support'

test.each([
  ['odd-columns-down', 0, -1, 'odd-columns-down'],
  ['odd-columns-down', -1, 0, 'even-columns-down'],
  ['even-columns-down', 3, 0, 'odd-columns-down'],
  ['odd-rows-right', 1, 2, 'odd-rows-right'],
  ['odd-rows-right', 0, -3, 'even-rows-right'],
  ['even-rows-right', 0, 1, 'odd-rows-right'],
  ['square', 1, 1, null],
])('%s starting at %i,%i is %s from its own top left', (layout, left, top, shifted) => {
  const { region } = blank({ layout })
  Object.assign(region.bounds, { left, top })
  expect(regionFacts(region).shifted).toBe(shifted)
})

test('a tile is counted from the top left of a region that has grown', () => {
  const { campaign, region } = blank()
  Object.assign(region.bounds, { left: -2, top: -1 })
  const tile = tileAt(1, 1)
  paintTiles(campaign, region.id, [tile], 17)
  addPlace(campaign, region.id, { tile, name: 'Quicksand' })
  writeNote(campaign, region.id, tile, { gm: 'Deep', player: 'Wet' })
  const places = ['Quicksand']
  expect(tileFacts(campaign, 3, 2)).toEqual({ terrain: 'Marsh', category: 'wetland', places, note: 'Deep\n\nWet' })
  expect(tileFacts(campaign, 0, 0)).toEqual({ terrain: null, category: null, places: [], note: null })
  expect(() => tileFacts(campaign, 40, 0)).toThrow('runs from 0,0 to 39,29')
})
