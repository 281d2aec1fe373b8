import { quoted } from '@shared/input/text'
import { first, last } from '@shared/item-at'
import type { Ask, Entries } from './entries'
import { follows, RANGE, rangesIn, readRange, runInOrder, type Range } from './parse-range'

const ROLLS = String.raw`(?:${RANGE})(?:, ?\d{1,2}(?=[\s,.:)]))*`
const AFTER_ROLLS = /\s*[.:)=](?!\d)\s*|\s+[-–—]\s+|\s+|$/.source
const NUMBERED_LINE = new RegExp(`^(${ROLLS})(${AFTER_ROLLS})(.*)$`, 'i')
const DASHED_LINE = /^(\d{1,4}(?:[-–—]\d{1,4})?)( [-–—] )(.*)$/
const BULLET = /^[-*+•·–]\s+/
export const COLUMN_NAME =
  /^(?:d\d+|rolls?|results?|encounters?|weather|rumou?rs?|treasures?|entry|text|description)(?:$|[\t,;]\w*$|\t|[,;]\S)/i

interface Numbered {
  index: number
  roll: string
  range: Range
  /** Punctuation, a bullet or a range sets its number apart from a count, as in "2 wolves". */
  isMarked: boolean
  text: string
}

function numberedLines(written: readonly string[]): Numbered[] {
  const lines = written.map((line) => line.replace(BULLET, '').replace(/^(\*\*|__)([\d.:)–— -]+)\1/, '$2'))
  // Where a spaced dash follows every roll, "6 - 3 goblins" is a 6.
  const digitFirst = lines.filter((line) => /^\d+\b/.test(line))
  const dashed = digitFirst.every((line) => DASHED_LINE.test(line)) && digitFirst.some((line) => / [-–—] \D/.test(line))
  const isRollAlone = (line: string = ''): boolean => /^[\d≤≥<>]/.test(line) && rangesIn(line).length > 0
  let count = 0
  return lines.flatMap((line, index) => {
    // After a roll on a line of its own comes its result, whatever that starts with.
    if (isRollAlone(lines[index - 1]) && !isRollAlone(line)) return []
    const [, roll, after = '', text = ''] = (dashed ? DASHED_LINE : NUMBERED_LINE).exec(line) ?? []
    if (roll === undefined) return []
    const parts = rangesIn(roll).map((part) => readRange(part, count === 0))
    if (!parts.length) return []
    count++
    const range = { from: first(parts).from, to: last(parts).to }
    return { index, roll, range, isMarked: /\D/.test(roll) || after.trim() !== '' || !text, text }
  })
}

/** Whether a line that starts with a number is the rest of the entry above, in a table whose rolls run in order. */
function isWrapped(line: Numbered, above: Numbered, later: readonly Numbered[]): boolean {
  const rival = later.find(({ range }) => follows(above.range, range))
  if (!follows(above.range, line.range)) return rival !== undefined || !line.isMarked || /^\p{Ll}/u.test(line.text)
  const readsOn = (each: Numbered): boolean => !each.isMarked && /^\p{Ll}/u.test(each.text)
  return rival !== undefined && rival === later[0] && readsOn(line) && !readsOn(rival)
}

function withoutWrapped(numbered: readonly Numbered[], lines: readonly string[], ask: Ask): Numbered[] {
  const rows: Numbered[] = []
  let above: Numbered | undefined
  for (const [position, line] of numbered.entries()) {
    const later = numbered.slice(position + 1, position + 6)
    const next = later[0]
    // After a gap the rolls run on from the line, which they would not do from a count.
    const skips = above && next && line.range.from > above.range.to + 1 && follows(line.range, next.range)
    const options = [
      { value: 'wrapped', label: 'The rest of the row above' },
      { value: 'row', label: 'A row of its own' },
    ]
    const written = lines[line.index] ?? ''
    const question = { id: `line ${written}`, label: `${quoted(written)} is`, options }
    const isDoubtful: boolean = above !== undefined && !skips && isWrapped(line, above, later)
    if (!isDoubtful || ask(question, 'wrapped') === 'row') rows.push(line)
    if (!isDoubtful) above = line
  }
  return rows
}

/** Whether every line from the first roll on has a roll, and they run in order from the first result. */
export function isNumberedInOrder(lines: readonly string[]): boolean {
  const numbered = numberedLines(lines).filter(({ text }) => !/^[,;|]/.test(text))
  const start = numbered[0]
  if (!start || start.range.from > 3 || numbered.length < lines.length - start.index) return false
  return numbered.length === 1 ? start.range.from === 1 : runInOrder(numbered.map(({ roll }) => roll))
}

/** Null for a plain list, even one whose entries begin with a count, as in "2 wolves". */
export function fromNumberedLines(lines: readonly string[], ask: Ask): Entries | null {
  const all = numberedLines(lines)
  const start = all[0]
  if (!start) return null
  const likely = withoutWrapped(all, lines, (_question, answer) => answer)
  const following = likely.filter(({ range }, index) => index && follows(likely[index - 1]?.range ?? range, range))
  const inOrder = following.length > 0 && following.length * 2 >= all.length - 1 && start.range.from <= 11
  const isMarked = all.filter((line) => line.isMarked).length * 2 >= lines.length - start.index
  const isSingle = lines.length === 1 && start.range.from === 1
  if (!(inOrder && (start.range.from <= 3 || start.range.from === 11)) && !isMarked && !isSingle) return null
  const rows = new Map((inOrder ? withoutWrapped(all, lines, ask) : all).map((row) => [row.index, row]))
  const entries: Entries['entries'] = []
  for (let index = start.index; index < lines.length; index++) {
    const row = rows.get(index)
    if (row) entries.push({ roll: row.roll, text: row.text })
    else last(entries).text += ` ${lines[index]}`
  }
  // Markdown numbers a list for itself, so people write 1 before every item.
  const isAllOnes = entries.length > 1 && entries.every(({ roll }) => roll === '1')
  return {
    headings: lines.slice(0, start.index),
    entries: isAllOnes ? entries.map(({ text }) => ({ roll: null, text })) : entries,
  }
}

export function fromList(text: string, lines: readonly string[]): Entries {
  const names = (line: string, index: number): boolean =>
    /^#|:$/.test(line) ||
    COLUMN_NAME.test(line) ||
    new RegExp(String.raw`(?:^|[\s(])d${lines.length - index - 1}\b|\(1d\d+\)$|^\d*d\d+$`, 'i').test(line)
  const [title = '', list = '', ...more] = text.trim().split(/\n[\s,;]*\n/)
  const setApart = !more.length && !title.includes('\n') && list.includes('\n')
  const aboveBullets = lines.every((line, index) => BULLET.test(line) === index > 0)
  const lastHeading = lines.slice(0, 4).findLastIndex(names)
  const count = Math.max(lastHeading + 1, lines.length > 1 && (setApart || aboveBullets) ? 1 : 0)
  return {
    headings: lines.slice(0, count),
    entries: lines.slice(count).map((line) => ({
      roll: null,
      text: line
        .replace(BULLET, '')
        .replace(/(?<!,),+$/, '')
        .replaceAll('\t', ', '),
    })),
  }
}
