import { entry, takeId } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'
import type { Label } from '../schema/region'

export function addLabel(campaign: Campaign, regionId: Id, fields: Partial<Label> & Pick<Label, 'text' | 'at'>): Id {
  const id = takeId(campaign)
  entry(campaign.regions, regionId).labels[id] = { size: 0.6, rotation: 0, tone: 'land', secret: false, ...fields, id }
  return id
}

export function changeLabel(campaign: Campaign, regionId: Id, id: Id, fields: Partial<Omit<Label, 'id'>>): void {
  Object.assign(entry(entry(campaign.regions, regionId).labels, id), fields)
}

export function deleteLabel(campaign: Campaign, regionId: Id, id: Id): void {
  delete entry(campaign.regions, regionId).labels[id]
}
