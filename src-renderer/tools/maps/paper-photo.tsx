import type { ReactElement } from 'react'
import type { Subject } from './maps-store'

export function PaperPhoto(_: { subject: Subject }): ReactElement | null {
  return null
}
