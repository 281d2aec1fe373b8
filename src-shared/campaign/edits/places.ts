import { syncOutpostMap } from '@shared/rules/temask/maps/outpost'
import { UserError } from '@shared/user-error'
import { plain } from '../history'
import { entry, placesAt, takeId } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'
import type { Place } from '../schema/region'

type PlaceFields = Partial<Omit<Place, 'id'>>

export function addPlace(campaign: Campaign, regionId: Id, fields: PlaceFields & Pick<Place, 'tile'>): Id {
  const id = takeId(campaign)
  entry(campaign.regions, regionId).places[id] = {
    name: '',
    icon: 'marker',
    role: 'plain',
    secret: false,
    link: null,
    ...fields,
    id,
  }
  syncOutpostMap(campaign, regionId, id)
  return id
}

export function changePlace(campaign: Campaign, regionId: Id, id: Id, fields: PlaceFields): void {
  Object.assign(entry(entry(campaign.regions, regionId).places, id), fields)
  syncOutpostMap(campaign, regionId, id)
}

export function deletePlace(campaign: Campaign, regionId: Id, id: Id): void {
  delete entry(campaign.regions, regionId).places[id]
  syncOutpostMap(campaign, regionId, id)
}

/** Links the far end of a linked place back to it: an unlinked place there, or else a new one like it. */
export function addWayBack(campaign: Campaign, regionId: Id, id: Id): void {
  const { name, icon, secret, tile, link: far } = entry(entry(campaign.regions, regionId).places, id)
  if (!far) throw new UserError('That place leads nowhere yet.')
  const link = { region: regionId, tile }
  const there = placesAt(plain(entry(campaign.regions, far.region)), far.tile).find((place) => !place.link)
  if (there) changePlace(campaign, far.region, there.id, { link })
  else addPlace(campaign, far.region, { name, icon, secret, tile: far.tile, link })
}
