import { entry, takeId } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'
import type { Area } from '../schema/region'

export function addArea(campaign: Campaign, regionId: Id, fields: Partial<Area> & Pick<Area, 'name'>): Id {
  const id = takeId(campaign)
  entry(campaign.regions, regionId).areas[id] = {
    tiles: {},
    tint: '#a8553a',
    system: null,
    secret: false,
    ...fields,
    id,
  }
  return id
}
