import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Tile } from '@shared/grid/tile'
import { stepCost } from '@shared/routing/land'
import { rounded } from '@shared/text'
import type { Roll } from '@shared/travel/check'
import type { Explained } from '@shared/travel/explained'
import type { Journey } from '@shared/travel/journey'
import type { RuleSystem, Step } from '@shared/travel/rule-system'
import { eat } from '@shared/travel/supplies'
import { forage } from '../../grimme/foraging'
import { foundCamp } from '../lost/camp'
import { endDayLost } from '../lost/days'
import { recogniseByRuling, tryToRecognise } from '../lost/recognise'
import { stray } from '../lost/stray'
import { countMove, wander } from '../lost/wander'
import { speedOf, USUAL_SPEED } from '../navigation/pace'
import { heldTest, testLeg } from './leg-test'

function distanceAt(
  campaign: Campaign,
  { region, mode, to }: Step,
  speed: number,
  why: string = '',
): Explained<number> {
  const cost = stepCost({ terrain: region.terrain, terrains: campaign.terrains }, mode, to)
  const value = (campaign.settings.kmPerDay * speed) / USUAL_SPEED / cost
  const ground = cost === 1 ? '' : ` ÷ ${cost} terrain cost`
  return { value, working: `${rounded(value)} km a day at speed ${rounded(speed)}${why}${ground}` }
}

function distanceToday(campaign: Campaign, party: Party, step: Step): Explained<number> {
  const speed = speedOf(campaign, party, step.mode)
  if (party.travel.lost) return distanceAt(campaign, step, speed / 2, ` (half of ${speed}, Lost)`)
  const slowed = party.travel.temask.test?.speedLost ?? 0
  return distanceAt(campaign, step, speed - slowed, slowed ? ` (${speed} − ${slowed} for the failed test)` : '')
}

function navigate(journey: Journey): void {
  const { campaign, party } = journey
  if (party.travel.lost) return
  const test = heldTest(party) ?? testLeg(journey)
  if (test.outcome === 'lost') stray(journey, test)
  if (test.outcome !== 'stalled') return
  journey.note('The party casts about for a day and gets nowhere. It needs a new test.', [
    `${test.roll!.total} against DC ${test.roll!.dc} takes ${test.speedLost} from its speed, and none is left`,
  ])
  party.travel.temask.test = null
  journey.delay(campaign.settings.hoursPerDay * 60)
  journey.stopForTheDay()
}

export const temask: RuleSystem = {
  name: 'Temask',
  dailyDistance: (campaign, party, step) => distanceAt(campaign, step, speedOf(campaign, party, step.mode)),
  distanceToday,
  beforeStep: navigate,
  afterStep(journey) {
    countMove(journey)
    tryToRecognise(journey)
  },
  dusk(journey) {
    // Temask has no foraging of its own.
    if (journey.party.travel.lost?.forages) forage(journey)
    eat(journey, { outlander: true })
  },
  afterDusk(journey) {
    if (journey.today.moved) return
    endDayLost(journey)
    tryToRecognise(journey)
  },
  actions: {
    navigate: (journey, roll) => void testLeg(journey, roll as Roll),
    wander: (journey, to) => wander(journey, to as Tile),
    recognise: recogniseByRuling,
    camp: (journey, name) => foundCamp(journey, name as string),
  },
}
