import { itemAt } from '@shared/item-at'
import { withoutBlankEnds, type KeyEntry } from './entry'
import { entryOf } from './entry-words'

/** 0304, 03.04 or 3_4. After the word "hex" it may also be 3.4, 3,4 or C4. */
const NUMBER = String.raw`\d{4}|0\d{5}|\d{2,3}\.\d{2,3}|-?\d{1,3}_-?\d{1,3}`
const AFTER_HEX = String.raw`${NUMBER}|\d{3}|\d{6}|-?\d{1,3}(?:[.]|, ?)-?\d{1,3}|[a-z]{1,2}\d{1,3}`
/** Not the start of a longer number, a date or a path. */
const END = String.raw`(?![\p{L}\d]|[-.,:/]\d)`
const SEPARATOR = /[\s.:)–—|-]*/.source
const OPENING = new RegExp(
  String.raw`^(\*\*|__)?[[(]{0,2}(?:(hex)[ _:#-]{0,3}[[(]{0,2}(${AFTER_HEX})|#?(${NUMBER}))${END}[\])]{0,2}([.:]?(?:\*\*|__))?(${SEPARATOR})(.*)$`,
  'iu',
)
const HEADING = /^(#{1,6})[ \t]+(.*)$/
const BULLET = /^( *)[-*+] +(?:\[[ x]\] )?(.*)$/
const FENCE = /^\s*(?:```|~~~)/
/** A line that ends so is followed by the rest of its sentence. */
const UNFINISHED =
  /(?:,|\b(?:an?|the|to|in|at|of|on|from|see|hex|hexes|and|or|near|with|towards?|worth|holds?|is|are|has|by|for))$/i

type Style = 'heading' | 'bullet' | 'line'

interface Opening {
  line: number
  hex: string
  words: string
  /** It has the word "hex" or a leading zero, so it is no year and no sum of money. */
  isSure: boolean
  /** Punctuation or bold type sets the number apart from the words. */
  isSetApart: boolean
  /** A heading's level, or a bullet's indent. */
  depth: number
}

/** The hex number that a title or a file's name starts with, and the words after it. */
export function readOpening(text: string): Omit<Opening, 'line' | 'depth'> | null {
  const [, bold, saysHex, afterHex, number, boldEnd, gap = '', rest = ''] = OPENING.exec(text) ?? []
  const hex = afterHex ?? number
  if (!hex) return null
  // In "**0907 Name**" the bold type runs on past the number.
  const words = bold && !boldEnd && !rest.startsWith(bold) ? bold + rest : rest
  const isSure = Boolean(saysHex) || /^0|\.0|_/.test(hex)
  return { hex, words, isSure, isSetApart: Boolean(bold) || gap.trim() !== '' || !rest }
}

function openingAt(text: string, line: number, style: Style): Opening | null {
  const [, marker = '', content] =
    style === 'line' ? ['', '', text.trim()] : ((style === 'heading' ? HEADING : BULLET).exec(text) ?? [])
  // A list of links is an index to the hexes, not their key.
  if (content === undefined || (style !== 'heading' && /^[*_]*\[\[/.test(content))) return null
  const opening = readOpening(style === 'heading' ? content.replace(/ #+$/, '') : content)
  return opening && { ...opening, line, depth: marker.length }
}

const orderOf = ({ hex }: Opening): number => Number(hex.replace(/\D/g, ''))
const startsSmall = ({ words, isSetApart }: Opening): boolean => !isSetApart && /^\p{Ll}/u.test(words)

/** In text that a book wrapped, a line may start with a sum of money, or with the number of a hex that is only mentioned. */
function withoutWrapped(openings: readonly Opening[], lines: readonly string[]): Opening[] {
  const mostStartSmall = openings.filter(startsSmall).length * 2 > openings.length
  return openings.filter((opening, index) => {
    const above = lines[opening.line - 1]?.trim() ?? ''
    const before = openings[index - 1]
    const after = openings[index + 1]
    if (startsSmall(opening) && !(mostStartSmall && (opening.isSure || !opening.hex.endsWith('00')))) return false
    if (!above || HEADING.test(above) || /[.!?)"”*]$/.test(above)) return true
    if (UNFINISHED.test(above)) return false
    const isOutOfOrder = before && (orderOf(opening) < orderOf(before) || (after && orderOf(opening) > orderOf(after)))
    return before?.line === opening.line - 1 || !isOutOfOrder
  })
}

/** Years and clause numbers start headings and lines too, so it takes one sure number, or several that are no years. */
function areHexes(openings: readonly Opening[], least: number): boolean {
  const notYears = openings.filter(({ hex }) => !/^(?:19|20)\d\d$|00$/.test(hex))
  return openings.some(({ isSure }) => isSure) || (notYears.length >= least && notYears.length * 2 > openings.length)
}

function linesInCode(lines: readonly string[]): boolean[] {
  let isOpen = false
  return lines.map((line) => (FENCE.test(line) ? ((isOpen = !isOpen), true) : isOpen))
}

function endsEntry(line: string, above: string, opening: Opening, style: Style): boolean {
  const level = HEADING.exec(line)?.[1]?.length
  if (style === 'heading') return level !== undefined && level <= opening.depth
  if (style === 'line' || level) return level !== undefined
  const isOutdented = line.trim() !== '' && line.search(/\S/) <= opening.depth
  return isOutdented && (BULLET.test(line) || !above.trim())
}

function bodyOf(lines: readonly string[], style: Style): string {
  if (style === 'heading') return lines.join('\n')
  // Four spaces would make it code.
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity)
  return lines.map((line) => line.slice(indent)).join('\n')
}

/** Joins the lines that a book's column broke in the middle of a sentence. */
function unwrapped(text: string): string {
  return text
    .replace(/(?<=\p{Ll})\u00ad\n/gu, '')
    .replace(/(?<=[\p{L}\d,;])[ \t]?\n(?=\p{Ll}|\d+ \p{Ll}|\d{4}\b)/gu, ' ')
}

function openingsIn(style: Style, lines: readonly string[], least: number): Opening[] {
  const inCode = linesInCode(lines)
  const found = lines.flatMap((line, index) => (inCode[index] ? null : openingAt(line, index, style)) ?? [])
  const openings =
    style === 'line' ? withoutWrapped(found, lines) : found.filter((each) => each.isSure || !startsSmall(each))
  return areHexes(openings, least) ? openings : []
}

function splitBy(style: Style, lines: readonly string[], least: number): { entries: KeyEntry[]; rest: string[] } {
  const inCode = linesInCode(lines)
  const openings = openingsIn(style, lines, least)
  const entries: KeyEntry[] = []
  const rest: (readonly string[])[] = []
  let done = 0
  for (const [index, opening] of openings.entries()) {
    const limit = openings[index + 1]?.line ?? lines.length
    let end = opening.line + 1
    while (end < limit && (inCode[end] || !endsEntry(itemAt(lines, end), itemAt(lines, end - 1), opening, style))) end++
    const body = bodyOf(lines.slice(opening.line + 1, end), style)
    const entry = entryOf(opening.hex, opening.words, body, style === 'heading')
    entries.push(style === 'line' ? { ...entry, gm: unwrapped(entry.gm) } : entry)
    rest.push(lines.slice(done, opening.line))
    done = end
  }
  return { entries, rest: [...rest, lines.slice(done)].flat() }
}

export interface KeyLayouts {
  styles: readonly Style[]
  /** How many entries it takes to make a key, when none of their numbers is surely a hex's. */
  least: number
}

/** The hexes of a written key, and all the text that belongs to none of them. */
export function splitKey(text: string, { styles, least }: KeyLayouts): { entries: KeyEntry[]; rest: string } {
  let entries: KeyEntry[] = []
  let lines: readonly string[] = text.split('\n')
  // The layout with most hexes goes first, as the others' may be mere mentions inside its entries.
  const counted = styles.map((style) => ({ style, count: openingsIn(style, lines, least).length }))
  const order = counted
    .filter(({ count }) => count)
    .toSorted((a, b) => Number(b.style === 'heading') - Number(a.style === 'heading') || b.count - a.count)
  for (const { style } of order) {
    const split = splitBy(style, lines, entries.length ? Infinity : least)
    entries = entries.concat(split.entries)
    lines = split.rest
  }
  return { entries, rest: withoutBlankEnds(lines.join('\n')) }
}

/** A key by serial number, as in "## 1. Name". With no positions, each can only be a page. */
export function splitSerials(text: string): { sections: { title: string; text: string }[]; rest: string } {
  const level = /^(#{1,6}) \d{1,3}[.):] +\S/m.exec(text)?.[1]?.length ?? 0
  const parts = level ? text.split(new RegExp(String.raw`^(?=#{1,${level}} )`, 'm')) : [text]
  const isSerial = (part: string): boolean => /^#+ \d{1,3}[.):] +\S/.test(part)
  const sections = parts.filter(isSerial).map((part) => {
    const [heading = '', ...body] = part.split('\n')
    return { title: heading.replace(/^#+ /, ''), text: withoutBlankEnds(body.join('\n')) }
  })
  return { sections, rest: withoutBlankEnds(parts.filter((part) => !isSerial(part)).join('')) }
}
