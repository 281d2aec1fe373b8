import type { Campaign } from '@shared/campaign/schema/campaign'
import { FIGURES } from './data'

interface Swimming {
  feetPerRound: number
  /** Of swimming, then of treading water, then of held breath: each round past that needs a saving throw. */
  rounds: number
  feetBeforeSaves: number
  sinkFeet: number
}

/** From a Constitution score, not its bonus, and feet of movement in a round. */
export function swimming(campaign: Campaign, constitution: number, movement: number): Swimming {
  const { swimPace, sinkFeet } = FIGURES.of(campaign)
  const feetPerRound = movement * swimPace
  return { feetPerRound, rounds: constitution, feetBeforeSaves: feetPerRound * constitution, sinkFeet }
}
