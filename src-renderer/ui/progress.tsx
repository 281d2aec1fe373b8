import type { ReactElement } from 'react'
import { useStore, createStore, type StoreApi } from 'zustand'
import { Button } from './button'
import { Dialog, openDialog } from './dialog'
import { Meter } from './layout'

const SHOW_AFTER_MS = 400

function Progress({ label, done, cancel }: { label: string; done: StoreApi<number>; cancel(): void }): ReactElement {
  return (
    <Dialog title={label} width={380} footer={<Button onClick={cancel}>Cancel</Button>} onDismiss={cancel}>
      <Meter label={label} value={Math.round(100 * useStore(done))} max={100} />
    </Dialog>
  )
}

/**
 * Shows a bar with Cancel if the work lasts. `report` takes 0 to 1. Cancel aborts the signal and gives undefined at once;
 * the work should then stop itself.
 */
export async function withProgress<Result>(
  label: string,
  work: (report: (fraction: number) => void, signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController()
  const done = createStore<number>(() => 0)
  const cancelled = new Promise<undefined>((resolve) =>
    controller.signal.addEventListener('abort', () => resolve(undefined)),
  )
  let close: (() => void) | undefined
  const timer = setTimeout(() => {
    close = openDialog(() => <Progress label={label} done={done} cancel={() => controller.abort()} />)
  }, SHOW_AFTER_MS)
  try {
    return await Promise.race([cancelled, work((fraction) => done.setState(fraction, true), controller.signal)])
  } finally {
    clearTimeout(timer)
    close?.()
  }
}
