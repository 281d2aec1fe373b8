import { cancelPreview } from '@renderer/state/campaign-store'
import type { Gesture } from '@renderer/tools/tool'

/** What the hands are doing, which the map and the keyboard both need to know. */
export const held: { gesture: Gesture | null; space: boolean } = { gesture: null, space: false }

/** False if no drag was under way. */
export function cancelGesture(): boolean {
  const { gesture } = held
  if (!gesture) return false
  held.gesture = null
  gesture.cancel?.()
  cancelPreview()
  return true
}
