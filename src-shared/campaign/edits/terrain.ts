import { contains } from '@shared/grid/bounds'
import type { Tile } from '@shared/grid/tile'
import { setTiles } from '@shared/grid/tile-layer'
import { plain } from '../history'
import { entry } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'

/** Tiles outside the region are passed over. UNPAINTED erases. */
export function paintTiles(campaign: Campaign, regionId: Id, tiles: readonly Tile[], terrainId: number): void {
  const region = entry(campaign.regions, regionId)
  const bounds = plain(region.bounds)
  setTiles(
    region.terrain,
    tiles.filter((tile) => contains(bounds, tile)),
    terrainId,
  )
}
