import type { ReactElement } from 'react'
import { useRegion, useView } from '@renderer/state/view-store'
import { contains } from '@shared/grid/bounds'
import { KeyList } from './key-list'
import { TileEntry } from './tile-entry'
import './key.css'

export function KeyPanel(): ReactElement {
  const region = useRegion()
  const focus = useView((view) => view.focus)
  if (focus === null || !contains(region.bounds, focus)) return <KeyList region={region} />
  // Keyed, so that text being typed is saved to the tile that it was typed for.
  return <TileEntry key={`${region.id} ${focus}`} region={region} tile={focus} />
}
