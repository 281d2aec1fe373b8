import { terrainAt } from '@shared/campaign/lookup'
import { rounded } from '@shared/text'
import { clearFatigue } from '@shared/travel/fatigue'
import type { Journey } from '@shared/travel/journey'
import type { RuleSystem } from '@shared/travel/rule-system'
import { eat } from '@shared/travel/supplies'
import { abilityModifier } from '@shared/travel/travellers'
import { speedOf, USUAL_SPEED } from '../temask/navigation/pace'
import { FIGURES } from './data'
import { forage } from './foraging'
import { HAZARD_FATIGUE, sufferMishap } from './mishaps'
import { candidatesFor } from './roles'

function navigate(journey: Journey): void {
  const { campaign, party } = journey
  const navigator = candidatesFor(campaign, party, 'navigator')[0]!
  const { passed } = journey.check({
    title: `Navigation (${navigator.name})`,
    modifier: abilityModifier(navigator, 'intelligence'),
    dc: FIGURES.of(campaign).navigationDc,
  })
  if (!passed) sufferMishap(journey)
}

export const grimme: RuleSystem = {
  name: 'Grimme Forest',
  dailyDistance(campaign, party, { region, to, mode }) {
    const speed = speedOf(campaign, party, mode)
    const cost = mode === 'foot' ? (terrainAt(campaign, region, to)?.cost ?? 1) : 1
    const km = (campaign.settings.kmPerDay * speed) / USUAL_SPEED
    return {
      value: km / cost,
      working: `${rounded(km)} km a day at speed ${speed}${cost === 1 ? '' : ` ÷ ${cost} terrain cost`}`,
    }
  },
  dawn(journey) {
    if (journey.moving) navigate(journey)
  },
  midday(journey) {
    const twice = journey.campaign.settings.grimmeNavigationChecks > 1
    if (twice && journey.moving && journey.today.moved && journey.party.travel.delay <= 0) navigate(journey)
  },
  dusk(journey) {
    const { campaign, party } = journey
    const foragers = candidatesFor(campaign, party, 'forager').slice(0, campaign.settings.grimmeForagingChecks)
    for (const forager of foragers) forage(journey, forager)
    const recovers = !eat(journey) && journey.order.kind === 'rest' && !journey.today.moved
    if (recovers && party.travel.fatigue.some(({ source }) => source === HAZARD_FATIGUE)) {
      clearFatigue(party, ({ source }) => source === HAZARD_FATIGUE)
      journey.note('A day of rest and food lifts the fatigue of the spirits’ hazard.')
    }
  },
}
