import { columnOf, MAX_COORDINATE, rowOf, tileAt, type Tile } from './tile'

export const NUMBERING_SCHEMES = ['0101', '01.01', '1,1', 'A1'] as const

/** A tile's printed column is its own plus `firstColumn`, so growing a region changes no number. */
export interface Numbering {
  scheme: (typeof NUMBERING_SCHEMES)[number]
  firstColumn: number
  firstRow: number
}

function padded(value: number): string {
  return (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(2, '0')
}

function letters(value: number): string {
  return value > 0 ? letters(Math.floor((value - 1) / 26)) + String.fromCharCode(65 + ((value - 1) % 26)) : ''
}

export function tileNumber({ scheme, firstColumn, firstRow }: Numbering, tile: Tile): string {
  const [column, row] = [columnOf(tile) + firstColumn, rowOf(tile) + firstRow]
  const lettered = columnOf(tile) + 1
  if (scheme === 'A1' && lettered > 0) return `${letters(lettered)}${row}`
  if (scheme === 'A1' || scheme === '1,1') return `${column},${row}`
  // Without a dot, 10101 could be 101.01 or 10.101.
  const fitsTwoDigits = Math.min(column, row) >= 0 && Math.max(column, row) < 100
  return padded(column) + (scheme === '0101' && fitsTwoDigits ? '' : '.') + padded(row)
}

function columnOfLetters(text: string): number {
  return [...text.toUpperCase()].reduce((value, letter) => value * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

/** Reads a tile number in any scheme, whichever the region prints. The tile may lie outside the region. */
export function tileOfNumber({ firstColumn, firstRow }: Numbering, typed: string): Tile | null {
  const text = typed.trim()
  const lettered = /^([a-z]{1,3}) ?(-?\d+)$/i.exec(text)
  const paired =
    /^(-?\d+)(?:\s*[.,]\s*|\s+)(-?\d+)$/.exec(text) ?? /^(\d\d?)(\d\d)$/.exec(text) ?? /^(\d{3})(\d{3})$/.exec(text)
  const match = lettered ?? paired
  if (!match) return null
  const column = lettered ? columnOfLetters(match[1]!) : Number(match[1]) - firstColumn
  const row = Number(match[2]) - firstRow
  return Math.max(Math.abs(column), Math.abs(row)) <= MAX_COORDINATE ? tileAt(column, row) : null
}
