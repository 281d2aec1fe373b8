import { z } from 'zod'
import { id, position, tile } from '../basics'
import { MODES } from '../route'

/** The sources of advantage that only the table knows of. Keen Mind, towers and flying are worked out. */
export const DECLARED_ADVANTAGES = ['familiar', 'arcane-eye'] as const
export type DeclaredAdvantage = (typeof DECLARED_ADVANTAGES)[number]

/** A navigation test, which holds for as long as the party keeps to the leg. */
const legTest = z.object({
  tiles: z.array(tile),
  dc: z.int(),
  total: z.int(),
  working: z.string(),
  /** False on a leg that is wholly mapped or on roads. */
  canGetLost: z.boolean(),
})
export type LegTest = z.infer<typeof legTest>

export const temaskState = z.object({
  advantages: z.array(z.enum(DECLARED_ADVANTAGES)).default([]),
  test: legTest.nullable().default(null),
})

/** All but the first two fields are the GM's secrets. */
export const lost = z.object({
  /** Where the failed test was made: all that the players know of their position. */
  lastKnown: position,
  /** The party's clock at that test. */
  since: z.number(),
  failedDc: z.int().default(15),
  moves: z.int().default(0),
  daysWaited: z.int().default(0),
  /** Whole days in a row on the present tile, which build a Camp. */
  daysHere: z.int().default(0),
  /** The neighbouring tile that the party looks toward. */
  facing: tile.optional(),
  /** The neighbouring tile that it is on its way to. */
  heading: tile.optional(),
  mode: z.enum(MODES).default('foot'),
  /** Every tile crossed since the test, none of which can be mapped from this crossing. */
  trail: z.array(tile).default([]),
  /** Who spends the day looking for food. */
  forager: id.optional(),
})
export type Lost = z.infer<typeof lost>
