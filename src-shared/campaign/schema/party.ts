import { z } from 'zod'
import { colour, id, keyed, position } from './basics'
import { journalEntry } from './journal'
import { knowledge } from './knowledge'
import { mapping } from './mapping'
import { route } from './route'
import { travel } from './travel'

const stock = z.number().min(0)

export const party = z.object({
  id,
  name: z.string(),
  colour,
  /** The true one, which is a secret while the party is Lost or off its maps. */
  position: position.nullable(),
  /** Its own clock, from midnight before day 1. */
  minutes: z.number().min(0),
  /** Person-days, gallons, sheets, bottles and gold pieces. */
  supplies: z.object({ rations: stock, water: stock, parchment: stock, ink: stock, gold: stock }),
  /** Null for the best one. */
  navigator: id.nullable(),
  /** The route that it means to travel next. */
  plan: route.nullable(),
  travel,
  mapping,
  /** By region. */
  knowledge: keyed(knowledge),
  /** 1 more for each time a tile is entered, by region. */
  visits: keyed(keyed(z.int())),
  journal: keyed(journalEntry),
})
export type Party = z.infer<typeof party>
