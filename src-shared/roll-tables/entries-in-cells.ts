import { DICE_IN_TEXT } from '@shared/dice/dice-expression'
import { first, last } from '@shared/item-at'
import { UserError } from '@shared/user-error'
import type { Ask, Entries } from './entries'
import { follows, isRange, rangesIn, readRange, runInOrder } from './parse-range'

type Cells = readonly string[]

const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec'
/** What a spreadsheet makes of 1-3. */
const DATE = new RegExp(String.raw`^(?:\d+[-. ](?:${MONTH})\w*|(?:${MONTH})\w*[-. ]\d+|\d+[-/.]\d+[-/.]\d+)$`, 'i')
const ROLL_HEADING = /^(?:\d*d(?:\d+|%)|rolls?|dice|die|range|from|min|low|#|no\.?)(?![\p{L}\d])/iu
const COUNT_HEADING = /^(?:how many|number|no\.?|#|count|qty\.?|quantity|amount|na)(?: (?:appearing|app\.?|met))?$/i
const NUMBER_OR_SPAN = /\d+(?:[-–]\d+)?/.source
const COUNT = new RegExp(`^(?:${DICE_IN_TEXT}|${NUMBER_OR_SPAN})$`, 'iu')
const WEIGHT_HEADING = /^(?:weights?|chances?|frequency|odds|probability)(?: \(?%\)?)?$/i
/** Columns with such names are alternatives, of which one is met. */
const WHEN_OR_WHERE =
  /\b(?:day|night|daytime|nighttime|spring|summer|autumn|fall|winter|forest|hills|mountains|swamp|desert|plains|road)\b/i
const NOTHING = /^[-–—]*$/
const MOST_COLUMNS = 50

const isRolls = (cell: string = ''): boolean => rangesIn(cell).length > 0
const headingOf = (cells: Cells): string => cells.filter(Boolean).join('\t')

function columnsOf(rows: readonly Cells[]): number[] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0)
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column)
}

/** The column that is mostly rolls. Of several, one that runs in order, then one named for dice, then the first. */
export function rollColumn(rows: readonly Cells[]): number | undefined {
  const isRoll = (cell: string = ''): boolean => isRolls(cell) || DATE.test(cell)
  const columns = columnsOf(rows).filter((column) => {
    const start = rows.findIndex((cells) => isRoll(cells[column]))
    const body = rows.slice(Math.max(0, start))
    const rolls = body.filter((cells) => isRoll(cells[column]) && cells.filter(Boolean).length > 1).length
    return rolls * 2 > body.length && rolls * 4 >= rows.length
  })
  const isNamed = (column: number): boolean =>
    rows.some(({ [column]: cell = '' }) => ROLL_HEADING.test(cell) && !/ [a-z]/.test(cell) && !COUNT_HEADING.test(cell))
  const isInOrder = (column: number): boolean => runInOrder(rows.map((cells) => cells[column] ?? ''))
  const named = columns.filter(isNamed)
  return named.find(isInOrder) ?? named[0] ?? columns.find(isInOrder) ?? columns[0]
}

/** One result of several cells. A count goes before what it counts. */
function joined(cells: Cells, names: Cells): string {
  const filled = cells.flatMap((cell, index) => (NOTHING.test(cell) ? [] : { cell, name: names[index] ?? '' }))
  if (filled.length > 1 && filled.every(({ name }) => WHEN_OR_WHERE.test(name)))
    return filled.map(({ cell, name }) => `${name}: ${cell}`).join('; ')
  const count = filled.find(({ cell, name }) => COUNT_HEADING.test(name) && COUNT.test(cell))
  // A bare number means nothing without its column's name, as in "CR 3".
  const worded = ({ cell, name }: (typeof filled)[number]): string =>
    filled.length > 1 && /^[\d/.]+$/.test(cell) ? `${name} ${cell}`.trim() : cell
  const rest = filled.flatMap((each) => (each === count ? [] : worded(each))).join(', ')
  return count ? `${count.cell} ${rest}`.trim() : rest || cells.join('')
}

/** Results with a weight each, in place of rolls. */
function fromWeights(rows: readonly Cells[]): Entries | null {
  const top = rows.findIndex((cells) => cells.some((cell) => WEIGHT_HEADING.test(cell)))
  const names = rows[top] ?? []
  const column = names.findIndex((cell) => WEIGHT_HEADING.test(cell))
  const body = rows.slice(top + 1)
  const hasRolls = names.some((name) => ROLL_HEADING.test(name))
  if (top < 0 || hasRolls || !body.every((cells) => /^[1-9]\d*%?$/.test(cells[column] ?? ''))) return null
  let total = 0
  const entries = body.map((cells) => {
    const from = total + 1
    total += Number.parseInt(cells[column] ?? '')
    return { roll: `${from}-${total}`, text: joined(cells.toSpliced(column, 1), names.toSpliced(column, 1)) }
  })
  return { headings: rows.slice(0, top).map(headingOf), entries }
}

/** One list of results, with a column of rolls for each terrain. A dash leaves the result out. */
export function fromRollColumns(rows: readonly Cells[]): Entries[] | null {
  const top = rows.findIndex((cells) => cells.some(isRolls)) - 1
  const names = rows[top]
  const body = rows.slice(top + 1)
  if (!names || names.some((name) => /^(?:to|max|high)$/i.test(name) || COUNT_HEADING.test(name))) return null
  const columns = columnsOf(body).filter((column) => {
    const cells = body.map((row) => row[column] ?? '').filter((cell) => !NOTHING.test(cell))
    const isNamed = Boolean(names[column]) && !ROLL_HEADING.test(names[column] ?? '')
    return isNamed && cells.every(isRolls) && (runInOrder(cells) || /^0?1\D+(?:1?00|20|12)$/.test(cells.join(' ')))
  })
  const hasRanges = columns.every((column) => body.some((cells) => /\d\D+\d|^[-–—]$/.test(cells[column] ?? '')))
  if (columns.length < 2 || !hasRanges) return null
  const others = (cells: Cells): Cells => cells.filter((_cell, column) => !columns.includes(column))
  return columns.map((column) => ({
    headings: rows.slice(0, top).map(headingOf),
    column: names[column],
    entries: body
      .filter((cells) => isRolls(cells[column]))
      .map((cells) => ({ roll: cells[column] ?? '', text: joined(others(cells), others(names)) })),
  }))
}

/** A long table printed in parts side by side, with the rest put under the first part. Null if it is not one. */
function stacked(rows: readonly Cells[], start: number, column: number): Cells[] | null {
  const body = rows.slice(start)
  const rolled = body.filter((cells) => isRange(cells[column] ?? ''))
  if (!rolled.length) return null
  const ends = rolled.map((cells) => readRange(cells[column] ?? '', false))
  const comesNext = (cell: string): boolean => isRange(cell) && follows(last(ends), readRange(cell, false))
  const half = first(rolled).findIndex((cell, index) => index > column + 1 && comesNext(cell))
  const isPart = (cells: Cells): boolean => !cells[half] || (isRange(cells[half]) && Boolean(cells[half + 1]))
  if (half < 0 || !rolled.every(isPart)) return null
  const parts = columnsOf(body).filter((each) => each >= half && (each - column) % (half - column) === 0)
  const margin = Array<string>(column).fill('')
  return [
    ...rows.map((cells) => cells.slice(0, half)),
    ...parts.flatMap((part) => body.map((cells) => [...margin, ...cells.slice(part, part + half - column)])),
  ].filter((cells) => cells.some(Boolean))
}

/** Lowest and highest roll in two columns: each row starts where the last one ended. */
function hasTwoEnds(rolled: readonly Cells[], column: number): boolean {
  const numberAt = (cells: Cells | undefined, at: number): number =>
    /^\d+$/.test(cells?.[at] ?? '') ? Number(cells?.[at]) : NaN
  return rolled.every(
    (cells, index) =>
      cells.slice(column + 2).some(Boolean) &&
      (numberAt(cells, column + 1) === 0 ? 100 : numberAt(cells, column + 1)) >= numberAt(cells, column) &&
      (index === 0 || numberAt(cells, column) > numberAt(rolled[index - 1], column + 1)),
  )
}

/** The columns that are each to be a roll table, if the GM wants them apart. */
function separateColumns(names: Cells, ask: Ask): number[] {
  const columns = [...names.keys()].filter((index) => names[index] && !COUNT_HEADING.test(names[index]))
  if (columns.length < 2 || names.some((name) => COUNT_HEADING.test(name))) return []
  const options = [
    { value: 'joined', label: 'One result' },
    { value: 'separate', label: 'A roll table for each column' },
  ]
  const areAlternatives = columns.every((index) => WHEN_OR_WHERE.test(names[index] ?? ''))
  const label = `${columns.map((index) => names[index]).join(', ')} make`
  return ask({ id: 'columns', label, options }, areAlternatives ? 'separate' : 'joined') === 'separate' ? columns : []
}

function fromRolls(rows: readonly Cells[], column: number, ask: Ask): Entries[] {
  const date = rows.find((cells) => DATE.test(cells[column] ?? ''))?.[column]
  if (date) {
    throw new UserError(
      `The roll "${date}" is a date: the spreadsheet changed it. Format that column as text and type it again.`,
    )
  }
  const start = rows.findIndex((cells) => isRolls(cells[column]))
  const whole = stacked(rows, start, column) ?? rows
  const body = whole.slice(start)
  const header = whole[start - 1] ?? []
  const rolled = body.filter((cells) => isRolls(cells[column]))
  const twoEnds = !COUNT_HEADING.test(header[column + 1] ?? '') && hasTwoEnds(rolled, column)
  const results = (cells: Cells): string[] => cells.toSpliced(column, twoEnds ? 2 : 1)
  const headings = whole.slice(0, start).map(headingOf)
  const read: { roll: string; cells: string[] }[] = []
  for (const cells of body) {
    const roll = cells[column] ?? ''
    if (isRolls(roll)) read.push({ roll: twoEnds ? `${roll}-${cells[column + 1]}` : roll, cells: results(cells) })
    else if (!roll) {
      const above = last(read).cells
      for (const [index, cell] of results(cells).entries()) above[index] = `${above[index] ?? ''} ${cell}`.trim()
    } else if (!headings.includes(headingOf(cells))) {
      throw new UserError(`"${roll}" is not a roll. Start that row with one like 4 or 1-3, or take it out.`)
    }
  }
  const names = results(header)
  const separate = separateColumns(names, ask).map((index) => ({
    headings,
    column: names[index],
    entries: read.map(({ roll, cells }) => ({ roll, text: cells[index] ?? '' })),
  }))
  if (separate.length) return separate
  return [{ headings, entries: read.map(({ roll, cells }) => ({ roll, text: joined(cells, names) })) }]
}

/** From a spreadsheet's cells or a Markdown table's. Null if no column has rolls or weights. */
export function entriesInCells(rows: readonly Cells[], ask: Ask): Entries[] | null {
  const twoDice = rows.flat().find((cell) => /^\d*d\d+ ?; ?\d*d\d+$/i.test(cell))
  if (twoDice) {
    throw new UserError(`"${twoDice}" is two separate rolls, and a roll table has one. Make a roll table for each.`)
  }
  const weighted = fromWeights(rows)
  if (weighted) return [weighted]
  const column = rollColumn(rows)
  return fromRollColumns(rows) ?? (column === undefined ? null : fromRolls(rows, column, ask))
}
