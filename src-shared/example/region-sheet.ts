import { defaultTerrainId, type TerrainKey } from '@shared/campaign/default-terrains'
import { addLabel } from '@shared/campaign/edits/labels'
import { addPath } from '@shared/campaign/edits/paths'
import { addPlace } from '@shared/campaign/edits/places'
import type { NewRegion } from '@shared/campaign/edits/regions'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Label, Note, Path, Place, Region } from '@shared/campaign/schema/region'
import { tilesIn } from '@shared/grid/bounds'
import { lineThrough } from '@shared/grid/geometry'
import { gridOf } from '@shared/grid/grid-of'
import { columnOf, rowOf, tileAt, type Tile } from '@shared/grid/tile'
import { layerOf } from '@shared/grid/tile-layer'

/** A region written out for people to edit. Tiles go by their printed numbers, such as `1528`. */
export interface RegionSheet extends Pick<NewRegion, 'name' | 'scale' | 'system'> {
  legend: Record<string, TerrainKey>
  rows: string[]
  places: [at: string, name: string, icon: string, more?: Partial<Place>][]
  /** Straight runs join the tiles. */
  paths: [kind: Path['kind'], name: string, through: string, more?: Partial<Path>][]
  labels: [at: string, text: string, more?: Partial<Label>][]
  notes: Record<string, Note>
}

export function numbered(number: string): Tile {
  return tileAt(Number(number.slice(0, 2)) - 1, Number(number.slice(2)) - 1)
}

export function outlineOf({ name, scale, system, rows }: RegionSheet): NewRegion {
  return { name, scale, system, layout: 'odd-columns-down', columns: rows[0]!.length, rows: rows.length }
}

export function drawSheet(campaign: Campaign, region: Region, sheet: RegionSheet): void {
  const grid = gridOf(region.layout)
  region.terrain = layerOf(tilesIn(region.bounds), (tile) =>
    defaultTerrainId(sheet.legend[sheet.rows[rowOf(tile)]![columnOf(tile)]!]!),
  )
  for (const [kind, name, through, more] of sheet.paths) {
    addPath(campaign, region.id, { kind, name, tiles: lineThrough(grid, through.split(' ').map(numbered)), ...more })
  }
  for (const [at, name, icon, more] of sheet.places) {
    addPlace(campaign, region.id, { tile: numbered(at), name, icon, ...more })
  }
  for (const [at, text, more] of sheet.labels) {
    addLabel(campaign, region.id, { at: grid.centre(numbered(at)), text, ...more })
  }
  for (const [at, note] of Object.entries(sheet.notes)) region.notes[numbered(at)] = { ...note }
}
