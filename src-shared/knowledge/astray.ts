import type { Position } from '@shared/campaign/schema/basics'
import type { Party } from '@shared/campaign/schema/party'

interface Astray {
  name: 'Lost' | 'Off the maps'
  lastKnown: Position
  since: number
}

/** Null while the party knows where it is. Otherwise its true position is a secret, under whichever rules it strayed. */
export function astray({ travel }: Party): Astray | null {
  const state = travel.lost ?? travel.underdark.offMaps
  return state && { name: travel.lost ? 'Lost' : 'Off the maps', lastKnown: state.lastKnown, since: state.since }
}
