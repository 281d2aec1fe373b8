import type { Row } from '@shared/campaign/schema/tables'
import { UserError } from '@shared/user-error'
import { diceRange } from '@shared/dice/dice-expression'

const DASH = /\s*(?:[-‐‑‒–—−]+?|to|\.\.)\s*/.source
const AT_LEAST = String.raw`\s*(?:\+|or (?:more|higher|above|greater)|and (?:up|above))`
const AT_MOST = String.raw`\s*(?:or (?:less|fewer|lower|below|under)|and below)`
const OR_EQUAL = '≤|<=|≥|>='
const NUMBER = String.raw`\d{1,4}`
/** At the start of a line, where a dash before a number is more often a bullet than a sign. */
export const RANGE = String.raw`(?:${OR_EQUAL})\s*${NUMBER}|${NUMBER}(?:${DASH}${NUMBER}(?![\dd])|${AT_LEAST}|${AT_MOST})?`
const SIGNED = `[-−–+]?${NUMBER}`
const WHOLE_RANGE = new RegExp(
  String.raw`^(${OR_EQUAL}|<|>)?\s*(${SIGNED})(?:${DASH}(${SIGNED})|(${AT_LEAST})|(${AT_MOST}))?%?[.:)]?$`,
  'i',
)

/** As written. An open end is infinite until the dice are known. */
export type Range = Pick<Row, 'from' | 'to'>

export function isRange(text: string): boolean {
  return WHOLE_RANGE.test(text)
}

/** The parts of "3,4" or "1, 5-6", or none if it is not rolls. */
export function rangesIn(text: string): string[] {
  const parts = isRange(text) ? [text] : text.split(/\s*[,&]\s*| or /)
  return parts.every(isRange) ? parts : []
}

/** A percentile die shows 00 for 100 and a d10 shows 0 for 10, except in a table that counts from zero. */
export function readRange(text: string, countsFromZero: boolean): Range {
  const [, sign = '', first, second, atLeast, atMost] = WHOLE_RANGE.exec(text.trim()) ?? []
  if (first === undefined) throw new UserError(`"${text}" is not a roll. Write one like 4, 1-3 or 12+.`)
  const signed = (digits: string): number => Number(digits.replace(/[−–]/, '-'))
  const value = (digits: string): number => signed(digits) || 10 ** digits.length
  const from = countsFromZero ? signed(first) : value(first)
  if (second !== undefined) {
    // "1--3" is a long dash, typed as two.
    const to = from > 0 ? Math.abs(value(second)) : signed(second)
    return { from, to: from === 0 && second === '00' ? 100 : to }
  }
  if (atLeast || /[≥>]/.test(sign)) return { from: from + Number(sign === '>'), to: Infinity }
  if (atMost || sign) return { from: -Infinity, to: from - Number(sign === '<') }
  return { from, to: from }
}

/** Whether a roll comes straight after another. On a d66, 21 follows 16. */
export function follows(before: Range, { from }: Range): boolean {
  return from === before.to + 1 || (before.to > 10 && before.to % 10 === 6 && from === before.to + 5)
}

/** Whether there are several, and each comes straight after the last. */
export function runInOrder(rolls: readonly string[]): boolean {
  const ranges = rolls.flatMap(rangesIn).map((roll, index) => readRange(roll, index === 0))
  return ranges.length > 1 && ranges.every((range, index) => !index || follows(ranges[index - 1] ?? range, range))
}

export function closeRange({ from, to }: Range, dice: string): Range {
  const { least, most } = diceRange(dice)
  return { from: from === -Infinity ? Math.min(least, to) : from, to: to === Infinity ? Math.max(most, from) : to }
}

/** One range typed on its own. */
export function parseRange(text: string, dice: string): Range {
  const range = readRange(text, diceRange(dice).least < 1)
  if (range.from > range.to) throw new UserError(`The roll "${text}" runs backwards.`)
  return closeRange(range, dice)
}
