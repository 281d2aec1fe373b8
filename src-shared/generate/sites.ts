import type { Random } from './field'
import { isOnRim, type Cell, type Plot } from './plot'

const MOST_SITES = 400
const LOOKS_PER_SITE = 60

/** How many settlements suit so many tiles of land. Large maps are settled more thinly, to keep their key readable. */
export function settlementCount(landTiles: number, amount: number): number {
  return Math.min(MOST_SITES, Math.ceil((amount * landTiles ** 0.65) / 5.5))
}

/** Up to `count` well-spaced cells, the most appealing first. A cell with no appeal, or on the rim, is never chosen. */
export function chooseSites(
  plot: Plot,
  cells: Int32Array,
  count: number,
  appeal: (cell: Cell) => number,
  random: Random,
): Cell[] {
  if (!cells.length) return []
  const spacing = Math.max(3, 0.62 * Math.sqrt(cells.length / count))
  const candidates = Array.from({ length: count * LOOKS_PER_SITE }, () => cells[Math.floor(random() * cells.length)]!)
    .map((cell) => ({ cell, score: appeal(cell) * (1 + random()) }))
    .filter(({ cell, score }) => score > 0 && !isOnRim(plot, cell))
    .toSorted((a, b) => b.score - a.score)
  const sites: Cell[] = []
  for (const { cell } of candidates) {
    if (sites.length === count) break
    const isClear = (site: Cell): boolean =>
      Math.hypot(plot.x[site]! - plot.x[cell]!, plot.y[site]! - plot.y[cell]!) >= spacing
    if (sites.every(isClear)) sites.push(cell)
  }
  return sites
}
