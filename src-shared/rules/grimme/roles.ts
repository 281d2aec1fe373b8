import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import { abilityModifier, rankedBy, travellersOf, type Traveller } from '@shared/travel/travellers'

export const ROLE_ABILITIES = { navigator: 'intelligence', forager: 'wisdom', speaker: 'charisma' } as const
export type Role = keyof typeof ROLE_ABILITIES

export function chosenFor({ navigator, travel }: Party, role: Role): number | null {
  return role === 'navigator' ? navigator : travel.grimme[role]
}

/** The GM's choice first, then the rest from the best down. */
export function candidatesFor(campaign: Campaign, party: Party, role: Role): Traveller[] {
  return rankedBy(
    travellersOf(campaign, party),
    (who) => abilityModifier(who, ROLE_ABILITIES[role]),
    chosenFor(party, role),
  )
}

export function chooseFor(party: Party, role: Role, id: number | null): void {
  if (role === 'navigator') party.navigator = id
  else party.travel.grimme[role] = id
}
