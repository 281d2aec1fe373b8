import { expect, test } from 'vitest'
import { edit, openCampaign, undo } from '@renderer/state/campaign-store'
import { useView } from '@renderer/state/view-store'
import { resizeRegion } from '@shared/campaign/edits/reshape-region'
import { tileAt } from '@shared/grid/tile'
import { blank } from '../support'

test('undoing growth lets go of the open tile and the selected ones that are gone', () => {
  const { campaign, region } = blank({ columns: 4, rows: 4 })
  openCampaign(campaign)
  edit('Grow', (draft) => resizeRegion(draft, region.id, { north: 0, south: 0, west: 0, east: 2 }))
  useView.setState({ focus: tileAt(5, 0), selection: [tileAt(3, 0), tileAt(4, 0)] })
  undo()
  expect(useView.getState()).toMatchObject({ focus: null, selection: [tileAt(3, 0)] })
})
