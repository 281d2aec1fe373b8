import type { Party } from '@shared/campaign/schema/party'
import type { Order } from '@shared/campaign/schema/prompt'
import { giveOrder } from '@shared/travel/orders'
import { edit } from '@renderer/state/campaign-store'

/** One undo step. The panel shows the account, and any question that comes of it. */
export function order(party: Party, label: string, what: Order): void {
  edit(label, (campaign) => giveOrder(campaign, party.id, what))
}
