import type { Tile } from '@shared/grid/tile'
import type { Path, Place } from './schema/region'

type TileIndex<Item> = ReadonlyMap<Tile, readonly Item[]>

/** Only a frozen record is remembered, as any other may change in place. */
function indexer<Item>(tilesOf: (item: Item) => readonly Tile[]): (items: Record<number, Item>) => TileIndex<Item> {
  const remembered = new WeakMap<object, TileIndex<Item>>()
  return (items) => {
    const known = remembered.get(items)
    if (known) return known
    const index = new Map<Tile, Item[]>()
    for (const item of Object.values(items)) {
      for (const tile of tilesOf(item)) {
        const here = index.get(tile)
        if (!here) index.set(tile, [item])
        else if (here.at(-1) !== item) here.push(item)
      }
    }
    if (Object.isFrozen(items)) remembered.set(items, index)
    return index
  }
}

export const placesByTile: (places: Record<number, Place>) => TileIndex<Place> = indexer((place: Place) => [place.tile])
export const pathsByTile: (paths: Record<number, Path>) => TileIndex<Path> = indexer((path: Path) => path.tiles)
