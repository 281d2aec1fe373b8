import { getRegion, showTiles, useView } from '@renderer/state/view-store'
import type { Id } from '@shared/campaign/schema/basics'
import { gridOf } from '@shared/grid/grid-of'
import type { Tile } from '@shared/grid/tile'
import { toScreen } from '@shared/scene/camera'

/** Brings the party back into view when it has left it, and otherwise leaves the map still. */
export function followParty(regionId: Id, tile: Tile): void {
  const [region, { camera, size }] = [getRegion(), useView.getState()]
  if (region.id !== regionId) return showTiles(regionId, [tile])
  if (!camera) return
  const { x, y } = toScreen(camera, size, gridOf(region.layout).centre(tile))
  if (x < 0 || y < 0 || x > size.width || y > size.height) showTiles(regionId, [tile])
}
