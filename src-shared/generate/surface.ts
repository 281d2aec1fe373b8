import type { TerrainKey } from '@shared/campaign/default-terrains'
import { biome } from './biome'
import { featureSize, fieldOf, fractalNoise, ranked, type Random } from './field'
import { touches, type Cell, type Plot } from './plot'
import type { Landform, Recipe } from './recipe'
import { raiseLand, TIER, type Relief } from './relief'
import { drain, type Waters } from './rivers'
import { settle } from './settle'
import type { Progress, Sketch } from './sketch'

export function sketchSurface(
  plot: Plot,
  recipe: Recipe,
  landform: Exclude<Landform, 'underdark'>,
  random: Random,
  progress: Progress,
): Sketch {
  const relief = raiseLand(plot, recipe, landform, random)
  progress(0.35)
  const waters = drain(plot, relief, recipe.water, random)
  progress(0.55)
  const terrain = cover(plot, recipe, relief, waters, random)
  progress(0.75)
  return { terrain, rivers: waters.rivers, ...settle(plot, terrain, relief, waters, recipe.settlements, random) }
}

function cover(plot: Plot, recipe: Recipe, relief: Relief, waters: Waters, random: Random): TerrainKey[] {
  const { tier, elevation, depth, land } = relief
  const rain = fractalNoise(random, featureSize(plot) * 0.9)
  const weather = fractalNoise(random, featureSize(plot) * 1.5, 0.35)
  const moisture = ranked(
    fieldOf(plot, (x, y, cell) => rain(x, y) + 0.15 * waters.isRiver[cell]!),
    land,
  )
  const height = ranked(elevation, land)
  /** How much warmer the south edge is than the north. */
  const latitudes = Math.min(0.8, (recipe.landform === 'continent' ? 0.4 : 0.12) + plot.height / 500)

  function waterAt(cell: Cell): TerrainKey {
    if (waters.isLake[cell] || recipe.landform === 'highlands') return 'lake'
    if (depth[cell]! < 0.06 || touches(plot, cell, (next) => tier[next] !== TIER.water)) return 'shallows'
    return depth[cell]! < 0.5 ? 'sea' : 'deep-sea'
  }

  function landAt(cell: Cell): TerrainKey {
    const [x, y] = [plot.x[cell]!, plot.y[cell]!]
    const warmth = 0.08 + 0.84 * recipe.warmth + (latitudes * y) / plot.height + 0.06 * weather(x, y)
    // Only the lowest ground is wet enough for marsh.
    const wettest = height[cell]! < 0.3 ? 1 : 0.85
    return biome(tier[cell]!, warmth, Math.min(wettest, moisture[cell]! + 0.3 * (recipe.water - 0.6)))
  }

  const terrain = Array.from<TerrainKey>({ length: plot.size })
  for (const cell of plot.cells) terrain[cell] = tier[cell] === TIER.water ? waterAt(cell) : landAt(cell)
  return terrain
}
