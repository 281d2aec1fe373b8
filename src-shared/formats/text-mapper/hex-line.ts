import type { TerrainKey } from '@shared/campaign/default-terrains'
import { iconLike, placeOfType } from '../vocabulary/features'
import { terrainLike } from '../vocabulary/terrains'

/** Gnomeyland's background colours, which decide only where a hex has no terrain icon. */
const BACKGROUNDS = new Map<string, TerrainKey | null>([
  ['white', 'glacier'],
  ['light-grey', 'tundra'],
  ['grey', 'moor'],
  ['dark-grey', 'marsh'],
  ['light-green', 'plains'],
  ['green', 'grassland'],
  ['dark-green', 'grassland'],
  ['blue-green', 'marsh'],
  ['light-soil', 'plains'],
  ['soil', 'farmland'],
  ['dark-soil', 'farmland'],
  ['dust', 'desert'],
  ['sand', 'desert'],
  ['rock', 'badlands'],
  ['water', 'lake'],
  ['ocean', 'sea'],
  ['dry', 'scrub'],
  ['poisoned', null],
])

/** What follows a hex's number, on all of its lines. */
export interface HexContent {
  terrain: { name: string; like: TerrainKey | null } | null
  icons: string[]
  label: string
  /** A label with a font size is lettering, not a place's name. */
  fontSize: number | null
  /** Secondary text and unknown words. */
  notes: string[]
  cliffs: number
}

export const QUOTED = /["“”]([^"“”\n]*)["“”]/
const PARTS = new RegExp(
  `(?:([\\w-]{1,40})=)?${QUOTED.source}(?:[ \\t]*(\\d+)(?!\\S))?|(?:rotate|translate)\\([^()]*\\)|[^\\s"“”]+`,
  'g',
)

export function parseHexContent(text: string): HexContent {
  const content: HexContent = { terrain: null, icons: [], label: '', fontSize: null, notes: [], cliffs: 0 }
  const words: string[] = []
  for (const [part, key, quotation, size] of text.matchAll(PARTS)) {
    if (quotation === undefined) {
      if (!part.includes('(')) words.push(part)
    } else if ((!key || key === 'name') && !content.label) {
      content.label = quotation.trim()
      content.fontSize = size ? Number(size) : null
    } else content.notes.push(key ? `${key}: ${quotation}` : quotation)
  }

  const unknown: string[] = []
  const placeWords: string[] = []
  let background: HexContent['terrain'] = null
  for (const name of words) {
    const word = name.toLowerCase()
    const like = terrainLike(word)
    if (BACKGROUNDS.has(word)) background = { name, like: BACKGROUNDS.get(word) ?? null }
    else if (/^cliff\d$/.test(word)) content.cliffs++
    else if (like) content.terrain = { name, like }
    else if (iconLike(word)) placeWords.push(word)
    else if (word !== 'empty') unknown.push(name)
  }
  // Traveller's words, such as size-7, describe a world and not its ground.
  const invented = unknown.some((word) => /^(starport|size)-/.test(word)) ? undefined : unknown[0]
  content.terrain ??= background ?? (invented ? { name: unknown.shift()!, like: null } : null)
  // An icon that is only near in meaning would lose the word, as with a serpent for a hydra.
  const approximated = placeWords.filter((word) => placeOfType(word).name && !/^(thorp|house|ruin)$/.test(word))
  const tags = [...unknown, ...approximated]
  if (tags.length) content.notes.push(`Tags: ${tags.join(', ')}`)
  content.icons = placeWords.map((word) => placeOfType(word).icon)
  // A legend labels each hex with its own type, which names no place.
  if (words.includes(content.label) && !content.icons.length) content.fontSize ??= 0
  return content
}
