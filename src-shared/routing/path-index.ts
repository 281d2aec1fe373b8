import type { Path } from '@shared/campaign/schema/region'
import { columnOf, rowOf, tileAt, type Tile } from '@shared/grid/tile'

export type Way = Pick<Path, 'kind' | 'tiles'> & { unfordable?: boolean }

/** For each tile, the tiles that it is joined to. */
export type Links = Map<Tile, Tile[]>

/** What a region's paths mean to a traveller, by tile. */
export interface PathIndex {
  /** What it was made from, which is far quicker to post to a worker. */
  source: Record<number, Way>
  roads: Links
  rivers: Links
  /** Roads and trails, which are bridged over whatever they cross. */
  trodden: Set<Tile>
  unfordable: Set<Tile>
  /** The diagonal steps between squares that would slip across an unfordable river. */
  cornerCuts: Links
}

export function joins(links: Links, from: Tile, to: Tile): boolean {
  return links.get(from)?.includes(to) ?? false
}

function link(links: Links, a: Tile, b: Tile): void {
  links.set(a, [...(links.get(a) ?? []), b])
  links.set(b, [...(links.get(b) ?? []), a])
}

function buildIndex(paths: Record<number, Way>): PathIndex {
  const index: PathIndex = {
    source: paths,
    roads: new Map(),
    rivers: new Map(),
    trodden: new Set(),
    unfordable: new Set(),
    cornerCuts: new Map(),
  }
  for (const { kind, tiles, unfordable } of Object.values(paths)) {
    const bars = kind === 'river' && unfordable
    tiles.forEach((tile, at) => {
      if (kind === 'road' || kind === 'trail') index.trodden.add(tile)
      if (bars) index.unfordable.add(tile)
      const last = tiles[at - 1]
      if (last === undefined) return
      if (kind === 'road') link(index.roads, last, tile)
      if (kind === 'river') link(index.rivers, last, tile)
      if (bars && columnOf(last) !== columnOf(tile) && rowOf(last) !== rowOf(tile)) {
        link(index.cornerCuts, tileAt(columnOf(last), rowOf(tile)), tileAt(columnOf(tile), rowOf(last)))
      }
    })
  }
  return index
}

const indexes = new WeakMap<object, PathIndex>()

/** Remembered for frozen paths, which cannot have changed. */
export function pathIndexOf(paths: Record<number, Way>): PathIndex {
  const index = indexes.get(paths) ?? buildIndex(paths)
  if (Object.isFrozen(paths)) indexes.set(paths, index)
  return index
}
