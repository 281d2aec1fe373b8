import { plain } from '@shared/campaign/history'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import { placesByTile } from '@shared/campaign/tile-index'
import type { Step } from './rule-system'

/** What the GM should know before the party enters a tile. */
export function reasonsToPause(_campaign: Campaign, party: Party, { region, to }: Step): string[] {
  const revealed = party.knowledge[region.id]?.revealed ?? []
  const secrets = (placesByTile(plain(region.places)).get(to) ?? []).filter(
    ({ id, secret }) => secret && !revealed.includes(id),
  )
  const note = region.notes[to]
  return [
    ...secrets.map(({ name }) => `A secret place: ${name || 'unnamed'}.`),
    ...(note?.gm.trim() || note?.player.trim() ? ['A keyed note.'] : []),
  ]
}
