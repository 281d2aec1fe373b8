import { UserError } from '@shared/user-error'
import { rollDie, type DiceCup } from './dice'
import type { Explained } from '@shared/explained'

/** `count` dice multiplied by `times`, which carries the sign. A plain number is one die of one side. */
interface Term {
  count: number
  sides: number
  times: number
  tensAndUnits: boolean
  /** Only the highest die counts, as in "4d6kh". */
  keepsHighest: boolean
}

const MAX_DICE = 100
const MAX_SIDES = 1000
const MAX_TERMS = 10
const MAX_TABLE_SPAN = 1000
/** A bare d66 is two d6, read as tens and units. 1d66 is an ordinary die, for a list of 66. */
const D66_FACES = Array.from({ length: 36 }, (_, index) => 11 + 10 * Math.floor(index / 6) + (index % 6))

const TERM = /^([+-]?)(?:(\d*)d(\d+|%)(kh1?)?|(\d{1,7}))(?:[x×*](\d{1,7}))?$/
const NUMBER = String.raw`\d+(?:,\d{3})*`
const TIMES = '[x×*]'
const MINUS = '[-−–]'
const DIE = String.raw`\d*d(?:\d+|%)(?: ?${TIMES} ?${NUMBER})?`
/** Dice in a sentence. A spaced dash is punctuation, as in "2d6 - 3 of them wounded". */
export const DICE_IN_TEXT = String.raw`(?<![\p{L}\d])${DIE}(?:(?: ?\+ ?|${MINUS})(?:${DIE}|\d+))*(?![\p{L}\d])`

function termsOf(expression: string): Term[] | null {
  if (/\d\s+\d/.test(expression)) return null
  const parts = expression
    .toLowerCase()
    .replace(/\s|,(?=\d{3})/g, '')
    .replace(/[−–]/g, '-')
    .split(/(?=[+-])/)
  if (parts.length > MAX_TERMS) return null
  const terms: Term[] = []
  for (const part of parts) {
    const match = TERM.exec(part)
    if (!match) return null
    const [, sign, count, sides, highest, constant = 1, factor = 1] = match
    const times = (sign === '-' ? -1 : 1) * Number(constant) * Number(factor)
    terms.push({
      count: Number(count || 1),
      sides: sides === '%' || sides === '00' ? 100 : Number(sides ?? 1),
      times,
      tensAndUnits: sides === '66' && !count,
      keepsHighest: highest !== undefined && count !== '0',
    })
  }
  return terms.every(({ count, sides }) => count <= MAX_DICE && sides >= 1 && sides <= MAX_SIDES) ? terms : null
}

function notDice(expression: string): string {
  return `"${expression}" is not dice. Write them like 2d6, 1d4-1 or 3d6x10, with up to ${MAX_DICE} dice of up to ${MAX_SIDES} sides.`
}

/** A forecast rolls the same few dice a hundred thousand times. */
const parsed = new Map<string, Term[]>()
const MOST_REMEMBERED = 1000

function parse(expression: string): Term[] {
  const known = parsed.get(expression)
  if (known) return known
  const terms = termsOf(expression)
  if (!terms) throw new UserError(notDice(expression))
  if (parsed.size < MOST_REMEMBERED) parsed.set(expression, terms)
  return terms
}

export function diceRefusal(expression: string): string | undefined {
  return isDice(expression) ? undefined : notDice(expression)
}

export function isDice(expression: string): boolean {
  return termsOf(expression) !== null
}

export function diceRange(expression: string): { least: number; most: number } {
  const range = { least: 0, most: 0 }
  for (const { count, sides, times, tensAndUnits, keepsHighest } of parse(expression)) {
    const ends = [tensAndUnits ? 11 : 1, sides].map((face) => face * (keepsHighest ? 1 : count) * times)
    range.least += Math.min(...ends)
    range.most += Math.max(...ends)
  }
  return range
}

/** Few enough results that each can be checked for a row. */
export function isTableDice(expression: string): boolean {
  if (!isDice(expression)) return false
  const { least, most } = diceRange(expression)
  return most - least < MAX_TABLE_SPAN
}

export function checkTableDice(expression: string): void {
  parse(expression)
  if (!isTableDice(expression)) {
    throw new UserError(`A roll table has up to ${MAX_TABLE_SPAN} results, and ${expression} has more.`)
  }
}

function rollFace(cup: DiceCup, { sides, tensAndUnits }: Term): number {
  if (sides === 1) return 1
  return tensAndUnits ? 10 * rollDie(cup, 6) + rollDie(cup, 6) : rollDie(cup, sides)
}

/** Each face that is rolled is added to `shown`. */
export function diceTotal(cup: DiceCup, expression: string, shown?: number[]): number {
  let value = 0
  for (const term of parse(expression)) {
    let kept = 0
    for (let die = 0; die < term.count; die++) {
      const face = rollFace(cup, term)
      if (term.sides > 1) shown?.push(face)
      kept = term.keepsHighest ? Math.max(kept, face) : kept + face
    }
    value += kept * term.times
  }
  return value
}

/** The working reads "2d6+1: 8 (3, 4)". */
export function rollDice(cup: DiceCup, expression: string): Explained<number> {
  const shown: number[] = []
  const value = diceTotal(cup, expression, shown)
  const plain = shown.length === 0 || (shown.length === 1 && shown[0] === value)
  return { value, working: `${expression}: ${value}${plain ? '' : ` (${shown.join(', ')})`}` }
}

/** The exact chance of each total, lowest first. */
export function diceChances(expression: string): Map<number, number> {
  let chances = new Map([[0, 1]])
  for (const { count, sides, times, tensAndUnits, keepsHighest } of parse(expression)) {
    const faces = tensAndUnits ? D66_FACES : Array.from({ length: sides }, (_, index) => index + 1)
    const chanceOf = (face: number): number =>
      keepsHighest ? (face / sides) ** count - ((face - 1) / sides) ** count : 1 / faces.length
    for (let die = 0; die < (keepsHighest ? 1 : count); die++) {
      const next = new Map<number, number>()
      for (const [before, chance] of chances) {
        for (const face of faces) {
          const total = before + face * times
          next.set(total, (next.get(total) ?? 0) + chance * chanceOf(face))
        }
      }
      chances = next
    }
  }
  return new Map([...chances].sort(([a], [b]) => a - b))
}
