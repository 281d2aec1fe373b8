import { edit } from '@renderer/state/campaign-store'
import { entry } from '@shared/campaign/lookup'
import type { Party } from '@shared/campaign/schema/party'
import type { Order } from '@shared/campaign/schema/prompt'
import { giveOrder } from '@shared/travel/orders'

/** One undo step. The panel shows the account, and any question that comes of it. */
export function order(party: Party, label: string, what: Order): void {
  edit(label, (campaign) => giveOrder(campaign, party.id, what))
}

export function changeParty(party: Party, label: string, change: (party: Party) => unknown): void {
  edit(label, (campaign) => void change(entry(campaign.parties, party.id)))
}
