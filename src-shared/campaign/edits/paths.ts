import { entry, takeId } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'
import type { Path } from '../schema/region'

export function addPath(campaign: Campaign, regionId: Id, fields: Partial<Path> & Pick<Path, 'kind' | 'tiles'>): Id {
  const id = takeId(campaign)
  entry(campaign.regions, regionId).paths[id] = { name: '', secret: false, unfordable: false, ...fields, id }
  return id
}
