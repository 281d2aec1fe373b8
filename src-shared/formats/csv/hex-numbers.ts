import { tileOfNumber, type Numbering } from '@shared/grid/numbering'
import type { Tile } from '@shared/grid/tile'

const DOTTED = /^(-?\d+)[.,](\d+)$/

/** Whether a cell can hardly be anything but a hex's number. */
export function looksLikeHex(cell: string): boolean {
  return /^(\d{3,4}|\d{6}|-?\d{1,4}[.,]-?\d{1,4})$/.test(cell)
}

/**
 * Reads a column of hex numbers. A spreadsheet that took them for quantities has dropped their zeros,
 * and only the column as a whole shows whether 14.1 was 14.01 or 14.10.
 */
export function hexNumberReader(numbering: Numbering, cells: readonly string[]): (cell: string) => Tile | null {
  const fractions = cells.flatMap((cell) => DOTTED.exec(cell)?.[2] ?? [])
  const rowDigits = fractions.find((row) => /^0\d/.test(row))?.length
  const fromFloats =
    fractions.length > 0 && fractions.every((row) => /^0+$/.test(row)) && cells.some((cell) => /^\d{3,}[.,]/.test(cell))
  const wholeDigits =
    cells.some((cell) => /^\d{5,6}$/.test(cell)) && !cells.some((cell) => /^0\d{3}$/.test(cell)) ? 6 : 4

  function restored(cell: string): string {
    const [, whole, fraction = ''] = /^(-?\d+)(?:[.,](\d+))?$/.exec(cell) ?? []
    if (!whole) return cell.replace(/^(\d+)[-/:x_](\d+)$/, '$1.$2')
    if (fromFloats || (!fraction && (!rowDigits || whole.length > 2))) return whole.padStart(wholeDigits, '0')
    return `${whole}.${fraction.padEnd(rowDigits ?? 1, '0')}`
  }
  return (cell) =>
    tileOfNumber(numbering, restored(cell.normalize('NFKC').replace(/^(hex\s*|[#'(["=\s]){1,6}|[)\]"]{1,2}$/gi, '')))
}
