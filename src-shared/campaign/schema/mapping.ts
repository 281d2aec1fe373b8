import { z } from 'zod'
import { id, tile } from './basics'
import { sheet } from './player-map'

export const MAPPING_ADVANTAGES = ['keen-mind', 'vantage', 'flying', 'familiar', 'spell', 'collaborator'] as const
export type MappingAdvantage = (typeof MAPPING_ADVANTAGES)[number]

const rolled = z.object({ total: z.int(), working: z.string() })

/** A map being made. It is part of the campaign, so that each stroke can be undone and none is lost. */
const mapDraft = sheet.extend({
  mapper: id.nullable(),
  advantage: z.enum(MAPPING_ADVANTAGES).nullable(),
  /** From spells and effects that last an hour or more. */
  effects: z.int(),
  /** The Map Making test, once it is rolled. */
  test: rolled.nullable(),
  perception: rolled.nullable(),
  /** Traversed by proxy. */
  scouted: z.array(tile),
})
export type MapDraft = z.infer<typeof mapDraft>

const tripIndex = z.int().min(0)

/** A party's map making. The indexes are into its list of tiles entered. */
export const mapping = z.object({
  draft: mapDraft.nullable(),
  /** The stretch that was last mapped, which stays "the trip" for other mappers until the party moves. */
  mappedFrom: tripIndex,
  mappedTo: tripIndex,
  /** The last finished game session in which the party moved, and how far its list had come. */
  lastSession: z.object({ session: z.int(), to: tripIndex }).nullable(),
})
