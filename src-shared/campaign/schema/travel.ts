import { z } from 'zod'
import { id, position, tile } from './basics'

/** A party's state on the road. */
export const travel = z.object({
  lost: z
    .object({
      /** Where the failed test was made: all that the players know of their position. */
      lastKnown: position,
      /** The party's clock at that test. */
      since: z.number(),
    })
    .nullable(),
  /** The isolated Camp that the party ventures from, until it recognises a tile on an older map. */
  network: id.nullable(),
  /** Tiles entered while not Lost since the party last made a map, in order, by region. */
  trip: z.array(z.object({ region: id, tile })),
})
export type Travel = z.infer<typeof travel>

export function atRest(): Travel {
  return { lost: null, network: null, trip: [] }
}
