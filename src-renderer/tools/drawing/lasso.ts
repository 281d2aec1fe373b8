import { getRegion } from '@renderer/state/view-store'
import type { Point } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { enclosedTiles } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import type { Gesture, Pointer } from '../tool'

/** `show` gets the outline as it grows, and null at the end. An outline too small to hold a centre takes its own tile. */
export function lasso(start: Pointer, show: (outline: Point[] | null) => void, done: (tiles: Tile[]) => void): Gesture {
  let outline = [start.point]
  return {
    move: ({ point }) => show((outline = [...outline, point])),
    release({ point }) {
      const { layout, bounds } = getRegion()
      const tiles = enclosedTiles(gridOf(layout), bounds, [...outline, point])
      show(null)
      done(tiles.length || !start.inside ? tiles : [start.tile])
    },
    cancel: () => show(null),
  }
}
