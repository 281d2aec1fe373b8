import { plain } from '@shared/campaign/history'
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

/** While the party is Lost this changes nothing that its players can see. */
export function arrive(campaign: Campaign, party: Party, position: Position, remember: boolean = true): void {
  const { travel } = party
  party.position = position
  travel.progress = null
  travel.pause = null
  if (travel.lost) {
    travel.lost.trail.push(position.tile)
    if (indexIn(travel.unmappable, position.region, position.tile) < 0) travel.unmappable.push({ ...position })
    travel.lost.daysHere = 0
    delete travel.lost.heading
  } else if (remember) takeBearings(campaign, party, position)
}
