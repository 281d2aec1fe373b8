import type { ReactElement } from 'react'
import { edit, preview } from '@renderer/state/campaign-store'
import { getRegion } from '@renderer/state/view-store'
import { Slider } from '@renderer/ui/choices'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { gridOf } from '@shared/grid/grid-of'
import { brushed } from '@shared/grid/shapes'
import type { Tile } from '@shared/grid/tile'
import type { Gesture, Tool } from '../tool'

const MAX_BRUSH_SIZE = 20

interface Sized {
  getState(): { size: number }
  setState(state: { size: number }): void
}

/** Each move previews only the tiles that are new to the stroke, so that a step costs the same however long it is. */
export function brushStroke(
  label: string,
  start: Tile,
  size: number,
  apply: (campaign: Campaign, tiles: Tile[]) => void,
): Gesture {
  const grid = gridOf(getRegion().layout)
  const covered = new Set<Tile>()
  let last = start
  function reach(tile: Tile): void {
    const fresh = brushed(grid, last, tile, size).filter((under) => !covered.has(under))
    last = tile
    for (const under of fresh) covered.add(under)
    if (fresh.length) preview((campaign) => apply(campaign, fresh), 'shown')
  }
  reach(start)
  return {
    move: ({ tile }) => reach(tile),
    release({ tile }) {
      reach(tile)
      edit(label, (campaign) => apply(campaign, [...covered]))
    },
  }
}

export function brushKeys(store: Sized): NonNullable<Tool['keys']> {
  const resize = (by: number): void =>
    store.setState({ size: Math.min(MAX_BRUSH_SIZE, Math.max(1, store.getState().size + by)) })
  return [
    { keys: ['['], label: 'Smaller brush', run: () => resize(-1) },
    { keys: [']'], label: 'Larger brush', run: () => resize(1) },
  ]
}

interface BrushSizeProps {
  label?: string
  size: number
  onChange(size: number): void
}

export function BrushSize({ label = 'Brush', size, onChange }: BrushSizeProps): ReactElement {
  return (
    <Slider
      inline
      label={`${label} size`}
      min={1}
      max={MAX_BRUSH_SIZE}
      value={size}
      text={`${2 * size - 1} wide`}
      onChange={onChange}
    />
  )
}
