import type { TerrainKey } from '@shared/campaign/default-terrains'
import { featureSize, fieldOf, fractalNoise, ranked, type Random } from './field'
import { namer } from './names'
import { network } from './network'
import { touches, type Cell, type Plot } from './plot'
import type { Recipe } from './recipe'
import { chooseSites, settlementCount } from './sites'
import type { Progress, Sketch } from './sketch'

const ICONS = ['city', 'fort', 'mine', 'village', 'gate', 'camp']
const BARRED: ReadonlySet<TerrainKey> = new Set(['cave-rock', 'lake', 'lava'])

/** Caverns in solid rock, with tunnels dug so that every open tile can be walked to from every other. */
export function sketchUnderdark(plot: Plot, recipe: Recipe, random: Random, progress: Progress): Sketch {
  const rankedNoise = (size: number): Float32Array =>
    ranked(fieldOf(plot, fractalNoise(random, featureSize(plot) * size)), plot.cells)
  const [hollow, heat] = [rankedNoise(0.5), rankedNoise(1.3)]
  progress(0.3)
  const rock = 0.35 + 0.4 * recipe.relief

  function floorAt(cell: Cell): TerrainKey {
    const openness = (hollow[cell]! - rock) / (1 - rock)
    if (openness < 0) return 'cave-rock'
    if (1 - heat[cell]! < 0.4 * recipe.warmth) return openness > 0.85 ? 'lava' : 'forgeways'
    if (heat[cell]! < 0.2 + 0.4 * recipe.water) return openness > 1 - 0.4 * recipe.water ? 'lake' : 'fungus-forest'
    return openness > 0.3 ? 'openways' : 'stoneways'
  }
  const terrain = Array.from<TerrainKey>({ length: plot.size })
  for (const cell of plot.cells) terrain[cell] = floorAt(cell)
  const isOpen = (cell: Cell): boolean => !BARRED.has(terrain[cell]!)

  // Soft rock lies near the caverns, so tunnels wind from one to the next.
  const digging = fieldOf(plot, (_x, _y, cell) => {
    if (isOpen(cell)) return 0.1
    return terrain[cell] === 'cave-rock' ? 2 - hollow[cell]! + 3 * random() : 20
  })
  for (const cell of network(plot, cavernsOf(plot, isOpen), (next) => digging[next]!).flat()) {
    if (!isOpen(cell)) terrain[cell] = 'stoneways'
  }
  progress(0.7)

  const floor = plot.cells.filter(isOpen)
  const appeal = (cell: Cell): number => hollow[cell]! + Number(touches(plot, cell, (next) => terrain[next] === 'lake'))
  const sites = chooseSites(plot, floor, settlementCount(floor.length, recipe.settlements), appeal, random)
  const nameFor = namer(random)
  return {
    terrain,
    places: sites.map((cell, rank) => ({ cell, name: nameFor('deep'), icon: ICONS[rank % ICONS.length]! })),
    rivers: [],
    roads: [],
    trails: network(plot, sites, (cell) => (isOpen(cell) ? 1 + random() : Infinity)),
  }
}

/** One cell of each separate open space. */
function cavernsOf(plot: Plot, isOpen: (cell: Cell) => boolean): Cell[] {
  const visited = new Uint8Array(plot.size)
  const caverns: Cell[] = []
  for (const start of plot.cells) {
    if (visited[start] || !isOpen(start)) continue
    caverns.push(start)
    const waiting = [start]
    for (const cell of waiting) {
      for (const step of plot.steps(cell)) {
        const next = cell + step
        if (visited[next] || !plot.inside[next] || !isOpen(next)) continue
        visited[next] = 1
        waiting.push(next)
      }
    }
  }
  return caverns
}
