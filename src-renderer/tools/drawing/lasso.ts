import { getRegion } from '@renderer/state/view-store'
import type { Point } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { enclosedTiles } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import type { Gesture, Pointer } from '../tool'
import { mayTakeAround } from './limit'

/** `show` gets the outline as it grows, and null at the end. An outline too small to hold a centre takes its own tile. */
export function lasso(start: Pointer, show: (outline: Point[] | null) => void, done: (tiles: Tile[]) => void): Gesture {
  let outline = [start.point]
  return {
    move: ({ point }) => show((outline = [...outline, point])),
    release({ point }) {
      const { layout, bounds } = getRegion()
      const grid = gridOf(layout)
      show(null)
      outline = [...outline, point]
      if (!mayTakeAround(outline.map(grid.tileAt))) return
      const tiles = enclosedTiles(grid, bounds, outline)
      done(tiles.length || !start.inside ? tiles : [start.tile])
    },
    cancel: () => show(null),
  }
}
