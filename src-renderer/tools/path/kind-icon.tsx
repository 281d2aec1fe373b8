import type { ReactElement } from 'react'
import type { Path } from '@shared/campaign/schema/region'
import { KINDS } from './state'

export function PathKindIcon({ kind }: Pick<Path, 'kind'>): ReactElement {
  const Icon = KINDS.find(({ value }) => value === kind)!.icon!
  return <Icon aria-hidden className="muted" />
}
