import type { TerrainKey } from '@shared/campaign/default-terrains'
import { fieldOf, type Random } from './field'
import { namer, type Setting } from './names'
import { network } from './network'
import { touches, type Cell, type Plot } from './plot'
import { TIER, type Relief } from './relief'
import type { Waters } from './rivers'
import { chooseSites, settlementCount } from './sites'
import type { Sketch } from './sketch'

/** How hard ground is to build on, where open country is 1. */
const TOIL: Partial<Record<TerrainKey, number>> = {
  desert: 2,
  tundra: 2,
  forest: 2,
  taiga: 2,
  moor: 2.5,
  hills: 2.5,
  dunes: 3,
  'forested-hills': 3.5,
  'deep-forest': 3.5,
  jungle: 3.5,
  badlands: 4,
  marsh: 6,
  swamp: 6,
  glacier: 10,
  mountains: 12,
  'snow-peaks': 30,
}
const HARDEST_SETTLED = 4
/** Makes a road cross a river and not run along it. */
const BRIDGE_TOIL = 4
const ARABLE: ReadonlySet<TerrainKey> = new Set(['plains', 'grassland', 'savanna'])

function iconFor(rank: number, count: number): string {
  if (rank < Math.floor(count / 8)) return 'city'
  if (rank < count * 0.3) return 'town'
  if (rank % 7 === 5) return 'castle'
  return rank < count * 0.75 ? 'village' : 'hamlet'
}

/** Founds settlements and joins them. It turns the open `terrain` about the larger ones into farmland. */
export function settle(
  plot: Plot,
  terrain: TerrainKey[],
  { tier, land }: Relief,
  { isRiver }: Waters,
  amount: number,
  random: Random,
): Pick<Sketch, 'places' | 'roads' | 'trails'> {
  const toilAt = (cell: Cell): number => (tier[cell] === TIER.water ? Infinity : (TOIL[terrain[cell]!] ?? 1))
  function settingOf(cell: Cell): Setting {
    if (touches(plot, cell, (next) => terrain[next] === 'shallows')) return 'coastal'
    return isRiver[cell] ? 'riverside' : 'inland'
  }
  function appeal(cell: Cell): number {
    if (toilAt(cell) > HARDEST_SETTLED) return 0
    return (1 + 1.5 * isRiver[cell]! + Number(settingOf(cell) === 'coastal') / 2) / toilAt(cell)
  }

  const sites = chooseSites(plot, land, settlementCount(land.length, amount), appeal, random)
  const nameFor = namer(random)
  const places = sites.map((cell, rank) => ({
    cell,
    name: nameFor(settingOf(cell)),
    icon: iconFor(rank, sites.length),
  }))
  for (const { cell, icon } of places) {
    const farmed = icon === 'city' || icon === 'town' ? 0.85 : 0.25
    for (const step of plot.steps(cell)) {
      if (ARABLE.has(terrain[cell + step]!) && random() < farmed) terrain[cell + step] = 'farmland'
    }
  }

  const cost = fieldOf(plot, (_x, _y, cell) => toilAt(cell) + BRIDGE_TOIL * isRiver[cell]! + random())
  return { places, roads: network(plot, sites, (cell) => cost[cell]!), trails: [] }
}
