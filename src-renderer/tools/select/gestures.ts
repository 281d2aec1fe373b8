import { cancelPreview, edit, preview } from '@renderer/state/campaign-store'
import { getRegion, useView } from '@renderer/state/view-store'
import { toast } from '@renderer/ui/toast'
import { landing } from '@shared/campaign/clip'
import { moveClip, moveRefusal } from '@shared/campaign/edits/clips'
import { gridOf } from '@shared/grid/grid-of'
import { floodMask, matchingMask } from '@shared/grid/masks'
import { boxTiles } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import { countTiles, holds, tilesOf } from '@shared/grid/tile-layer'
import { lasso } from '../drawing/lasso'
import { mayTake, mayTakeAround } from '../drawing/limit'
import type { Gesture, Pointer } from '../tool'
import { layersRefusal, MOST_TILES_PREVIEWED, pasteAt, select, selectedClip } from './actions'
import { useSelectTool } from './state'

/** Shift adds to the selection, and Alt takes from it. */
function combined(before: readonly Tile[], tiles: readonly Tile[], { shift, alt }: Pointer): readonly Tile[] {
  if (!alt && !shift) return tiles
  const isTaken = holds(tiles)
  return before.filter((tile) => !isTaken(tile)).concat(alt ? [] : tiles)
}

function sameTerrain({ tile, inside }: Pointer): Tile[] {
  const { layout, bounds, terrain: layer } = getRegion()
  if (!inside) return []
  const { touchingOnly } = useSelectTool.getState()
  const mask = touchingOnly ? floodMask(gridOf(layout), { layer, bounds }, tile) : matchingMask({ layer, bounds }, tile)
  return mayTake(countTiles(mask)) ? tilesOf(mask) : []
}

function choosing(start: Pointer, before: readonly Tile[]): Gesture {
  const { mode } = useSelectTool.getState()
  const choose = (tiles: readonly Tile[]): void => select(combined(before, tiles, start))
  if (mode === 'lasso') return lasso(start, (outline) => useSelectTool.setState({ outline }), choose)
  if (mode === 'terrain') return { release: () => choose(sameTerrain(start)) }
  let last: Tile | null = null
  function stretch({ tile }: Pointer): void {
    if (tile === last) return
    last = tile
    if (mayTakeAround([start.tile, tile])) choose(boxTiles(getRegion().bounds, start.tile, tile))
  }
  return { move: stretch, release: stretch, cancel: () => select(before) }
}

function moving(start: Pointer, before: readonly Tile[]): Gesture {
  const [region, clip] = [getRegion(), { ...selectedClip(), anchor: start.tile }]
  let last: Tile | null = null
  return {
    move({ tile }) {
      if (tile === (last ?? start.tile)) return
      last = tile
      select(before.map(landing(clip, region.layout, tile)))
      if (before.length > MOST_TILES_PREVIEWED || moveRefusal(region, clip, tile)) cancelPreview()
      else preview((campaign) => moveClip(campaign, region.id, clip, tile))
    },
    release(end) {
      if (last === null && end.tile === start.tile) return choosing(start, before).release?.(end)
      select(edit('Move selection', (campaign) => moveClip(campaign, region.id, clip, end.tile)) ?? before)
    },
    cancel: () => select(before),
  }
}

export function pressSelect(pointer: Pointer): Gesture {
  if (useSelectTool.getState().pasting) {
    return {
      release({ tile, shift }) {
        pasteAt(tile)
        useSelectTool.setState({ pasting: shift })
      },
    }
  }
  const before = useView.getState().selection ?? []
  if (pointer.shift || pointer.alt || !before.includes(pointer.tile)) return choosing(pointer, before)
  const refusal = layersRefusal()
  return refusal ? { release: () => toast(refusal) } : moving(pointer, before)
}
