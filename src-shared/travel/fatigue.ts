import type { Id } from '@shared/campaign/schema/basics'
import type { Party } from '@shared/campaign/schema/party'
import type { Fatigue } from '@shared/campaign/schema/travel'

/** One more level from a source, for a character or for the whole party. */
export function addFatigue(party: Party, source: string, character: Id | null = null): void {
  const old = party.travel.fatigue.find((line) => line.source === source && line.character === character)
  if (old) old.levels++
  else party.travel.fatigue.push({ source, character, levels: 1 })
}

export function clearFatigue(party: Party, cleared: (line: Fatigue) => boolean = () => true): void {
  if (party.travel.fatigue.some(cleared)) party.travel.fatigue = party.travel.fatigue.filter((line) => !cleared(line))
}

/** The different sources that tire a character, the whole party's included. */
export function fatigueSources(party: Party, character: Id | null): string[] {
  const lines = party.travel.fatigue.filter((line) => line.character === null || line.character === character)
  return [...new Set(lines.map(({ source }) => source))]
}
