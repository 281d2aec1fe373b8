import { z } from 'zod'
import { id, keyed, tile, tileLayer } from './basics'
import { ground } from './ground'

/** What one party knows of one region, apart from its maps. */
export const knowledge = z.object({
  /** As last seen: the terrain id plus one, so that an unpainted tile can be seen too. */
  seen: tileLayer,
  seenPlaces: ground.shape.places,
  seenPaths: ground.shape.paths,
  /** Names by tile. */
  rumours: keyed(z.string()),
  /** 1 where the GM hides a tile, whatever else is known of it. */
  hidden: tileLayer,
  /** Secret places that the GM has revealed. */
  revealed: z.array(id),
  /** What was seen from an isolated Camp, which the players cannot yet place. */
  isolated: z.array(tile),
})
export type Knowledge = z.infer<typeof knowledge>
