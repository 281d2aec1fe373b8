import { z } from 'zod'
import { id, tile } from './basics'

export const journalEntry = z.object({
  id,
  /** The party's clock. */
  minutes: z.number(),
  kind: z.enum(['roll', 'move', 'event', 'note']),
  text: z.string(),
  /** One line for each derived number. */
  working: z.array(z.string()),
  where: z.object({ region: id, tiles: z.array(tile) }).nullable(),
})
export type JournalEntry = z.infer<typeof journalEntry>
