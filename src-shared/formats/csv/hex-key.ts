import { PLACE_ICONS } from '@shared/campaign/place-icons'
import { imageHash } from '@shared/campaign/schema/basics'
import { PLACE_ROLES, type Scale } from '@shared/campaign/schema/region'
import { CATEGORIES } from '@shared/campaign/schema/terrain'
import { LAYOUTS, type Layout } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { tileOfNumber, type Numbering } from '@shared/grid/numbering'
import type { Tile } from '@shared/grid/tile'
import { UserError } from '@shared/user-error'
import type { Format } from '../format'
import { quoted } from '../input/text'
import { boundsFromOrigin, MapDraft } from '../map-draft'
import { Remarks } from '../remarks'
import { axialTile } from '../tracing'
import { iconLike } from '../vocabulary/features'
import { isNoteHeader, type Columns, type Role } from './columns'
import { hexNumberReader } from './hex-numbers'
import { dataRows, findLayout, type Row } from './table'

type Cell = (role: Role) => string

const PATH_COLUMNS = ['river', 'road', 'trail'] as const
const isNo = (cell: string): boolean => /^(no?|false|0|none|n\/a|null|[-–—]+|)$/i.test(cell)
const isYes = (cell: string): boolean => /^(y|yes|true|1|x|✓)$/i.test(cell)

/** Empty for a filler such as "none", and without the brackets of a wiki link. */
function tidyName(cell: string): string {
  return isNo(cell) ? '' : (/^\[\[([^|\]]*)(\|[^\]]*)?\]\]$/.exec(cell)?.[1] ?? cell)
}

function scaleIn(cell: string): Scale | undefined {
  const [, length, unit] = /^(\d{1,5}(?:\.\d+)?) (km|mi)$/.exec(cell) ?? []
  return Number(length) > 0 ? { length: Number(length), unit: unit as Scale['unit'] } : undefined
}

/** The hex's number decides, as the columns beside it are often stale. */
function tileReader(numbering: Numbering, layout: Layout, hexCells: readonly string[]): (cell: Cell) => Tile | null {
  const numbered = hexNumberReader(numbering, hexCells)
  const whole = (text: string): string => /^([+-]?\d+)(?:[.,]0+)?$/.exec(text)?.[1]?.replace('+', '') ?? text
  function fromPair(cell: Cell): Tile | null {
    const [column, row, q, r] = (['column', 'row', 'q', 'r'] as const).map((role) => whole(cell(role)))
    const axial = (): Tile | null =>
      /^-?\d+ -?\d+$/.test(`${q} ${r}`) ? axialTile(gridOf(layout), Number(q), Number(r)) : null
    return (column && row ? tileOfNumber(numbering, `${column} ${row}`) : null) ?? axial()
  }
  return (cell) => numbered(cell('hex')) ?? fromPair(cell)
}

function addRow(draft: MapDraft, tile: Tile, cell: Cell, namedByNote: boolean): void {
  const [terrain, kind] = [cell('terrain'), cell('icon')]
  if (!isNo(terrain)) {
    const number = draft.terrain(terrain, {
      category: CATEGORIES.find((known) => known === cell('category')),
    })
    const first = draft.terrainAt(tile)
    if (!first) draft.paint(tile, number)
    else if (first.name.toLowerCase() !== terrain.toLowerCase()) draft.note(tile, `Also: ${terrain}`)
  }
  // Our own export names an icon for every place, and its names are to be taken as they stand.
  const exact = kind && imageHash.safeParse(kind).success ? 'marker' : PLACE_ICONS.find(({ id }) => id === kind)?.id
  const name = exact ? cell('place') : tidyName(cell('place'))
  const icon = exact ?? iconLike(kind)
  if (name || icon) {
    // A short note may be a name or a secret, and only a wiki link shows that it is a name.
    const secret = !isNo(cell('secret')) || (namedByNote && name === cell('place'))
    const role = PLACE_ROLES.find((known) => known === cell('role')) ?? 'plain'
    draft.place({ tile, name, icon: icon ?? iconLike(name) ?? 'marker', role, secret })
  }
  if (kind && !icon) draft.note(tile, kind)
  draft.note(tile, cell('gm'))
  draft.note(tile, cell('player'), 'player')
  for (const path of PATH_COLUMNS) {
    if (!isNo(cell(path))) draft.pathTile(tile, { kind: path, name: isYes(cell(path)) ? '' : cell(path) })
  }
}

/** Those with no role and some text. Without a header, numbers before the hex's own are only its position again. */
function otherColumns({ roles, header }: Columns, rows: readonly Row[]): number[] {
  const filled = new Set<number>()
  for (const { cells } of rows) cells.forEach((cell, index) => cell && filled.add(index))
  const taken = new Set(Object.values(roles))
  const repeatsPosition = (index: number): boolean =>
    header < 0 && index < roles.hex! && rows.some(({ cells }) => /^\d+$/.test(cells[index] ?? ''))
  return [...filled].filter((index) => !taken.has(index) && !repeatsPosition(index)).toSorted((a, b) => a - b)
}

export const hexKey: Format = {
  name: 'CSV',
  extensions: ['csv', 'tsv'],
  // Without a header, only its extension tells a table from a Text Mapper file.
  recognises: ({ text }) => !/^\s*[{<]/.test(text) && Boolean(findLayout(text)?.columns.headers.length),
  read(file, choices) {
    const found = findLayout(file.text)
    if (!found) throw new UserError('It has no column of hex numbers. Head one “Hex”, or two “Column” and “Row”.')
    const { header, headers, roles } = found.columns
    const rows = dataRows(file.text, found.delimiter, found.columns)
    file.progress(0.4)
    const cellsOf =
      ({ cells }: Row): Cell =>
      (role) =>
        cells[roles[role] ?? -1] ?? ''
    const stated = (role: Role): string => rows.find(({ cells }) => cells[roles[role] ?? -1])?.cells[roles[role]!] ?? ''
    const hexCells = rows.map((row) => cellsOf(row)('hex'))
    const scheme =
      roles.hex === undefined
        ? '1,1'
        : /^[a-z]+\d+$/i.test(stated('hex'))
          ? 'A1'
          : /^\d+$/.test(stated('hex'))
            ? '0101'
            : '01.01'
    const numbering = choices.numbering ?? { scheme, firstColumn: 1, firstRow: 1 }
    const layout = choices.layout ?? LAYOUTS.find((known) => known === stated('grid')) ?? 'odd-columns-down'

    const remarks = new Remarks()
    const tileOf = tileReader(numbering, layout, hexCells)
    const located = rows.flatMap((row) => {
      const tile = tileOf(cellsOf(row))
      if (tile === null)
        remarks.count('rows with no hex number', `line ${row.line} ${quoted(row.cells.filter(Boolean).join(' '))}`)
      return tile === null ? [] : [{ tile, row }]
    })
    if (!located.length) {
      const [first] = rows
      throw new UserError(
        first
          ? `No row has a hex number such as 0101. Line ${first.line} has ${quoted(hexCells[0]!)}.`
          : 'It has no rows below its header.',
      )
    }
    file.progress(0.7)

    const others = otherColumns(
      found.columns,
      located.map(({ row }) => row),
    )
    const titled = others.filter((index) => !isNoteHeader(headers[index] ?? ''))
    const asks = { layout: true, merge: true, otherColumns: titled.map((index) => headers[index]!) }
    const bounds = boundsFromOrigin(located.map(({ tile }) => tile))
    const draft = new MapDraft(
      { title: file.title, layout, bounds, numbering, scale: scaleIn(stated('scale')), asks },
      remarks,
    )
    const namedByNote = /^note$/i.test(headers[roles.place ?? -1] ?? '')
    if (namedByNote)
      remarks.say('Its notes are short, so they name places, which are secret unless the note is a [[link]].')
    for (const { tile, row } of located) {
      addRow(draft, tile, cellsOf(row), namedByNote)
      for (const index of others) {
        const text = row.cells[index]
        if (text && !titled.includes(index)) draft.note(tile, text)
        else if (text && !choices.skipOtherColumns) draft.note(tile, `${headers[index]}: ${text}`)
      }
    }
    if (header < 0) {
      const guesses = (['hex', 'terrain', 'place'] as const).flatMap((role) =>
        roles[role] === undefined ? [] : [`${role} in column ${roles[role] + 1}`],
      )
      remarks.say(`It has no header, so it was read with the ${guesses.join(', the ')}, and notes in the rest.`)
    }
    return draft.finish()
  },
}
