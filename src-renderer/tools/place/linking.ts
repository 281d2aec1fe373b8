import { create } from 'zustand'
import { edit, useCampaignStore } from '@renderer/state/campaign-store'
import { chooseRegion, getRegion, showTiles, useView } from '@renderer/state/view-store'
import { changePlace } from '@shared/campaign/edits/places'
import type { Id } from '@shared/campaign/schema/basics'
import type { Place } from '@shared/campaign/schema/region'
import type { Tile } from '@shared/grid/tile'
import { choosePlace } from './state'

/** The place whose far end is being picked. Unlike the tool's other work, this crosses between regions. */
export const useLinking = create<{ from: { region: Id; place: Place } | null }>(() => ({ from: null }))

const stop = (): void => useLinking.setState({ from: null })
useView.subscribe((now, before) => now.toolId !== before.toolId && stop())
useCampaignStore.subscribe((now, before) => now.history !== before.history && stop())

export function startLinking(place: Place, toRegion: Id): void {
  useLinking.setState({ from: { region: getRegion().id, place } })
  chooseRegion(toRegion)
}

/** Links the place to the tile, if one was picked, and goes back to it. */
export function endLinking(tile: Tile | null): void {
  const { region, place } = useLinking.getState().from!
  if (tile !== null) {
    const link = { region: getRegion().id, tile }
    edit('Link place', (campaign) => changePlace(campaign, region, place.id, { link }))
  }
  stop()
  showTiles(region, [place.tile])
  choosePlace(place.id)
}
