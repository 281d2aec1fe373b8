import type { ReactElement } from 'react'
import { TerrainSwatch } from '@renderer/map/swatches'
import { defaultTerrainId, defaultTerrains, type TerrainKey } from '@shared/campaign/default-terrains'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'

const KINDS: Record<string, TerrainKey> = {
  M: 'snow-peaks',
  m: 'mountains',
  h: 'hills',
  F: 'deep-forest',
  f: 'forest',
  g: 'grassland',
  c: 'farmland',
  w: 'marsh',
  l: 'lake',
}
const LAND = ['   mMm   ', ' fhmmhfF ', 'FfghcgfFF', ' fgwllgf ', '  g w g  ']
const SWATCH_SIZE = 88
/** Between neighbouring centres. */
const STEP = 77
const grid = gridOf('odd-columns-down')
const middle = grid.centre(tileAt(4, 2))

/** A scrap of map that fades into the unknown, for a library with nothing in it yet. */
export function Welcome(): ReactElement {
  const terrains = defaultTerrains()
  const swatches = LAND.flatMap((line, row) =>
    line.split('').map((letter, column) => {
      const [kind, { x, y }] = [KINDS[letter], grid.centre(tileAt(column, row))]
      return (
        kind && (
          <span
            key={tileAt(column, row)}
            style={{ translate: `${(x - middle.x) * STEP}px ${(y - middle.y) * STEP}px` }}
          >
            <TerrainSwatch terrain={terrains[defaultTerrainId(kind)]!} size={SWATCH_SIZE} />
          </span>
        )
      )
    }),
  )
  return (
    <div className="start-welcome">
      <div className="start-land">{swatches}</div>
      <h2>Every map starts with one tile</h2>
      <p className="muted">Start a campaign of your own, or open the example to see an expedition under way.</p>
    </div>
  )
}
