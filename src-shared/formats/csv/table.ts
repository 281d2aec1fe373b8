import Papa from 'papaparse'
import { UserError } from '@shared/user-error'
import { lineAt } from '../input/text'
import { findColumns, type Columns } from './columns'

const DELIMITERS = [',', ';', '\t', '|']
const SAMPLE = { rows: 300, characters: 1 << 20 }

/** A spreadsheet would run a cell that starts so. One that already starts with an apostrophe gets another, to come back whole. */
export const FORMULA_START = /^'*[=+\-@\t\r]/

export interface Row {
  line: number
  cells: string[]
}

function cleaned(cell: string): string {
  const text = cell.trim()
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text
}

function parse(text: string, delimiter: string, preview: number = 0): Papa.ParseResult<string[]> {
  // People type a space after the comma, and the parser would then miss the quote that follows it.
  const tidy = delimiter === '\t' ? text : text.replace(new RegExp(`("[^"]*")|(\\${delimiter}) +(?=")`, 'g'), '$1$2')
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview })
}

/** Title rows defeat a guess by counting delimiters, so each is tried for the columns that it reveals. */
export function findLayout(text: string): { delimiter: string; columns: Columns } | undefined {
  const found = DELIMITERS.flatMap((delimiter) => {
    const rows = parse(text.slice(0, SAMPLE.characters), delimiter, SAMPLE.rows).data.map((cells) => cells.map(cleaned))
    const columns = findColumns(rows.filter((cells) => cells.some(Boolean)))
    return columns ? [{ delimiter, columns }] : []
  })
  return found.toSorted((a, b) => b.columns.score - a.columns.score)[0]
}

/** The rows below the header that are not blank. */
export function dataRows(text: string, delimiter: string, { header, headers }: Columns): Row[] {
  const { data, errors } = parse(text, delimiter)
  const [fault] = errors
  if (fault) {
    const cause =
      fault.code === 'MissingQuotes'
        ? 'is never closed, so the file may be cut short'
        : 'has text after its closing quote'
    throw new UserError(`The quoted cell at line ${lineAt(text, fault.index ?? 0)} ${cause}.`)
  }
  let line = 1
  const rows = data.map((cells) => {
    const row = { line, cells: cells.map(cleaned) }
    for (const cell of cells) if (cell.includes('\n')) line += lineAt(cell, cell.length) - 1
    line++
    return row
  })
  const repeatsHeader = ({ cells }: Row): boolean =>
    header >= 0 && cells.every((cell, index) => cell === (headers[index] ?? ''))
  return rows
    .filter(({ cells }) => cells.some(Boolean))
    .slice(header + 1)
    .filter((row) => !repeatsHeader(row))
}
