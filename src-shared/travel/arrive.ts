import { plain } from '@shared/campaign/history'
import { entry, systemAt } from '@shared/campaign/lookup'
import type { Id, Position } from '@shared/campaign/schema/basics'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Tile } from '@shared/grid/tile'
import { seeAround } from '@shared/knowledge/seeing'

function indexIn(list: Position[], region: Id, tile: Tile): number {
  return plain(list).findIndex((each) => each.region === region && each.tile === tile)
}

/** The party knows that it stands here: it looks around, and may map the tile later. */
export function takeBearings(campaign: Campaign, party: Party, { region, tile }: Position): void {
  seeAround(campaign, party, region, [tile])
  party.visits[region] ??= {}
  party.visits[region][tile] = (party.visits[region][tile] ?? 0) + 1
  party.travel.trip.push({ region, tile })
  const crossed = indexIn(party.travel.unmappable, region, tile)
  if (crossed >= 0) party.travel.unmappable.splice(crossed, 1)
}

/** The party can place the tunnels that it crossed while off its maps, so its players now see them. */
export function backOnTheMaps(campaign: Campaign, party: Party): void {
  const offMaps = plain(party.travel.underdark.offMaps)
  party.travel.underdark.offMaps = null
  if (offMaps?.trail.length) seeAround(campaign, party, offMaps.lastKnown.region, offMaps.trail)
}

function trackOffTheMaps(campaign: Campaign, party: Party, { region, tile }: Position, remember: boolean): void {
  const { offMaps } = party.travel.underdark
  if (!offMaps) return
  const below = region === offMaps.lastKnown.region && systemAt(entry(campaign.regions, region), tile) === 'underdark'
  if (!below) backOnTheMaps(campaign, party)
  else if (remember) offMaps.trail.push(tile)
}

/** While the party is Lost or off its maps this changes nothing that its players can see. */
export function arrive(campaign: Campaign, party: Party, position: Position, remember: boolean = true): void {
  const { travel } = party
  party.position = position
  travel.progress = null
  travel.pause = null
  trackOffTheMaps(campaign, party, position, remember)
  if (travel.lost) {
    travel.lost.trail.push(position.tile)
    if (indexIn(travel.unmappable, position.region, position.tile) < 0) travel.unmappable.push({ ...position })
    travel.lost.daysHere = 0
    delete travel.lost.heading
  } else if (remember) takeBearings(campaign, party, position)
}
