import { proxy } from 'comlink'
import { useEffect, useState } from 'react'
import type { generateLand, Land } from '@shared/generate/generate'
import type { Extent } from '@shared/generate/plot'
import type { Recipe } from '@shared/generate/recipe'
import { messageOf } from '@shared/user-error'
import { inWorker } from '../in-worker'

/** So that a dragged slider does not start a worker for every notch. */
const SETTLE_MS = 80

interface Generated {
  /** The last to be finished, which may be for an earlier recipe. */
  land: Land | null
  /** The share that is done, or null once `land` is for this recipe. */
  progress: number | null
  problem: string | null
}

/** A new recipe, or closing the dialog, ends the work on the last. */
export function useLand(extent: Extent, recipe: Recipe): Generated {
  const [done, setDone] = useState<{ recipe: Recipe; land: Land | null; problem: string | null } | null>(null)
  const [progress, setProgress] = useState({ recipe, share: 0 })
  useEffect(() => {
    const stop = new AbortController()
    const timer = setTimeout(() => {
      const worker = new Worker(new URL('./generate.worker.ts', import.meta.url), { type: 'module' })
      const report = proxy((share: number) => setProgress({ recipe, share }))
      inWorker<typeof generateLand, Land>(worker, stop.signal, (generate) => generate(extent, recipe, report)).then(
        (land) => setDone({ recipe, land, problem: null }),
        (error: unknown) => setDone({ recipe, land: null, problem: messageOf(error) }),
      )
    }, SETTLE_MS)
    return () => {
      clearTimeout(timer)
      stop.abort()
    }
  }, [extent, recipe])
  const share = progress.recipe === recipe ? progress.share : 0
  return { land: done?.land ?? null, problem: done?.problem ?? null, progress: done?.recipe === recipe ? null : share }
}
