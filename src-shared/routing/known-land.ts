import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Region } from '@shared/campaign/schema/region'
import { knownGround } from '@shared/knowledge/known-ground'
import { trueLand, type Land } from './land'
import { pathIndexOf } from './path-index'

/** The ground as the party believes it to be. What it does not know, it takes for open ground. */
export function knownLand(campaign: Campaign, party: Party, region: Region): Land {
  const { terrain, paths, places } = knownGround(campaign, party, region.id)
  return {
    ...trueLand(campaign, region),
    terrain,
    paths: pathIndexOf(paths.map(({ id, kind, tiles }) => ({ kind, tiles, unfordable: region.paths[id]?.unfordable }))),
    bridges: new Set(places.filter(({ icon }) => icon === 'bridge').map(({ tile }) => tile)),
  }
}
