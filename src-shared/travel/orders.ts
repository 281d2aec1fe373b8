import { createDraft } from 'immer'
import { plain } from '@shared/campaign/history'
import { entry } from '@shared/campaign/lookup'
import type { Id } from '@shared/campaign/schema/basics'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Answer, Order, Suspension } from '@shared/campaign/schema/prompt'
import { UserError } from '@shared/user-error'
import { MINUTES_PER_DAY } from './clock'
import { entriesBetween } from './journal'
import { Journey } from './journey'
import { takeTurn } from './march'
import { nextStep } from './next-step'
import { checkAnswer, Questions, Unanswered } from './questions'

/** One order ends after this long, however slow the going. */
const MAX_ORDER_MINUTES = 366 * MINUTES_PER_DAY

type Replay = Pick<Suspension, 'dice' | 'answers'>

interface Played {
  turns: number
  waiting: Suspension | null
}

/** Plays until the order ends, a question has no answer, or the turns run out. The replay is for the first turn. */
function play(campaign: Campaign, partyId: Id, order: Order, replay: Replay | null, maxTurns: number): Played {
  const party = entry(campaign.parties, partyId)
  const journey = new Journey(campaign, party, order)
  const deadline = party.minutes + MAX_ORDER_MINUTES
  let turns = 0
  for (; turns < maxTurns && !journey.halted && party.minutes < deadline; turns++) {
    const again = turns ? null : replay
    if (again) campaign.dice = [...again.dice]
    journey.questions = new Questions(campaign, party.travel.tableDice ? 'nothing' : 'dice', again?.answers)
    const start = { order: journey.order, dice: [...campaign.dice] }
    const firstId = campaign.nextId
    try {
      takeTurn(journey)
    } catch (stop) {
      if (!(stop instanceof Unanswered)) throw stop
      const told = entriesBetween(party, firstId, campaign.nextId).filter(({ kind }) => kind !== 'move')
      const waiting = { ...start, prompt: stop.prompt, answers: stop.answers, story: told.map(({ text }) => text) }
      // The prompt may hold parts of the rehearsal's draft.
      return { turns, waiting: JSON.parse(JSON.stringify(waiting)) as Suspension }
    }
  }
  journey.tellWalk()
  return { turns, waiting: null }
}

/** A rehearsal on a copy finds the turn that needs an answer, so that only whole turns are played on the campaign. */
function carryOut(campaign: Campaign, party: Party, order: Order, replay: Replay | null): void {
  const from = (replay && party.travel.account?.from) ?? campaign.nextId
  party.travel.waiting = null
  const copy = createDraft(plain(campaign)) as Campaign
  const { turns, waiting } = play(copy, party.id, order, replay, Infinity)
  const dice = [...copy.dice]
  play(campaign, party.id, order, replay, turns)
  campaign.dice = dice
  party.travel.waiting = waiting
  party.travel.account = { from, to: campaign.nextId - 1 }
}

/** Why the party cannot carry out the order, if it cannot. */
export function orderRefusal(campaign: Campaign, party: Party, order: Order): string | undefined {
  if (!party.position || !campaign.regions[party.position.region]) return `${party.name} is not on the map yet.`
  if (party.travel.waiting) return `Answer first: ${party.travel.waiting.prompt.title}.`
  if (order.kind === 'rest' || order.kind === 'act' || nextStep(campaign, party)) return undefined
  if (party.travel.lost) return 'A Lost party can follow no route. Choose a direction.'
  return party.plan ? 'The route does not start where the party is. Plan it again.' : 'Plan a route first.'
}

/** Afterwards `travel.account` tells what happened, and `travel.waiting` holds any question for the GM. */
export function giveOrder(campaign: Campaign, partyId: Id, order: Order): void {
  const party = entry(campaign.parties, partyId)
  const refusal = orderRefusal(campaign, party, order)
  if (refusal) throw new UserError(refusal)
  carryOut(campaign, party, order, null)
}

/** Answers `travel.waiting` and goes on with its order. */
export function answerPrompt(campaign: Campaign, partyId: Id, answer: Answer): void {
  const party = entry(campaign.parties, partyId)
  const waiting = plain(party.travel.waiting)
  if (!waiting) throw new UserError('Nothing is waiting for an answer.')
  checkAnswer(waiting.prompt, answer)
  const given = { title: waiting.prompt.title, answer, dice: [...campaign.dice] }
  carryOut(campaign, party, waiting.order, { dice: waiting.dice, answers: [...waiting.answers, given] })
}
