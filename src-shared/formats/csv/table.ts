import Papa from 'papaparse'
import { UserError } from '@shared/user-error'
import { checkCount, ROWS_PER_REPORT } from '../input/limits'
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

/** People type a space after the comma, and the parser would then miss the quote that follows it. */
function tidied(text: string, delimiter: string): string {
  if (delimiter === '\t' || !text.includes(' "')) return text
  return text.replace(new RegExp(`("[^"]*")|(\\${delimiter}) +(?=")`, 'g'), '$1$2')
}

/** Google Sheets quotes nothing between tabs, so there a cell may merely start with a quotation. */
function quotesCells(text: string, delimiter: string): boolean {
  return delimiter !== '\t' || !/(?:^|\t)"[^"\t\n]+"(?! *(?:["\t\n]|$))/m.test(text)
}

function settings(text: string, delimiter: string): Pick<Papa.ParseConfig, 'delimiter' | 'newline' | 'fastMode'> {
  return { delimiter, newline: '\n', fastMode: !quotesCells(text, delimiter) }
}

/** Title rows defeat a guess by counting delimiters, so each is tried for the columns that it reveals. */
export function findLayout(text: string): { delimiter: string; columns: Columns } | undefined {
  const found = DELIMITERS.flatMap((delimiter) => {
    const sample = tidied(text.slice(0, SAMPLE.characters), delimiter)
    const { data } = Papa.parse<string[]>(sample, { ...settings(sample, delimiter), preview: SAMPLE.rows })
    const rows = data.map((cells) => cells.map(cleaned))
    const columns = findColumns(rows.filter((cells) => cells.some(Boolean)))
    return columns ? [{ delimiter, columns }] : []
  })
  return found.toSorted((a, b) => b.columns.score - a.columns.score)[0]
}

/** The rows below the header that are not blank. */
export function dataRows(
  text: string,
  delimiter: string,
  { header, headers }: Columns,
  progress: (share: number) => void,
): Row[] {
  checkCount('lines', lineAt(text, text.length))
  const tidy = tidied(text, delimiter)
  const rows: Row[] = []
  let [line, filled] = [1, 0]
  function step({ data: cells, errors: [fault], meta }: Papa.ParseStepResult<string[]>): void {
    const start = line++
    if (fault) {
      const cause =
        fault.code === 'MissingQuotes'
          ? 'is never closed, so the file may be cut short'
          : 'has text after its closing quote'
      throw new UserError(`The quoted cell at line ${lineAt(tidy, fault.index ?? 0)} ${cause}.`)
    }
    for (let index = 0; index < cells.length; index++) {
      line += lineAt(cells[index]!, Infinity) - 1
      cells[index] = cleaned(cells[index]!)
    }
    if (!cells.some(Boolean) || filled++ <= header) return
    if (filled % ROWS_PER_REPORT === 0) progress(meta.cursor / tidy.length)
    // The copy has no spare room, which counts over a million rows.
    if (!cells.every((cell, index) => cell === (headers[index] ?? ''))) rows.push({ line: start, cells: cells.slice() })
  }
  Papa.parse<string[]>(tidy, { ...settings(tidy, delimiter), step })
  return rows
}
