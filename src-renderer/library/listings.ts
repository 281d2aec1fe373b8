import { create } from 'zustand'
import { toastError } from '@renderer/ui/toast'
import type { Listing } from '@shared/library/protocol'
import { messageOf } from '@shared/user-error'
import { library } from './client'

/** What the library holds. `listings` is null until it has answered. */
export const useListings = create<{ listings: Listing[] | null; fault: string | null }>(() => ({
  listings: null,
  fault: null,
}))

export async function refreshListings(): Promise<void> {
  try {
    useListings.setState({ listings: await library.list(), fault: null })
  } catch (error) {
    useListings.setState({ fault: messageOf(error) })
  }
}

export function changeLibrary(change: Promise<unknown>): void {
  void change.catch(toastError).then(refreshListings)
}
