import type { ReactElement } from 'react'
import { useTableLink } from '@renderer/panels/table/table-link'
import { Switch } from '@renderer/ui/choices'
import { toolState } from './tool-state'

const useInSecret = toolState({ on: false }, {})

/** Whether a new place, path, label or area starts as a secret. */
export function drawsInSecret(): boolean {
  return useInSecret.getState().on
}

/** A live table would show a new thing before its own Secret switch could be reached. */
export function InSecretSwitch(): ReactElement | null {
  const on = useInSecret((state) => state.on)
  const hasTable = useTableLink((link) => link.window !== null)
  if (!on && !hasTable) return null
  return <Switch label="New ones start secret" checked={on} onChange={(next) => useInSecret.setState({ on: next })} />
}
