import type { TerrainKey } from '@shared/campaign/default-terrains'
import { TIER } from './relief'

/** Each row is a band of warmth, from frozen to hot, and runs from dry to wet. */
type Bands = readonly (readonly TerrainKey[])[]

const LOWLANDS: Bands = [
  ['tundra', 'tundra', 'tundra', 'tundra', 'tundra', 'taiga', 'taiga', 'marsh'],
  ['tundra', 'plains', 'plains', 'grassland', 'taiga', 'taiga', 'taiga', 'marsh'],
  ['plains', 'plains', 'grassland', 'grassland', 'forest', 'forest', 'deep-forest', 'marsh'],
  ['scrub', 'scrub', 'savanna', 'plains', 'grassland', 'forest', 'forest', 'swamp'],
  ['dunes', 'desert', 'desert', 'savanna', 'savanna', 'jungle', 'jungle', 'swamp'],
]

const HILLS: Bands = [
  ['moor', 'glacier', 'glacier'],
  ['hills', 'moor', 'moor'],
  ['hills', 'hills', 'forested-hills'],
  ['hills', 'hills', 'forested-hills'],
  ['badlands', 'hills', 'forested-hills'],
]

function partOf<Item>(items: readonly Item[], share: number): Item {
  return items[Math.max(0, Math.min(items.length - 1, Math.floor(share * items.length)))]!
}

/** What covers dry land. Warmth and moisture run from 0 to 1. */
export function biome(tier: number, warmth: number, moisture: number): TerrainKey {
  if (tier === TIER.peak) return warmth < 0.8 ? 'snow-peaks' : 'mountains'
  if (tier === TIER.mountain) return warmth < 0.2 ? 'snow-peaks' : 'mountains'
  return partOf(partOf(tier === TIER.hill ? HILLS : LOWLANDS, warmth), moisture)
}
