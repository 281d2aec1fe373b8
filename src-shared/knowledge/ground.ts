import { plain } from '@shared/campaign/history'
import { entry } from '@shared/campaign/lookup'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Ground } from '@shared/campaign/schema/ground'
import type { PlayerMap } from '@shared/campaign/schema/player-map'
import type { Region } from '@shared/campaign/schema/region'
import type { Tile } from '@shared/grid/tile'
import { valueAt } from '@shared/grid/tile-layer'

/** The unbroken runs of a path that lie on kept tiles. */
export function runsWithin(tiles: readonly Tile[], keep: (tile: Tile) => boolean): Tile[][] {
  const runs: Tile[][] = []
  let run: Tile[] | null = null
  for (const tile of tiles) {
    if (!keep(tile)) run = null
    else if (run) run.push(tile)
    else runs.push((run = [tile]))
  }
  return runs
}

/** What anyone standing on these tiles would find today. */
export function recordGround(regionOrDraft: Region, tiles: readonly Tile[]): Ground {
  const region = plain(regionOrDraft)
  const recorded = new Set(tiles)
  return {
    terrain: Object.fromEntries(tiles.map((tile) => [tile, valueAt(region.terrain, tile)])),
    places: Object.values(region.places)
      .filter((place) => !place.secret && recorded.has(place.tile))
      .map(({ id, name, tile, icon, role }) => ({ id, name, tile, icon, role })),
    paths: Object.values(region.paths)
      .filter((path) => !path.secret)
      .flatMap(({ id, name, kind, tiles: all }) =>
        runsWithin(all, (tile) => recorded.has(tile)).map((run) => ({ id, name, kind, tiles: run })),
      ),
  }
}

/** The ground that a map shows. */
export function groundOf(campaign: Campaign, map: PlayerMap): Ground {
  return map.ground ?? recordGround(entry(campaign.regions, map.region), map.tiles)
}
