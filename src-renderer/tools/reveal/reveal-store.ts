import { create } from 'zustand'
import { edit } from '@renderer/state/campaign-store'
import { getParty, getRegion } from '@renderer/state/view-store'
import type { Edit } from '@shared/campaign/history'
import type { Tile } from '@shared/grid/tile'
import { changeKnowledge, type Knower } from '@shared/knowledge/reveal'

export type RevealMode = 'reveal' | 'hide' | 'unhide' | 'forget' | 'rumour'

interface RevealState {
  mode: RevealMode
  radius: number
  withPlaces: boolean
  /** The tile whose rumour is being written. */
  rumourAt: Tile | null
}

export const useReveal = create<RevealState>(() => ({ mode: 'reveal', radius: 1, withPlaces: true, rumourAt: null }))

export function currentKnower(): Knower {
  return { party: getParty().id, region: getRegion().id }
}

export function brushEdit(tiles: readonly Tile[]): Edit {
  const { mode, withPlaces } = useReveal.getState()
  if (mode === 'rumour') return () => undefined
  const action = mode === 'reveal' && !withPlaces ? 'reveal-terrain' : mode
  return (campaign) => changeKnowledge(campaign, currentKnower(), action, tiles)
}

export function applyBrush(tiles: readonly Tile[]): void {
  edit('Change what the party knows', brushEdit(tiles))
}
