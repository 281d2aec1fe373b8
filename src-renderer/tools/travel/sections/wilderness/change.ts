import type { Party } from '@shared/campaign/schema/party'
import type { WildernessState } from '@shared/campaign/schema/systems/wilderness'
import { changeParty } from '../../order'

export function change(party: Party, label: string, fields: Partial<WildernessState>): void {
  changeParty(party, label, (own) => Object.assign(own.travel.wilderness, fields))
}
