import { edit, getCampaign, preview } from '@renderer/state/campaign-store'
import { getRegion, useView } from '@renderer/state/view-store'
import { toast } from '@renderer/ui/toast'
import { fillTerrain, paintTiles } from '@shared/campaign/edits/terrain'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { UNPAINTED } from '@shared/campaign/schema/terrain'
import { gridOf } from '@shared/grid/grid-of'
import { brushed } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import { layerOf, valueAt, type TileLayer } from '@shared/grid/tile-layer'
import { brushStroke } from '../drawing/brush'
import { mayEdit } from '../drawing/layers'
import type { Gesture, Pointer } from '../tool'
import { pickTerrain, terrainInHand, useTerrainTool } from './state'

const selectionMasks = new WeakMap<readonly Tile[], TileLayer>()

function selectionMask(): TileLayer | null {
  const { selection } = useView.getState()
  if (selection && !selectionMasks.has(selection)) selectionMasks.set(selection, layerOf(selection))
  return selection && selectionMasks.get(selection)!
}

function line(label: string, from: Tile, size: number, paint: (campaign: Campaign, tiles: Tile[]) => void): Gesture {
  const tilesTo = (to: Tile): Tile[] => brushed(gridOf(getRegion().layout), from, to, size)
  let last: Tile | null = null
  function show(to: Tile): void {
    if (to !== last) preview((campaign) => paint(campaign, tilesTo(to)))
    last = to
  }
  show(from)
  return {
    move: ({ tile }) => show(tile),
    release: ({ tile }) => edit(label, (campaign) => paint(campaign, tilesTo(tile))),
  }
}

export function pressTerrain({ tile, inside, alt }: Pointer): Gesture | undefined {
  const { mode, size, terrainId } = useTerrainTool.getState()
  if (alt || mode === 'pick') {
    const isHidden = useView.getState().hidden.includes('terrain')
    return { release: (end) => (isHidden ? mayEdit('terrain') : pickTerrain(end.tile)) }
  }
  if (!mayEdit('terrain')) return undefined
  const [region, within, terrain] = [getRegion(), selectionMask(), terrainInHand(getCampaign(), terrainId)]
  const allowed = (candidate: Tile): boolean => !within || valueAt(within, candidate) > 0
  const name = terrain.name.toLowerCase()
  if (mode === 'fill' || mode === 'replace') {
    if (!inside) return undefined
    const options = { within, everywhere: mode === 'replace' }
    const fill = (campaign: Campaign): void => fillTerrain(campaign, region.id, tile, terrain.id, options)
    return {
      release: () =>
        allowed(tile)
          ? edit(`${mode === 'fill' ? 'Fill' : 'Replace'} with ${name}`, fill)
          : toast('That tile is outside the selection. Esc clears the selection.'),
    }
  }
  const paint = (campaign: Campaign, tiles: Tile[]): void =>
    paintTiles(campaign, region.id, tiles.filter(allowed), mode === 'erase' ? UNPAINTED : terrain.id)
  const label = mode === 'erase' ? 'Erase terrain' : `Paint ${name}`
  return mode === 'line' ? line(label, tile, size, paint) : brushStroke(label, tile, size, paint)
}
