import type { Tile } from '@shared/grid/tile'
import type { MapDraft } from './map-draft'
import { iconLike, pathKindLike } from './vocabulary/features'
import { terrainLike } from './vocabulary/terrains'

export type Stamp = (tile: Tile) => void

/**
 * For formats that stack tile pictures in layers, where only a picture's name tells ground from a place or a road.
 * The names run from the one that best describes the ground to the most particular. Stamp the bottom layer first.
 */
export function stampFor(draft: MapDraft, names: readonly [string, ...string[]]): Stamp {
  const groundName = names.find((name) => terrainLike(name))
  const kind = names.map(pathKindLike).find((found) => found === 'river' || found === 'road' || found === 'trail')
  const icon = groundName ? null : names.map(iconLike).findLast(Boolean)
  let terrain: number | undefined
  const paint = (tile: Tile): void => draft.paint(tile, (terrain ??= draft.terrain(groundName ?? names[0])))
  return (tile) => {
    const under = draft.terrainAt(tile)
    // Unknown art over known ground is more likely a thing that stands on it than new ground.
    const isOrnament = !groundName && !kind && under?.like
    if (kind) draft.pathTile(tile, { kind })
    else if (icon || isOrnament) draft.place({ tile, icon: icon ?? 'marker', name: icon ? '' : names[0] })
    if (!under || (!kind && !icon && !isOrnament)) paint(tile)
  }
}
