import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { asOneStep } from '@renderer/state/campaign-store'

export interface Labelled {
  label: string
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean
  /** Puts the label on the left of the control. */
  inline?: boolean
  hint?: ReactNode
}

export function Field({
  label,
  hideLabel,
  inline,
  hint,
  error,
  children,
}: Labelled & { error?: string | null; children(id: string): ReactNode }): ReactElement {
  const id = useId()
  return (
    <div className={inline ? 'field inline' : 'field'}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children(id)}
      {error ? (
        <p className="field-note error" role="alert">
          {error}
        </p>
      ) : (
        hint && <p className="field-note">{hint}</p>
      )}
    </div>
  )
}

interface Typing {
  text: string
  type(text: string): void
  finish(): void
  abandon(): void
}

/** Text goes to the `commit` that was current while it was typed, even if the field unmounts or shows another thing. */
function useTyping(value: string, commit: (text: string) => void): Typing {
  const [typed, setTyped] = useState<string | null>(null)
  const pending = useRef<(() => void) | null>(null)
  useLayoutEffect(() => () => pending.current?.(), [])
  const abandon = (): void => {
    pending.current = null
    setTyped(null)
  }
  return {
    text: typed ?? value,
    type(text) {
      pending.current = () => commit(text)
      setTyped(text)
    },
    finish() {
      const run = pending.current
      abandon()
      run?.()
    },
    abandon,
  }
}

interface TextProps extends Labelled {
  value: string
  /** On Enter or on leaving the field: use this for an edit, so that it is one undo step. */
  onCommit?(text: string): void
  /** On every key: use this for a search or a dialog's own state. */
  onChange?(text: string): void
  placeholder?: string
  /** Takes the focus and selects the text when it appears. */
  autoFocus?: boolean
}

export function TextField({ value, onCommit, onChange, placeholder, autoFocus, ...field }: TextProps): ReactElement {
  const typing = useTyping(value, (text) => onCommit?.(text))
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!autoFocus) return
    input.current?.focus()
    input.current?.select()
  }, [autoFocus])
  return (
    <Field {...field}>
      {(id) => (
        <input
          id={id}
          ref={input}
          autoComplete="off"
          data-untouched={!onChange && typing.text === value ? '' : undefined}
          placeholder={placeholder}
          value={onChange ? value : typing.text}
          onChange={({ target }) => {
            typing.type(target.value)
            onChange?.(target.value)
          }}
          onBlur={typing.finish}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') typing.abandon()
            if (key === 'Enter') typing.finish()
            if (key === 'Escape' || (key === 'Enter' && !onChange && !currentTarget.form)) currentTarget.blur()
          }}
        />
      )}
    </Field>
  )
}

const SAVE_WHILE_TYPING_MS = 600

/** `onCommit` is also called during typing, so that a long note is never unsaved; it all undoes as one step. */
export function TextArea({
  value,
  onCommit,
  onChange,
  placeholder,
  autoFocus,
  rows = 3,
  onBlur,
  ...field
}: TextProps & { rows?: number; onBlur?(): void }): ReactElement {
  const visit = useRef({})
  const timer = useRef<number | null>(null)
  const latest = useRef<() => void>(null)
  const commit = (text: string): void => {
    clearTimeout(timer.current ?? undefined)
    timer.current = null
    asOneStep(visit.current, () => onCommit?.(text))
  }
  const typing = useTyping(value, commit)
  return (
    <Field {...field}>
      {(id) => (
        <textarea
          id={id}
          style={{ minHeight: `calc(${rows}lh + 14px)` }}
          autoFocus={autoFocus}
          placeholder={placeholder}
          value={onChange ? value : typing.text}
          onChange={({ target: { value: text } }) => {
            typing.type(text)
            onChange?.(text)
            latest.current = () => commit(text)
            timer.current ??= window.setTimeout(() => latest.current?.(), SAVE_WHILE_TYPING_MS)
          }}
          onBlur={() => {
            typing.finish()
            visit.current = {}
            onBlur?.()
          }}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        />
      )}
    </Field>
  )
}

interface NumberProps extends Labelled {
  value: number
  /** On Enter, on leaving the field, or on an arrow key; only with a number in range. */
  onCommit(value: number): void
  min?: number
  max?: number
  /** Whole numbers by default. */
  decimals?: boolean
  unit?: string
}

function numberFault(value: number, { min = -Infinity, max = Infinity, decimals }: NumberProps): string | null {
  if (!Number.isFinite(value)) return 'Type a number.'
  if (!decimals && !Number.isInteger(value)) return 'Type a whole number.'
  if (value < min) return `The least is ${min}.`
  return value > max ? `The most is ${max}.` : null
}

export function NumberField(props: NumberProps): ReactElement {
  const { value, onCommit, min, max, decimals, unit, ...field } = props
  const [error, setError] = useState<string | null>(null)
  const typing = useTyping(String(Number(value.toFixed(4))), (text) => {
    const typed = Number.parseFloat(text)
    const fault = numberFault(typed, props)
    setError(fault)
    if (!fault && typed !== value) onCommit(typed)
  })
  return (
    <Field {...field} error={error}>
      {(id) => (
        <span className="with-unit">
          <input
            id={id}
            type="number"
            min={min}
            max={max}
            step={decimals ? 'any' : 1}
            value={typing.text}
            onChange={({ target, nativeEvent }) => {
              typing.type(target.value)
              // The spinner and the arrow keys give a whole value at once.
              if (!('inputType' in nativeEvent)) typing.finish()
            }}
            onBlur={typing.finish}
            onKeyDown={(event) => {
              if (event.key === 'Escape') typing.abandon()
              if (event.key !== 'Enter') return
              event.preventDefault()
              typing.finish()
            }}
          />
          {unit && <span>{unit}</span>}
        </span>
      )}
    </Field>
  )
}
