import { terrainAt } from '@shared/campaign/lookup'
import type { Journey } from '@shared/travel/journey'
import type { RuleSystem } from '@shared/travel/rule-system'
import { localTable } from '@shared/travel/tables/local-table'
import { rollOn } from '@shared/travel/tables/on-the-road'
import { WEATHER, type Weather } from '@shared/travel/tables/table'
import { endDay } from './dangers'
import { chanceUpon, dailyEncounter, encounter, search } from './encounters'
import { dailyDistance, distanceToday } from './pace'
import { hunt } from './provisions'

function morningWeather(journey: Journey): Weather {
  const { campaign, party } = journey
  const chosen = party.travel.wilderness.weather
  if (chosen) {
    journey.note(`Weather: ${WEATHER[chosen].toLowerCase()}, set by the GM.`)
    return chosen
  }
  const { text, effect, working } = rollOn(journey, localTable(campaign, party, 'weather')!)
  const weather = (effect ?? 'mild') as Weather
  journey.note(`Weather: ${text} (${WEATHER[weather].toLowerCase()}).`, working)
  return weather
}

function dawn(journey: Journey): void {
  const state = journey.party.travel.wilderness
  state.today = { weather: morningWeather(journey), hunt: null, climbed: false }
  state.today.hunt = hunt(journey)
}

function noteCliffs({ campaign, party, step }: Journey): void {
  const { today } = party.travel.wilderness
  const category = step?.mode === 'foot' && terrainAt(campaign, step.region, step.to)?.category
  if (today && (category === 'mountains' || category === 'highland')) today.climbed = true
}

export const wilderness: RuleSystem = {
  name: 'Wilderness',
  dailyDistance,
  distanceToday,
  dawn,
  midday: dailyEncounter,
  beforeStep: noteCliffs,
  afterStep: chanceUpon,
  dusk: endDay,
  actions: { search, encounter },
}
