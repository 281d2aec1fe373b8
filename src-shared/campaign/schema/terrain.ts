import { z } from 'zod'
import { colour, imageHash } from './basics'

export const CATEGORIES = [
  'grassland',
  'woodland',
  'highland',
  'mountains',
  'wetland',
  'aquatic',
  'wasteland',
  'tundra',
  'openways',
  'stoneways',
  'forgeways',
  'fungus-forest',
] as const
export type Category = (typeof CATEGORIES)[number]

/** What a terrain layer holds for a tile that is not painted. */
export const UNPAINTED = 0
export const MAX_TERRAIN_ID = 65_534

export const terrain = z.object({
  /** The value in a terrain layer. Terrains count on their own, and are retired rather than deleted. */
  id: z.int().min(1).max(MAX_TERRAIN_ID),
  name: z.string(),
  category: z.enum(CATEGORIES),
  colour,
  symbolColour: colour,
  /** A folder of `assets/terrain`. */
  symbol: z.string().nullable(),
  /** The GM's own tile pictures. When there are any, they are the variants and replace the symbol. */
  images: z.array(imageHash),
  /** Only compared, for lines of sight. */
  height: z.number(),
  /** Divides speed. */
  cost: z.number().positive(),
  foot: z.boolean(),
  boat: z.boolean(),
  retired: z.boolean(),
})
export type Terrain = z.infer<typeof terrain>
