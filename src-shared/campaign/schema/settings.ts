import { z } from 'zod'

/** The campaign's rulings, where the rules are silent. */
export const settings = z.object({
  lostOnMappedRoutes: z.boolean().default(false),
  /** At speed 30. */
  kmPerDay: z.number().positive().default(30),
  hoursPerDay: z.number().positive().max(24).default(8),
  boatSpeed: z.number().positive().default(30),
  flyingSpeed: z.number().positive().default(60),
  /** The safest route is at most this many times the shortest. */
  longestDetour: z.number().min(1).max(10).default(3),
  squareDiagonals: z.boolean().default(true),
  outpostWholeRings: z.boolean().default(false),
  towerRangeKm: z.number().positive().default(20),
  outpostOrRoadEndsLost: z.boolean().default(true),
  grimmeNavigationChecks: z.int().min(1).max(2).default(1),
  grimmeForagingChecks: z.int().min(0).max(20).default(1),
  underdarkHours: z.number().min(2).max(20).default(8),
  underdarkOneFailureRuinsMap: z.boolean().default(false),
  verminTerrain: z.enum(['wetland and woodland', 'wetland', 'everywhere']).default('wetland and woodland'),
})
export type Settings = z.infer<typeof settings>
