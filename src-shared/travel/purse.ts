import type { Party } from '@shared/campaign/schema/party'

/** To the copper piece, so that tenths do not drift. */
export function addGold({ supplies }: Party, gold: number): void {
  supplies.gold = Math.max(0, Math.round((supplies.gold + gold) * 100) / 100)
}
