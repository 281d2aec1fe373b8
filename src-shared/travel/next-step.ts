import { systemAt } from '@shared/campaign/lookup'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { RuleSystemId } from '@shared/campaign/schema/region'
import type { Leg } from '@shared/campaign/schema/route'
import type { Step } from './rule-system'

/** What is left of the leg under way. A plan that starts somewhere else is no use. */
export function currentLeg({ plan, position, travel }: Party): Leg | null {
  const leg = plan?.legs[0]
  return leg && !travel.lost && plan.region === position?.region && leg.tiles[0] === position.tile ? leg : null
}

export function nextStep(campaign: Campaign, party: Party): Step | null {
  const region = party.position && campaign.regions[party.position.region]
  const leg = currentLeg(party)
  const to = party.travel.lost ? party.travel.lost.heading : leg?.tiles[1]
  if (!region || to === undefined) return null
  return { region, from: party.position!.tile, to, mode: leg?.modes[0] ?? party.travel.lost!.mode }
}

/** The system that steers the party now: Temask's while it is Lost, else that of the tile it will enter or stands on. */
export function localSystem(campaign: Campaign, party: Party): RuleSystemId {
  const region = party.position && campaign.regions[party.position.region]
  if (!region || party.travel.lost) return 'temask'
  return systemAt(region, nextStep(campaign, party)?.to ?? party.position!.tile)
}
