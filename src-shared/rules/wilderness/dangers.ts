import { terrainAt } from '@shared/campaign/lookup'
import type { Id } from '@shared/campaign/schema/basics'
import { counted } from '@shared/text'
import { addFatigue, clearFatigue } from '@shared/travel/fatigue'
import type { Journey } from '@shared/travel/journey'
import { headcount } from '@shared/travel/supplies'
import { travellersOf } from '@shared/travel/travellers'
import { FIGURES } from './data'
import { weatherOf } from './pace'
import { DANGERS, missingFor, PRECAUTION_NAMES, type DangerId } from './precautions'
import { feed, water, type Watered } from './provisions'
import { hurtAll, save, wisest } from './saves'

/** Fatigue that the day has earned, by source, for a character or for all. */
type Earned = [source: string, character: Id | null][]

const WASTING = 'Anyone brought below half hit points by it loses a point of a random ability each day.'

function missing({ campaign, party }: Journey, danger: DangerId): string[] {
  return missingFor(campaign, party, danger)
}

function exposed(danger: DangerId, lacks: string[]): string {
  return `${DANGERS[danger].name}, for want of ${lacks.join(', ')}.`
}

function cliffs(journey: Journey): Earned {
  const lacks = missing(journey, 'cliffs')
  if (!journey.party.travel.wilderness.today?.climbed || !lacks.length) return []
  hurtAll(journey, exposed('cliffs', lacks), FIGURES.of(journey.campaign).cliffDamage, (who) =>
    save(journey, who, 'dexterity', 'save on the cliffs'),
  )
  return []
}

function gettingLost(journey: Journey): Earned {
  const lacks = missing(journey, 'lost')
  if (!journey.today.moved || !lacks.length) return []
  journey.tally.lost = true
  journey.note(`${exposed('lost', lacks)} Finding the way again brought fatigue.`)
  return [[DANGERS.lost.name, null]]
}

function cold(journey: Journey, hungry: number): Earned {
  if (weatherOf(journey.party) !== 'cold') return []
  const lacks = [...missing(journey, 'cold'), ...(hungry ? ['double rations'] : [])]
  const onlyFire = lacks.length === 1 && lacks[0] === PRECAUTION_NAMES.fireKit
  if (!lacks.length || (onlyFire && save(journey, wisest(journey), 'wisdom', 'try at lighting a fire'))) return []
  hurtAll(journey, `${exposed('cold', lacks)} It brought fatigue.`, FIGURES.of(journey.campaign).coldDamage)
  return [[DANGERS.cold.name, null]]
}

function heat(journey: Journey, watered: Watered): Earned {
  const weather = weatherOf(journey.party)
  if (weather !== 'dry-heat' && weather !== 'humid-heat') return []
  const lacks = [...missing(journey, weather), ...(watered === 'enough' ? [] : ['an extra water ration'])]
  if (!lacks.length) return []
  hurtAll(journey, `${exposed(weather, lacks)} It brought fatigue.`, FIGURES.of(journey.campaign).heatDamage)
  return [[DANGERS[weather].name, null]]
}

function hunger(journey: Journey, hungry: number): Earned {
  const state = journey.party.travel.wilderness
  state.hungryDays = hungry ? state.hungryDays + 1 : 0
  if (!hungry) return []
  const { hungerDays, hungerDamage } = FIGURES.of(journey.campaign)
  const text = `Hunger brought fatigue, after ${counted(state.hungryDays, 'day')} without enough food.`
  if (state.hungryDays % Math.round(hungerDays)) journey.note(text)
  else hurtAll(journey, `${text} ${WASTING}`, hungerDamage)
  return [['Hunger', null]]
}

function thirst(journey: Journey, watered: Watered): Earned {
  if (watered === 'enough' || watered === 'short-of-extra') return []
  if (watered === 'short') journey.note('Too little water brought fatigue.')
  else hurtAll(journey, `A day with no water brought fatigue. ${WASTING}`, FIGURES.of(journey.campaign).thirstDamage)
  return [[DANGERS.thirst.name, null]]
}

function vermin(journey: Journey): Earned {
  const { campaign, party, region, tile } = journey
  const { verminTerrain } = campaign.settings
  const category = terrainAt(campaign, region, tile)?.category
  const infested = verminTerrain === 'everywhere' || verminTerrain.split(' and ').some((name) => name === category)
  const lacks = missing(journey, 'vermin')
  if (!infested || !lacks.length) return []
  const spoiled = Math.min(party.supplies.rations, headcount(campaign, party) * FIGURES.of(campaign).verminDays)
  party.supplies.rations -= spoiled
  journey.note(`${exposed('vermin', lacks)} They spoiled ${counted(spoiled, 'ration')}.`)
  return travellersOf(campaign, party)
    .filter((who) => !save(journey, who, 'constitution', 'save against stings and fatigue'))
    .map(({ id }) => [DANGERS.vermin.name, id || null])
}

/** It does not stack, and one night's care undoes it. */
function wear(journey: Journey): void {
  const state = journey.party.travel.wilderness
  const lacks = missing(journey, 'wear')
  if (state.worn === lacks.length > 0) return
  state.worn = !state.worn
  const penalty = FIGURES.of(journey.campaign).wearPenalty
  journey.note(
    state.worn
      ? `${exposed('wear', lacks)} Armour gives −${penalty} AC and weapons −${penalty} to hit.`
      : 'Armour and weapons were put back in order.',
  )
}

/** A supplied night clears the fatigue of earlier days; what today has earned weighs on tomorrow. */
export function endDay(journey: Journey): void {
  const { party } = journey
  const hungry = feed(journey)
  const watered = water(journey)
  const earned = [
    ...cliffs(journey),
    ...gettingLost(journey),
    ...cold(journey, hungry),
    ...heat(journey, watered),
    ...hunger(journey, hungry),
    ...thirst(journey, watered),
    ...vermin(journey),
  ]
  wear(journey)
  if (!hungry && watered === 'enough' && party.travel.fatigue.length) {
    clearFatigue(party)
    if (!earned.length) journey.note('A fed and watered night cleared all fatigue.')
  }
  for (const [source, character] of earned) {
    const already = party.travel.fatigue.some((line) => line.source === source && line.character === character)
    if (!already) addFatigue(party, source, character)
  }
  party.travel.wilderness.today = null
}
