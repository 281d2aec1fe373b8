import type { Grid, Layout } from './grid'
import { hexGrid } from './hex-grid'
import { squareGrid } from './square-grid'

const GRIDS: Record<Layout, Grid> = {
  'odd-columns-down': hexGrid('odd-columns-down'),
  'even-columns-down': hexGrid('even-columns-down'),
  'odd-rows-right': hexGrid('odd-rows-right'),
  'even-rows-right': hexGrid('even-rows-right'),
  square: squareGrid(true),
}
const FOUR_WAY_SQUARES = squareGrid(false)

/** Rules pass the campaign's `squareDiagonals` setting; drawing and editing need not. */
export function gridOf(layout: Layout, squareDiagonals: boolean = true): Grid {
  return layout === 'square' && !squareDiagonals ? FOUR_WAY_SQUARES : GRIDS[layout]
}
