import { featureSize, fieldOf, fractalNoise, ranked, type Field, type Random } from './field'
import { isOnRim, type Plot } from './plot'
import type { Landform, Recipe } from './recipe'

/** These match the heights of the terrains that stand on them. */
export const TIER = { water: 0, lowland: 1, hill: 2, mountain: 3, peak: 4 } as const

interface Outline {
  /** Shares of the plot, and of its land. */
  water: number
  mountains: number
  /** How high the land stands before noise, where u and v run from -1 to 1 across the plot. */
  rise(u: number, v: number, heading: number): number
}

/** Sinks the last tenth of the plot, so that land does not run off its edge. */
const moat = (u: number, v: number): number => 12 * Math.max(0, Math.abs(u) - 0.8, Math.abs(v) - 0.8) ** 1.5

const OUTLINES: Record<Exclude<Landform, 'underdark'>, Outline> = {
  continent: { water: 0.42, mountains: 0.12, rise: (u, v) => -0.75 * (u * u + v * v) - moat(u, v) },
  island: { water: 0.64, mountains: 0.1, rise: (u, v) => -1.9 * Math.hypot(u, v) - moat(u, v) },
  coast: {
    water: 0.27,
    mountains: 0.11,
    rise: (u, v, heading) => 1.2 * (u * Math.cos(heading) + v * Math.sin(heading)),
  },
  highlands: { water: 0.035, mountains: 0.25, rise: () => 0 },
}

export interface Relief {
  tier: Uint8Array
  /** 0 at the water's edge. */
  elevation: Field
  /** Of water, from 0 at the shore to 1. */
  depth: Field
  land: Int32Array
}

export function raiseLand(plot: Plot, recipe: Recipe, outline: keyof typeof OUTLINES, random: Random): Relief {
  const shape = OUTLINES[outline]
  const heading = random() * 2 * Math.PI
  const swell = fractalNoise(random, Math.sqrt(plot.width * plot.height) * 0.55, 0.55)
  const base = ranked(
    fieldOf(plot, (x, y) => shape.rise((2 * x) / plot.width, (2 * y) / plot.height, heading) + 0.6 * swell(x, y)),
    plot.cells,
  )
  const seaLevel = shape.water * (0.6 + 0.8 * recipe.water)
  const land = plot.cells.filter((cell) => base[cell]! >= seaLevel)

  // Ranges follow the lines where a noise crosses zero, and fade toward the shore.
  const fold = fractalNoise(random, featureSize(plot) * 1.7, 0.35)
  const knolls = fractalNoise(random, featureSize(plot) * 0.6)
  const elevation = fieldOf(plot, (x, y, cell) => {
    const inland = (base[cell]! - seaLevel) / (1 - seaLevel)
    if (inland < 0) return 0
    const ridge = Math.max(0, 1 - 2.2 * Math.abs(fold(x, y))) ** 1.5
    // A lip keeps rivers from running along the edge of the map.
    const lip = isOnRim(plot, cell) ? 0.06 : 0
    return lip + 0.55 * inland + Math.min(1, 0.2 + inland * 2.5) * (0.55 * ridge + 0.16 * (1 + knolls(x, y)))
  })

  const height = ranked(elevation, land)
  const mountains = shape.mountains * 2 * recipe.relief
  const tier = new Uint8Array(plot.size)
  for (const cell of land) {
    const higher = 1 - height[cell]!
    if (higher < mountains * 0.2) tier[cell] = TIER.peak
    else if (higher < mountains) tier[cell] = TIER.mountain
    else tier[cell] = higher < mountains * 2 + 0.05 ? TIER.hill : TIER.lowland
  }
  return { tier, elevation, land, depth: fieldOf(plot, (_x, _y, cell) => 1 - base[cell]! / seaLevel) }
}
