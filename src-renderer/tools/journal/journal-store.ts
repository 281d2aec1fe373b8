import { create } from 'zustand'
import type { Id } from '@shared/campaign/schema/basics'

/** The entry that is marked on the map. */
export const useChosenEntry = create<Id | null>(() => null)

export function chooseEntry(id: Id | null): void {
  useChosenEntry.setState(id, true)
}
