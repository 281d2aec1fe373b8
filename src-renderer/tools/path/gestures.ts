import { cancelPreview, edit, preview } from '@renderer/state/campaign-store'
import { getRegion } from '@renderer/state/view-store'
import { addPath, changePath, splitPath } from '@shared/campaign/edits/paths'
import type { Edit } from '@shared/campaign/history'
import type { Id } from '@shared/campaign/schema/basics'
import type { Path } from '@shared/campaign/schema/region'
import { pathsByTile } from '@shared/campaign/tile-index'
import { gridOf } from '@shared/grid/grid-of'
import { drawnOn, pulledTo } from '@shared/grid/runs'
import { clampedTo } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import { drawsInSecret } from '../drawing/in-secret'
import { mayEdit } from '../drawing/layers'
import type { Gesture, Pointer } from '../tool'
import { choosePath, chosenPath, endTile, growingTip, IDLE, usePathTool, type End } from './state'

/** One way of changing a run of tiles with the pointer. */
interface Shaping {
  label: string
  /** Null for a new path. */
  path: Path | null
  /** Called for each tile that the pointer reaches, in order. */
  reach(tile: Tile): Tile[]
}

/** Draws on from an end of a path, or from a tile. */
function drawing(path: Path | null, from: Tile | End): Shaping {
  const { layout, bounds } = getRegion()
  const inOrder = (tiles: Tile[]): Tile[] => (from === 'first' ? tiles.toReversed() : tiles)
  let run = typeof from === 'number' ? [from] : inOrder(path!.tiles)
  return {
    label: path ? `Extend ${path.kind}` : `Draw ${usePathTool.getState().kind}`,
    path,
    reach: (tile) => inOrder((run = drawnOn(gridOf(layout), run, clampedTo(bounds, tile), bounds))),
  }
}

function pulling(path: Path, index: number): Shaping {
  const { layout, bounds } = getRegion()
  return {
    label: `Reshape ${path.kind}`,
    path,
    reach: (tile) => pulledTo(gridOf(layout), path.tiles, index, clampedTo(bounds, tile), bounds),
  }
}

function shaped({ path }: Shaping, tiles: Tile[]): Edit<Id> {
  return (campaign) => {
    if (!path)
      return addPath(campaign, getRegion().id, { kind: usePathTool.getState().kind, tiles, secret: drawsInSecret() })
    if (String(tiles) !== String(path.tiles)) changePath(campaign, getRegion().id, path.id, { tiles })
    return path.id
  }
}

/** Returns whether there was a path to keep. */
function finish(shaping: Shaping, tile: Tile): boolean {
  const tiles = shaping.reach(tile)
  const chosen = tiles.length > 1 ? edit(shaping.label, shaped(shaping, tiles)) : cancelPreview()
  if (chosen && !shaping.path) usePathTool.setState({ ...IDLE, chosen })
  return Boolean(chosen)
}

function dragOrClick(start: Tile, shaping: Shaping, click: () => void): Gesture {
  let last: Tile | null = null
  return {
    move({ tile }) {
      if (tile === (last ?? start)) return
      const tiles = shaping.reach((last = tile))
      if (tiles.length > 1) preview(shaped(shaping, tiles))
      else cancelPreview()
    },
    release({ tile }) {
      if (last === null && tile === start) return click()
      finish(shaping, tile)
      usePathTool.setState({ growing: null })
    },
  }
}

/** Goes through the paths of a tile one click at a time; on bare ground it starts a new one. */
function clickTile({ tile, shift }: Pointer): void {
  const here = shift ? [] : (pathsByTile(getRegion().paths).get(tile) ?? [])
  const { chosen, doing } = usePathTool.getState()
  const index = here.findIndex(({ id }) => id === chosen)
  const next = here[index >= 0 && doing === 'nothing' ? index : (index + 1) % here.length]
  if (next) choosePath(next.id)
  else usePathTool.setState({ ...IDLE, growing: tile })
}

function split(path: Path, tile: Tile): void {
  const second = edit(`Split ${path.kind}`, (campaign) => splitPath(campaign, getRegion().id, path.id, tile))
  if (second) choosePath(second)
}

export function pressPath(pointer: Pointer): Gesture | undefined {
  if (!pointer.inside || !mayEdit('paths')) return undefined
  const { tile, shift } = pointer
  const { doing, growing } = usePathTool.getState()
  const path = chosenPath()
  if (path && doing === 'splitting') return { release: () => split(path, tile) }
  const tip = growingTip(growing, path)
  if (growing !== null && tip !== null) {
    const shaping = drawing(typeof growing === 'string' ? path! : null, growing)
    if (tile !== tip) shaping.reach(tile)
    return dragOrClick(tile, shaping, () => {
      const goesOn = tile !== tip && finish(shaping, tile)
      usePathTool.setState({ growing: goesOn ? (growing === 'first' ? 'first' : 'last') : null })
    })
  }
  if (path && !shift) {
    const end = (['last', 'first'] as const).find((which) => endTile(path, which) === tile)
    if (end) return dragOrClick(tile, drawing(path, end), () => usePathTool.setState({ growing: end }))
    const index = doing === 'reshaping' ? path.tiles.indexOf(tile) : -1
    if (index >= 0) return dragOrClick(tile, pulling(path, index), () => clickTile(pointer))
  }
  return dragOrClick(tile, drawing(null, tile), () => clickTile(pointer))
}
