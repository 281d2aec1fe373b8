import Papa from 'papaparse'
import { terrainAt } from '@shared/campaign/lookup'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Region } from '@shared/campaign/schema/region'
import { placesByTile } from '@shared/campaign/tile-index'
import { contains } from '@shared/grid/bounds'
import { gridOf } from '@shared/grid/grid-of'
import type { Layout } from '@shared/grid/grid'
import { tileNumber } from '@shared/grid/numbering'
import { columnOf, rowOf, tileKeys } from '@shared/grid/tile'
import { tilesOf } from '@shared/grid/tile-layer'
import { UserError } from '@shared/user-error'
import { FORMULA_START } from './table'

const HEADERS = [
  'Hex',
  'Terrain',
  'Place',
  'Icon',
  'Secret',
  'GM note',
  'Player note',
  'Place role',
  'Terrain category',
  'Map grid',
  'Map scale',
]
/** Tells Excel that the text is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff'

/** The layout of the same tiles once their numbers are read as counting from 01. */
function layoutFromOne({ layout, numbering }: Region): Layout {
  const firstColumn = numbering.scheme === 'A1' ? 1 : numbering.firstColumn
  const first = gridOf(layout).shape === 'hex-flat' ? firstColumn : numbering.firstRow
  return first & 1 ? layout : (layout.replace(/odd|even/, (lines) => (lines === 'odd' ? 'even' : 'odd')) as Layout)
}

/** The GM's key, secrets included: a row for each tile that has terrain, a place or a note, and one more for each further place. */
export function keyAsCsv(campaign: Campaign, region: Region): string {
  const places = placesByTile(region.places)
  const tiles = [...new Set([...tilesOf(region.terrain), ...places.keys(), ...tileKeys(region.notes)])]
    .filter((tile) => contains(region.bounds, tile))
    .toSorted((a, b) => columnOf(a) - columnOf(b) || rowOf(a) - rowOf(b))
  if (!tiles.length) throw new UserError('This region has no terrain, places or notes to export yet.')
  const rows = tiles.flatMap((tile) => {
    const terrain = terrainAt(campaign, region, tile)
    return (places.get(tile) ?? [undefined]).map((place, index) => {
      const note = index ? undefined : region.notes[tile]
      const [secret, role] = [place?.secret ? 'yes' : '', place?.role === 'plain' ? '' : place?.role]
      const number = tileNumber(region.numbering, tile)
      return [
        number,
        terrain?.name,
        place?.name,
        place?.icon,
        secret,
        note?.gm,
        note?.player,
        role,
        terrain?.category,
        '',
        '',
      ]
    })
  })
  rows[0]!.splice(-2, 2, layoutFromOne(region), `${region.scale.length} ${region.scale.unit}`)
  return BYTE_ORDER_MARK + Papa.unparse([HEADERS, ...rows], { escapeFormulae: FORMULA_START })
}
