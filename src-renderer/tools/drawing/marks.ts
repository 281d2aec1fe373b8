import type { Point } from '@shared/grid/grid'
import type { Tile } from '@shared/grid/tile'
import type { Mark } from '@shared/scene/mark'

/** What the drawing tools mark the map in. The map's paper is light in both themes. */
export const TOOL_INK = '#1d5560'
export const ERASER_INK = '#9e2f22'

export function outlined(tiles: readonly Tile[], colour: string = TOOL_INK): Mark {
  return { kind: 'tiles', tiles, colour, fill: 0.1, outline: 'solid' }
}

/** With no wash, so that an icon under it keeps its colours. */
export function ringed(tile: Tile): Mark {
  return { kind: 'tiles', tiles: [tile], colour: TOOL_INK, outline: 'solid' }
}

export function guide(points: readonly Point[], closed: boolean = false): Mark {
  return { kind: 'line', points, colour: TOOL_INK, dashed: true, closed }
}

export function handle(at: Point, shape: 'round' | 'square' = 'round'): Mark {
  return { kind: 'handle', at, shape, colour: TOOL_INK }
}
