import { Trash2, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { IconButton } from '@renderer/ui/button'
import { Switch } from '@renderer/ui/choices'
import { Section } from '@renderer/ui/layout'

interface ChosenProps {
  /** Such as "place". */
  noun: string
  onDelete(): void
  onClose(): void
  children: ReactNode
}

/** The fields of the thing that is chosen on the map. */
export function Chosen({ noun, onDelete, onClose, children }: ChosenProps): ReactElement {
  const actions = (
    <>
      <IconButton icon={Trash2} label={`Delete ${noun}`} onClick={onDelete} />
      <IconButton icon={X} label="Done" onClick={onClose} />
    </>
  )
  return (
    <Section title={`This ${noun}`} actions={actions}>
      {children}
    </Section>
  )
}

export function SecretSwitch({ secret, onChange }: { secret: boolean; onChange(secret: boolean): void }): ReactElement {
  return (
    <Switch
      label="Secret"
      hint={secret && 'Left off everything that the players see.'}
      checked={secret}
      onChange={onChange}
    />
  )
}
