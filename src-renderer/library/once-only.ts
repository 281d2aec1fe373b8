import type { MouseEventHandler } from 'react'

/** People double-click what looks like a file, and that should open it once. */
export function onceOnly(run: () => unknown): MouseEventHandler {
  return ({ detail: clicks }) => clicks < 2 && run()
}
