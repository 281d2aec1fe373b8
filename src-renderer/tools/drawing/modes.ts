import type { Option } from '@renderer/ui/choices'
import type { Tool } from '../tool'

/** A tool's modes take the digit keys, in order. */
export function modeKeys<Mode>(
  modes: readonly Option<Mode>[],
  choose: (mode: Mode) => void,
): NonNullable<Tool['keys']> {
  return modes.map(({ value, label }, index) => ({ keys: [String(index + 1)], label, run: () => choose(value) }))
}

export function withKeyTips<Mode>(modes: readonly Option<Mode>[]): Option<Mode>[] {
  return modes.map((mode, index) => ({ ...mode, tip: `${mode.label} (${index + 1})` }))
}
