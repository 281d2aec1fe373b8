import { entry } from '@shared/campaign/lookup'
import type { Ruling, RulingSet } from '@shared/campaign/rulings'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { PlayerMap } from '@shared/campaign/schema/player-map'
import type { SupplyId } from '@shared/campaign/schema/supplies'
import { SUPPLY_IDS } from '@shared/campaign/supply-kinds'
import type { Feature, RuleSystem } from './rule-system'
import { Rulebook } from './rulebook'

type Regions = Pick<Campaign, 'regions' | 'variants'>

/** Those of the campaign's regions and areas, in the rulebook's order. */
function systemsInUse(rulebook: Rulebook, campaign: Regions): RuleSystem[] {
  const grounds = Object.values(campaign.regions).flatMap((region) => [region, ...Object.values(region.areas)])
  return rulebook.systemsIn(campaign).filter(({ id }) => grounds.some(({ system }) => system === id))
}

/** It has only the rulings and roll tables that the campaign can meet. */
export function rulebookInUse(rulebook: Rulebook, campaign: Regions): Rulebook {
  return new Rulebook(systemsInUse(rulebook, campaign))
}

/** A party may walk into any of the campaign's systems, so one that uses it is enough. */
export function isInUse(rulebook: Rulebook, campaign: Regions, feature: Feature | SupplyId): boolean {
  return systemsInUse(rulebook, campaign).some(({ uses = [], supplies = [] }) =>
    [...uses, ...supplies].includes(feature),
  )
}

/** Null where the rules of the map's region have no Map Bonus. No other rules count, as players may not know of them. */
export function bonusInUse(
  rulebook: Rulebook,
  campaign: Regions,
  { region, bonus }: Pick<PlayerMap, 'region' | 'bonus'>,
): number | null {
  const { uses = [] } = rulebook.system(entry(campaign.regions, region).system, campaign)
  return uses.includes('mapMaking') ? bonus : null
}

/** Rules with a day's budget of their own read none of these. */
const COMMON_PACE_RULINGS = ['kmPerDay', 'hoursPerDay', 'boatSpeed', 'flyingSpeed']

export function rulingsInUse(rulebook: Rulebook, campaign: Regions, { list }: RulingSet): Ruling[] {
  return isInUse(rulebook, campaign, 'commonPace') ? list : list.filter(({ key }) => !COMMON_PACE_RULINGS.includes(key))
}

export function suppliesInUse(rulebook: Rulebook, campaign: Regions): SupplyId[] {
  const used = ['gold', ...systemsInUse(rulebook, campaign).flatMap(({ supplies = [] }) => supplies)]
  return SUPPLY_IDS.filter((id) => used.includes(id))
}
