import { UserError } from '@shared/user-error'
import { defaultTerrains } from '../default-terrains'
import { plain } from '../history'
import { entry } from '../lookup'
import type { Campaign } from '../schema/campaign'
import { MAX_TERRAIN_ID, type Terrain } from '../schema/terrain'

/** Lower ids are kept for the terrains that come with the app. */
const FIRST_OWN_ID = 100

export function addTerrain(campaign: Campaign, fields: Omit<Terrain, 'id'>): number {
  const id = Math.max(FIRST_OWN_ID, Number(Object.keys(campaign.terrains).at(-1) ?? 0) + 1)
  if (id > MAX_TERRAIN_ID) throw new UserError('The campaign has as many terrains as it can hold.')
  campaign.terrains[id] = { ...fields, id }
  return id
}

export function copyTerrain(campaign: Campaign, likeId: number, fields: Partial<Terrain>): number {
  const like = plain(entry(campaign.terrains, likeId))
  return addTerrain(campaign, { ...like, images: [...like.images], retired: false, ...fields })
}

export function changeTerrain(campaign: Campaign, id: number, fields: Partial<Omit<Terrain, 'id'>>): void {
  if (fields.name?.trim() === '') throw new UserError('A terrain needs a name.')
  const inUse = Object.values(campaign.terrains).filter(({ retired }) => !retired)
  if (fields.retired && inUse.length === 1) throw new UserError('The palette needs one terrain at least.')
  Object.assign(entry(campaign.terrains, id), fields)
}

export function resetTerrain(campaign: Campaign, id: number): void {
  campaign.terrains[id] = entry(defaultTerrains(), id)
}
