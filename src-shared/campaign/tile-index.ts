import type { Tile } from '@shared/grid/tile'

type TileIndex<Item> = ReadonlyMap<Tile, readonly Item[]>

const remembered = new WeakMap<object, TileIndex<unknown>>()

/** Only a frozen record is remembered, as any other may change in place. */
function indexOf<Item>(items: Record<number, Item>, tilesOf: (item: Item) => readonly Tile[]): TileIndex<Item> {
  const known = remembered.get(items)
  if (known) return known as TileIndex<Item>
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

export function placesByTile<Item extends { tile: Tile }>(places: Record<number, Item>): TileIndex<Item> {
  return indexOf(places, (place) => [place.tile])
}

export function pathsByTile<Item extends { tiles: readonly Tile[] }>(paths: Record<number, Item>): TileIndex<Item> {
  return indexOf(paths, (path) => path.tiles)
}
