import type { Id } from '@shared/campaign/schema/basics'
import type { Character } from '@shared/campaign/schema/character'
import { capitalised, signed } from '@shared/text'
import { sum, term } from '@shared/travel/explained'
import { fatigueSources } from '@shared/travel/fatigue'
import type { Journey } from '@shared/travel/journey'
import { rollDice } from '@shared/travel/tables/dice-expression'
import { FIGURES } from './data'

/** A character, or a whole party that has none. */
export interface Traveller {
  id: Id | null
  name: string
  abilities?: Character['abilities']
}

type Ability = keyof Character['abilities']

export function travellers({ members }: Journey): Traveller[] {
  return members.length ? members : [{ id: null, name: 'The party' }]
}

export function bestAt(journey: Journey, ability: Ability): Traveller {
  const bonusOf = ({ abilities }: Traveller): number => abilities?.[ability] ?? 0
  return travellers(journey).reduce((best, one) => (bonusOf(one) > bonusOf(best) ? one : best))
}

/** A table that rolls its own dice may play another edition's saves, so the GM can just say how it went. */
export function save(journey: Journey, who: Traveller, ability: Ability, what: string, gear: number = 0): boolean {
  const { campaign, party } = journey
  const { saveTarget, fatiguePenalty } = FIGURES.of(campaign)
  const title = `${who.name}’s ${what}`
  const modifier = sum(
    term(who.abilities?.[ability] ?? 0, capitalised(ability)),
    term(gear, 'gear'),
    term(-fatiguePenalty * fatigueSources(party, who.id).length, 'fatigue'),
  )
  const verdict = party.travel.tableDice
    ? journey.choose({
        title,
        detail: `d20 ${signed(modifier.value)} against ${saveTarget}: ${modifier.working}`,
        options: [
          { id: 'passed', label: 'Passed' },
          { id: 'failed', label: 'Failed' },
          { id: 'roll', label: 'Roll it' },
        ],
        fallback: 'roll',
      })
    : 'roll'
  if (verdict === 'roll') return journey.check({ title, modifier, dc: saveTarget }).passed
  journey.note(`${title}: ${verdict} at the table.`, [], 'roll')
  return verdict === 'passed'
}

/** The app keeps no hit points, so each traveller's damage is rolled and written down. */
export function hurtAll(journey: Journey, cause: string, dice: string, halved: (who: Traveller) => boolean = () => false): void {
  const wounds = travellers(journey).map((who) => {
    const half = halved(who)
    const { value, working } = rollDice(journey.campaign, dice)
    const damage = Math.max(0, half ? Math.floor(value / 2) : value)
    return { text: `${who.name} ${damage}`, working: `${who.name}: ${working}${half ? ', halved' : ''}` }
  })
  journey.note(
    `${cause} Damage: ${wounds.map(({ text }) => text).join(', ')}.`,
    wounds.map(({ working }) => working),
  )
}
