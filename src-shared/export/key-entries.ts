import type { List, Nodes, Paragraph as MarkdownParagraph, PhrasingContent, RootContent, Table } from 'mdast'
import { toString } from 'mdast-util-to-string'
import { linkWords, pictureHash, replaceLinks } from '@shared/campaign/links'
import { parseNote } from '@shared/campaign/parse-note'
import type { Note } from '@shared/campaign/schema/region'
import { placesByTile } from '@shared/campaign/tile-index'
import { contains } from '@shared/grid/bounds'
import { tileNumber } from '@shared/grid/numbering'
import { columnOf, tileKeys } from '@shared/grid/tile'
import { valueAt } from '@shared/grid/tile-layer'
import { KNOWN } from '@shared/scene/scene'
import type { ExportContent } from './content'
import { tierOf } from '@shared/campaign/secrecy'
import { inNameOrder } from '@shared/text'

export interface Paragraph {
  text: string
  role: 'heading' | 'aside' | 'subheading' | 'text'
  secret: boolean
  /** How many lists it is in. */
  depth?: number
  /** A list item's sign, which stands out to the left of its text. */
  bullet?: string
  /** A row of a table, whose header is a subheading. Every row of one table has the same `table`. */
  row?: { cells: string[]; table: string[][] }
  /** The hash of a picture, which is printed in place of the text. */
  image?: string
}

/** Struck words keep their tildes, or they would read as true. */
function plainText(node: Nodes): string {
  if (node.type === 'break') return '\n'
  const text = 'children' in node ? node.children.map(plainText).join('') : toString(node)
  return node.type === 'delete' ? `~~${text}~~` : text
}

/** Emphasis, links and [[links to tiles]] become their plain words. */
function wordsOf(node: Nodes): string {
  return replaceLinks(plainText(node), linkWords)
}

function rowsOf({ children }: Table, secret: boolean, depth: number): Paragraph[] {
  const table = children.map((row) => row.children.map(wordsOf))
  return table.map((cells, index) => ({
    text: cells.join(' '),
    role: index ? 'text' : 'subheading',
    secret,
    depth,
    row: { cells, table },
  }))
}

function itemsOf(list: List, secret: boolean, depth: number): Paragraph[] {
  return list.children.flatMap(({ children, checked, data }) => {
    const sign = list.ordered ? `${String(data?.hProperties?.value)}.` : depth % 2 ? '–' : '•'
    const box = typeof checked === 'boolean' ? (checked ? '[x] ' : '[ ] ') : ''
    const paragraphs = paragraphsOf(children, secret, depth + 1)
    const [opening] = paragraphs
    if (!opening || opening.bullet || opening.row || opening.image)
      return [{ text: box, role: 'text', secret, depth: depth + 1, bullet: sign }, ...paragraphs]
    return paragraphs.with(0, { ...opening, text: box + opening.text, bullet: sign })
  })
}

/** Splits a paragraph at the campaign's own pictures. */
function aroundPictures({ children }: MarkdownParagraph, secret: boolean, depth: number): Paragraph[] {
  const parts: Paragraph[] = []
  let words: PhrasingContent[] = []
  const endWords = (): void => {
    const text = wordsOf({ type: 'paragraph', children: words }).trim()
    if (text) parts.push({ text, role: 'text', secret, depth })
    words = []
  }
  for (const child of children) {
    const image = child.type === 'image' && pictureHash(child.url)
    if (image) {
      endWords()
      parts.push({ text: wordsOf(child), role: 'text', secret, depth, image })
    } else words.push(child)
  }
  endWords()
  return parts
}

function paragraphsOf(blocks: readonly RootContent[], secret: boolean, depth: number = 0): Paragraph[] {
  return blocks.flatMap((block): Paragraph[] => {
    if (block.type === 'blockquote') return paragraphsOf(block.children, secret, depth)
    if (block.type === 'list') return itemsOf(block, secret, depth)
    if (block.type === 'table') return rowsOf(block, secret, depth)
    if (block.type === 'paragraph') return aroundPictures(block, secret, depth)
    const text = wordsOf(block)
    return text ? [{ text, role: block.type === 'heading' ? 'subheading' : 'text', secret, depth }] : []
  })
}

function noteParagraphs({ player = '', gm = '' }: Partial<Note>): Paragraph[] {
  return [
    ...paragraphsOf(parseNote(player).children, false),
    ...(gm ? [{ text: 'For the GM', role: 'subheading' as const, secret: true }] : []),
    ...paragraphsOf(parseNote(gm).children, true),
  ]
}

/** One entry for each tile with a place or a note, in the order of their numbers. */
function tileEntries({ scene, bounds, notes }: ExportContent): Paragraph[][] {
  const places = placesByTile(scene.places)
  const keyed = [...new Set([...places.keys(), ...tileKeys(notes)])].filter((tile) => contains(bounds, tile))
  return keyed
    .sort((a, b) => columnOf(a) - columnOf(b) || a - b)
    .map((tile) => {
      const names = (places.get(tile) ?? []).map(
        (place) => (place.name || 'Unnamed place') + (place.secret ? ` (${tierOf(place)})` : ''),
      )
      const heading = [scene.numbering && tileNumber(scene.numbering, tile), names.join(', ')].filter(Boolean).join(' ')
      const isRumour = scene.known && valueAt(scene.known, tile) === KNOWN.rumoured
      const ground = isRumour ? 'Rumoured' : scene.terrains[valueAt(scene.terrain, tile)]?.name
      return [
        { text: heading || 'A note', role: 'heading' as const, secret: false },
        ...(ground ? [{ text: ground, role: 'aside' as const, secret: false }] : []),
        ...noteParagraphs(notes[tile] ?? {}),
      ]
    })
}

/** The tiles, then the pages by title. */
export function keyEntries(content: ExportContent): Paragraph[][] {
  const pages = (content.pages ?? [])
    .toSorted((a, b) => inNameOrder(a.title, b.title))
    .map((page): Paragraph[] => [{ text: page.title, role: 'heading', secret: false }, ...noteParagraphs(page)])
  return [...tileEntries(content), ...pages]
}
