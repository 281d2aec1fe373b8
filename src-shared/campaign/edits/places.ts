import { syncOutpostMap } from '@shared/rules/temask/maps/outpost'
import { entry, takeId } from '../lookup'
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
