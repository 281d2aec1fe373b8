import type { LucideIcon } from 'lucide-react'
import { Tooltip } from 'radix-ui'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { toast } from './toast'

type Side = 'top' | 'right' | 'bottom' | 'left'

export function Tip({ text, side, children }: { text: ReactNode; side?: Side; children: ReactElement }): ReactElement {
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      {text && (
        <Tooltip.Portal>
          <Tooltip.Content className="tip" side={side} sideOffset={6} collisionPadding={8}>
            {text}
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  )
}

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  icon?: LucideIcon
  look?: 'plain' | 'primary' | 'quiet' | 'danger'
  /** Disables the button and says why, on hover and on a click. */
  refusal?: string | null | false
  tip?: ReactNode
  tipSide?: Side
}

export function Button({
  icon: Icon,
  look = 'plain',
  refusal,
  tip,
  tipSide,
  className = '',
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <Tip text={refusal || tip} side={tipSide}>
      <button
        type="button"
        {...rest}
        className={`button ${look} ${className}`}
        aria-disabled={refusal ? true : undefined}
        onClick={(event) => {
          if (!refusal) return onClick?.(event)
          event.preventDefault()
          toast(refusal)
        }}
      >
        {Icon && <Icon aria-hidden />}
        {children}
      </button>
    </Tip>
  )
}

/** Pass `aria-pressed` for a toggle. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button look="quiet" tip={label} aria-label={label} className={`icon-only ${className}`} {...rest} />
}
