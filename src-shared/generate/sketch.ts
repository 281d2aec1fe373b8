import type { TerrainKey } from '@shared/campaign/default-terrains'
import type { Cell } from './plot'

/** Land in the making, by cell. */
export interface Sketch {
  terrain: TerrainKey[]
  places: { cell: Cell; name: string; icon: string }[]
  rivers: Cell[][]
  roads: Cell[][]
  trails: Cell[][]
}

/** Told the share of the work that is done. */
export type Progress = (share: number) => void
