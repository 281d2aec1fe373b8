import { folded } from '@shared/text'
import { terrainLike } from '../vocabulary/terrains'
import { looksLikeHex } from './hex-numbers'

/** The usual headers for each role, without spaces or punctuation, best first. */
const HEADERS = {
  hex: 'hex hexno hexnum hexnumber hexid hexkey hexref hexcode hexcoord hexcoords hexcoordinate hexcoordinates hexlocation hexes tile tilenumber coord coords coordinate coordinates xxyy ccrr',
  column: 'column col x hexx hexcolumn',
  row: 'row y hexy hexrow',
  q: 'q',
  r: 'r',
  terrain: 'terrain terraintype terrains primaryterrain mainterrain hexterrain biome landscape hextype environment land',
  category: 'terraincategory',
  place: 'place placename name hexname locationname title pointofinterest pointsofinterest poi settlement settlementorfeature settlementfeature feature features landmark site location label',
  icon: 'icon symbol placetype featuretype kind type',
  role: 'placerole',
  secret: 'secret hidden gmonly dmonly',
  gm: 'gmnote gmnotes gmtext dmnote dmnotes description descriptions hexdescription desc note notes details contents text comment comments',
  player: 'playernote playernotes playertext readaloud',
  river: 'river rivers',
  road: 'road roads',
  trail: 'trail trails',
  grid: 'mapgrid',
  scale: 'mapscale',
}
export type Role = keyof typeof HEADERS

const ROLES = new Map(
  Object.entries(HEADERS).flatMap(([role, names]) => names.split(' ').map((name, rank) => [name, { role: role as Role, rank }] as const)),
)
const ROWS_SEARCHED = 30

export interface Columns {
  /** The index of the header row, or -1. */
  header: number
  headers: string[]
  roles: Partial<Record<Role, number>>
  /** How sure we are, for choosing between delimiters. */
  score: number
}

/** Ignores a hint in brackets, as in "Hex (XXYY)". */
function roleOf(header: string): { role: Role; rank: number } | undefined {
  return ROLES.get(folded(header.slice(0, 80)).replace(/\(.*|[^a-z]/g, ''))
}

function rolesIn(cells: readonly string[]): Columns['roles'] {
  const named = cells.flatMap((cell, index) => (roleOf(cell) ? [{ ...roleOf(cell)!, index }] : []))
  const worstFirst = named.toSorted((a, b) => b.rank - a.rank || b.index - a.index)
  return Object.fromEntries(worstFirst.map(({ role, index }) => [role, index]))
}

/** The column in which most cells pass, if over half of its filled cells do. */
function likeliest(rows: readonly string[][], passes: (cell: string, index: number) => unknown): number | undefined {
  const tallies: { index: number; filled: number; passed: number }[] = []
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      const tally = (tallies[index] ??= { index, filled: 0, passed: 0 })
      if (cell) tally.filled++
      if (cell && passes(cell, index)) tally.passed++
    }
  }
  return tallies.filter(({ filled, passed }) => passed * 2 > filled).toSorted((a, b) => b.passed - a.passed)[0]?.index
}

const isShort = (cell: string): boolean => cell.length <= 60 && !/\n|[.!?]$/.test(cell)

/** From a table's first rows. Null if nothing in them gives a hex's position. */
export function findColumns(rows: readonly string[][]): Columns | null {
  const firstData = rows.findIndex((row) => row.some(looksLikeHex) && row.filter(Boolean).length > 1)
  let [header, named]: [number, Columns['roles']] = [-1, {}]
  for (const [index, row] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const found = row.some(looksLikeHex) ? {} : rolesIn(row)
    const [count, best] = [Object.keys(found).length, Object.keys(named).length]
    // A title such as "Hex key" is a header's name too, but it stands alone in its row.
    const isTitle = count === 1 && (row.filter(Boolean).length === 1 || (firstData >= 0 && index > firstData))
    if (count > best && !isTitle) [header, named] = [index, found]
  }
  const data = rows.slice(header + 1)
  const roles = { ...named }
  const paired = (roles.column !== undefined && roles.row !== undefined) || (roles.q !== undefined && roles.r !== undefined)
  if (!paired) roles.hex ??= likeliest(data, looksLikeHex)
  if (!paired && roles.hex === undefined) return null
  if (roles.place === roles.hex) delete roles.place

  // Under a header, only a column with a vague name can turn out to be the terrain.
  const mayBeTerrain = (index: number): boolean => header < 0 || index === roles.icon || !rows[header]![index]
  roles.terrain ??= likeliest(data, (cell, index) => mayBeTerrain(index) && cell.length <= 30 && terrainLike(cell))
  if (roles.icon === roles.terrain) delete roles.icon
  if (header < 0) {
    const after = Math.max(roles.hex!, roles.terrain ?? 0)
    const place = [after + 1, after + 2].find((index) => data.some((row) => row[index]))
    if (likeliest(data, (cell, index) => index === place && isShort(cell)) !== undefined) roles.place = place
  } else if (roles.place === undefined && /^note$/i.test(rows[header]![roles.gm ?? -1] ?? '') && roles.terrain === undefined) {
    // A list of places kept beside a wiki names each by its note.
    if (data.every((row) => isShort(row[roles.gm!] ?? ''))) [roles.place, roles.gm] = [roles.gm, undefined]
  }
  const width = Math.min(9, data.reduce((most, row) => Math.max(most, row.length), 0))
  const score = 1000 * Object.keys(named).length + 10 * data.filter((row) => row.length > 1 && row.some(looksLikeHex)).length / (data.length || 1) + width / 10
  return { header, headers: rows[header] ?? [], roles, score }
}

export function isNoteHeader(header: string): boolean {
  return !header || roleOf(header)?.role === 'gm'
}
