import { useMemo } from 'react'
import { create } from 'zustand'
import { edit, getCampaign, preview } from '@renderer/state/campaign-store'
import { getRegion } from '@renderer/state/view-store'
import type { PlacedImage } from '@shared/campaign/schema/basics'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Point } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { slid, stretched } from '@shared/scene/align-image'
import type { Mark } from '@shared/scene/mark'
import type { Gesture, Pointer } from './tool'

interface Target {
  read(campaign: Campaign): PlacedImage | null
  write(campaign: Campaign, placed: PlacedImage): void
}

export interface Aligner {
  press(pointer: Pointer): Gesture | undefined
  /** The next drag is a first point again. */
  restart(): void
  step(): 1 | 2
  useStep(): 1 | 2
  useHint(): string
  useMarks(): readonly Mark[]
}

/** Aligns an image by two drags, each from a point on it to the tile where that point belongs. */
export function createAligner(target: Target): Aligner {
  const usePin = create<{ pin: Point | null }>(() => ({ pin: null }))
  const useStep = (): 1 | 2 => usePin(({ pin }) => (pin ? 2 : 1))
  const landing = ({ tile, point, shift }: Pointer): Point => (shift ? point : gridOf(getRegion().layout).centre(tile))
  return {
    press({ point: from }) {
      const [before, { pin }] = [target.read(getCampaign()), usePin.getState()]
      if (!before) return undefined
      const dropAt = (to: Point) => (campaign: Campaign) =>
        target.write(campaign, pin ? stretched(before, pin, from, to) : slid(before, from, to))
      return {
        move: (pointer) => preview(dropAt(landing(pointer))),
        release(pointer) {
          edit('Align the image', dropAt(landing(pointer)))
          usePin.setState({ pin: pin ? null : landing(pointer) })
        },
      }
    },
    restart: () => usePin.setState({ pin: null }),
    step: () => (usePin.getState().pin ? 2 : 1),
    useStep,
    useHint: () =>
      useStep() === 1
        ? 'Drag a point of the image onto the tile where it belongs. Hold Shift to miss the tile’s centre.'
        : 'Now drag a second point, far from the pin, onto its tile. The image turns and scales to fit.',
    useMarks() {
      const pin = usePin((state) => state.pin)
      return useMemo(() => (pin ? [{ kind: 'handle', at: pin, shape: 'round', colour: '#b5382a' }] : []), [pin])
    },
  }
}
