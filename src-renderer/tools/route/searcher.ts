import { wrap, type Remote } from 'comlink'
import { useEffect, useState } from 'react'
import { toastError } from '@renderer/ui/toast'
import { splitAtBorders, type Course } from '@shared/routing/course'
import type { Planned } from '@shared/rules/temask/navigation/plan-course'
import type { Planning } from './planning'
import type { Searcher } from './search.worker'

let worker: Remote<Searcher> | undefined
let loaded: Pick<Planning, 'survey' | 'means'> | undefined

/** Messages keep their order, so whatever is asked next is answered over this ground. */
export function searcherFor({ survey, means }: Planning): Remote<Searcher> {
  worker ??= wrap<Searcher>(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }))
  if (loaded?.survey !== survey || loaded.means !== means) {
    loaded = { survey, means }
    const [{ paths, ...land }, { mapped, adjacent, bearing }] = [survey.land, survey.chart]
    worker.load(land, paths.source, { mapped, adjacent, bearing }, means).catch(toastError)
  }
  return worker
}

export async function searchCourse(planning: Planning, course: Course): Promise<Planned> {
  const planned = await searcherFor(planning).plan(course, planning.search)
  if ('unreachable' in planned) return planned
  const { region } = planning
  return { safest: splitAtBorders(region, planned.safest), shortest: splitAtBorders(region, planned.shortest) }
}

/**
 * The latest answer to a memoised question, which stays until the next arrives. One is asked at a time, and those that were
 * overtaken while they waited are dropped, so a fast pointer builds no queue.
 */
export function useAnswer<Answer>(ask: (() => Promise<Answer>) | null): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null)
  const [line] = useState(() => ({ last: Promise.resolve() }))
  useEffect(() => {
    let overtaken = false
    const next = async (): Promise<void> => {
      if (!overtaken) setAnswer(ask && (await ask()))
    }
    Object.assign(line, { last: line.last.then(next).catch(toastError) })
    return () => {
      overtaken = true
    }
  }, [ask, line])
  return ask && answer
}
