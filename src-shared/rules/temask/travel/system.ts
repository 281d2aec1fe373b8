import { terrainAt } from '@shared/campaign/lookup'
import type { RuleSystem } from '@shared/travel/rule-system'
import { eat } from '@shared/travel/supplies'

export const temask: RuleSystem = {
  name: 'Temask',
  dailyDistance(campaign, _party, { region, to }) {
    const [km, cost] = [campaign.settings.kmPerDay, terrainAt(campaign, region, to)?.cost ?? 1]
    return { value: km / cost, working: `${km} km ÷ ${cost} terrain cost` }
  },
  dusk: (journey) => void eat(journey, { outlander: true }),
}
