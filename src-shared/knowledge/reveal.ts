import { entry } from '@shared/campaign/lookup'
import type { Id } from '@shared/campaign/schema/basics'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { contains } from '@shared/grid/bounds'
import { boundsMask } from '@shared/grid/masks'
import type { Tile } from '@shared/grid/tile'
import { layerOf, setMasked, valueAt } from '@shared/grid/tile-layer'
import { plain } from '@shared/campaign/history'
import { knownGround } from './known-ground'
import { knowledgeOf, seeMasked, unsee } from './seeing'

/** Whose knowledge, and of where. */
export interface Knower {
  party: Id
  region: Id
}

type RevealAction = 'reveal' | 'reveal-terrain' | 'hide' | 'unhide' | 'forget'

/** A revealed tile counts as seen, so it does nothing for navigation. Hiding covers what is known and destroys none of it. */
export function changeKnowledge(
  campaign: Campaign,
  who: Knower,
  action: RevealAction,
  tiles: readonly Tile[] | 'all',
): void {
  const [party, region] = [entry(campaign.parties, who.party), entry(campaign.regions, who.region)]
  const bounds = plain(region.bounds)
  const mask = tiles === 'all' ? boundsMask(bounds) : layerOf(tiles.filter((tile) => contains(bounds, tile)))
  if (action === 'forget') return unsee(party, region, mask)
  setMasked(knowledgeOf(party, region.id).hidden, mask, Number(action === 'hide'))
  if (action === 'reveal' || action === 'reveal-terrain') seeMasked(party, region, mask, action === 'reveal')
}

/** An empty name ends the rumour. */
export function setRumour(campaign: Campaign, who: Knower, tile: Tile, name: string): void {
  const { rumours } = knowledgeOf(entry(campaign.parties, who.party), who.region)
  if (name.trim()) rumours[tile] = name.trim()
  else delete rumours[tile]
}

/** On ground that the party does not know, the place is a rumour until it gets there. */
export function revealPlace(campaign: Campaign, who: Knower, placeId: Id, revealed: boolean): void {
  const party = entry(campaign.parties, who.party)
  const { tile, name } = entry(entry(campaign.regions, who.region).places, placeId)
  const knowledge = knowledgeOf(party, who.region)
  knowledge.revealed = [...knowledge.revealed.filter((id) => id !== placeId), ...(revealed ? [placeId] : [])]
  const rumour = name || 'Something'
  if (!revealed && knowledge.rumours[tile] === rumour) delete knowledge.rumours[tile]
  if (!revealed || party.travel.network !== null) return
  if (!valueAt(knownGround(plain(campaign), plain(party), who.region).state, tile)) knowledge.rumours[tile] = rumour
}
