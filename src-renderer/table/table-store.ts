import { create } from 'zustand'
import type { Point, Rectangle } from '@shared/grid/grid'
import type { Camera } from '@shared/scene/camera'
import type { TableView, ToTable } from './messages'

interface TableState {
  view: TableView | null
  /** What the GM is looking at, while the table follows. */
  frame: Rectangle | null
  /** Set by dragging or zooming here. It gives way when the GM's frame moves. */
  own: Camera | null
  ping: { at: Point; count: number } | null
}

export const useTable = create<TableState>(() => ({ view: null, frame: null, own: null, ping: null }))

export function receive(message: ToTable): void {
  const { view, own, ping } = useTable.getState()
  if (message.kind === 'frame') useTable.setState({ frame: message.frame, own: null })
  else if (message.kind === 'ping') useTable.setState({ ping: { at: message.at, count: (ping?.count ?? 0) + 1 } })
  else useTable.setState({ view: message, own: message.scene.title === view?.scene.title ? own : null })
}

export async function loadSentImage(hash: string): Promise<Blob> {
  const image = useTable.getState().view?.images[hash]
  if (!image) throw new Error('That picture was not sent to the table.')
  return image
}
