import { getRegion } from '@renderer/state/view-store'
import { toast } from '@renderer/ui/toast'
import { boundsAround } from '@shared/grid/bounds'
import { clampedTo } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import { counted } from '@shared/text'

/** A selection is a list of tiles, and a longer one would hold up the window for seconds. */
const MOST_TILES_TAKEN = 1_000_000

/** Whether one gesture may take so many tiles. If not, the GM is told why. */
export function mayTake(count: number): boolean {
  if (count > MOST_TILES_TAKEN) toast(`At most ${counted(MOST_TILES_TAKEN, 'tile')} can be selected at once.`)
  return count <= MOST_TILES_TAKEN
}

/** The same for the box around some tiles, before it is listed. */
export function mayTakeAround(tiles: readonly Tile[]): boolean {
  const { columns, rows } = boundsAround(tiles.map((tile) => clampedTo(getRegion().bounds, tile)))!
  return mayTake(columns * rows)
}
