import type { Tile } from '@shared/grid/tile'
import { toolState } from '../drawing/tool-state'

/** The tiles at which the measure starts, bends and ends. */
export const useRuler = toolState({}, { points: [] as readonly Tile[] })

export function clearRuler(): void {
  useRuler.setState({ points: [] })
}
