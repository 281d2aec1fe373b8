import { membersOf } from '@shared/campaign/lookup'
import { kmPerTile } from '@shared/campaign/scale'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Region } from '@shared/campaign/schema/region'
import type { Mode } from '@shared/campaign/schema/route'

/** The speed that covers the campaign's `kmPerDay`. */
export const USUAL_SPEED = 30

/** Walkers keep to their slowest member. */
export function speedOf(campaign: Campaign, party: Party, mode: Mode): number {
  if (mode !== 'foot') return mode === 'boat' ? campaign.settings.boatSpeed : campaign.settings.flyingSpeed
  const speeds = membersOf(campaign, party).map((member) => member.speed)
  return speeds.length ? Math.min(...speeds) : USUAL_SPEED
}

/** Minutes of travel to enter one tile of this cost. */
export function stepMinutes({ settings }: Campaign, region: Region, speed: number, cost: number): number {
  const kmPerHour = ((settings.kmPerDay / settings.hoursPerDay) * speed) / USUAL_SPEED
  return (60 * kmPerTile(region.scale) * cost) / kmPerHour
}
