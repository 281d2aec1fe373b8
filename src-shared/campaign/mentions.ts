// What ties the key together: which notes and pages link to a thing, and which carry a tag.
import { tileOfNumber } from '@shared/grid/numbering'
import type { Tile } from '@shared/grid/tile'
import { getOrCreate, memoizeFrozen } from '@shared/memoize'
import { folded, inNameOrder } from '@shared/text'
import { LinkResolver, linksIn, positionOfTarget, splitAddress, tagsIn, type LinkHome, type LinkTarget } from './links'
import type { Id, Position } from './schema/basics'
import type { Campaign } from './schema/campaign'
import type { Note, Region } from './schema/region'
import { placesByTile } from './tile-index'

/** What has a GM's and a players' text: a tile or a page. */
export type Subject = Position | { page: Id }

export function noteOf(campaign: Campaign, subject: Subject): Note | undefined {
  return 'page' in subject ? campaign.pages[subject.page] : campaign.regions[subject.region]?.notes[subject.tile]
}

export function homeOf(subject: Subject): LinkHome {
  return 'page' in subject ? 'page' : subject.region
}

/** `names` are what a link may be to, folded, so that most links need not be followed. */
const contentsOf = memoizeFrozen(({ gm, player }: Note) => ({
  links: [player, gm]
    .flatMap(linksIn)
    .map(({ address }) => ({ address, names: [...new Set([address, splitAddress(address).name])].map(folded) })),
  tags: new Map([player, gm].flatMap(tagsIn).map(({ tag }) => [folded(tag), tag])),
}))

const resolverOf = memoizeFrozen((campaign: Campaign) => new LinkResolver(campaign))

function* everyNote(campaign: Campaign): Generator<{ subject: Subject; note: Note }> {
  for (const page of Object.values(campaign.pages)) yield { subject: { page: page.id }, note: page }
  for (const { id: region, notes } of Object.values(campaign.regions)) {
    for (const [tile, note] of Object.entries(notes)) yield { subject: { region, tile: Number(tile) }, note }
  }
}

function subjectOf(target: LinkTarget | null): Subject | null {
  return target?.kind === 'page' ? { page: target.id } : positionOfTarget(target)
}

export function subjectKey(subject: Subject): string {
  return 'page' in subject ? `page ${subject.page}` : `tile ${subject.region} ${subject.tile}`
}

function nameTest(campaign: Campaign, subject: Subject): (foldedName: string) => boolean {
  if ('page' in subject) {
    const title = folded(campaign.pages[subject.page]?.title ?? '')
    return (name) => name === title
  }
  const region = campaign.regions[subject.region]
  if (!region) return () => false
  const places = (placesByTile(region.places).get(subject.tile) ?? []).map(({ name }) => folded(name))
  return (name) => places.includes(name) || tileOfNumber(region.numbering, name) === subject.tile
}

/** The other pages and tiles that link to a page, or to a tile by its number or one of its places. */
export function backlinks(campaign: Campaign, wanted: Subject): Subject[] {
  const key = subjectKey(wanted)
  const mayBeNamed = nameTest(campaign, wanted)
  const found: Subject[] = []
  for (const { subject, note } of everyNote(campaign)) {
    const isLinked = contentsOf(note).links.some(({ address, names }) => {
      const reached = names.some(mayBeNamed) && subjectOf(resolverOf(campaign).resolve(address, homeOf(subject)))
      return reached && subjectKey(reached) === key
    })
    if (isLinked && subjectKey(subject) !== key) found.push(subject)
  }
  return found
}

/** What links to the page, and what it links to. */
export function tiedToPage(campaign: Campaign, page: Id): Subject[] {
  const note = campaign.pages[page]
  if (!note) return []
  const reached = contentsOf(note).links.flatMap(
    ({ address }) => subjectOf(resolverOf(campaign).resolve(address, 'page')) ?? [],
  )
  return [...backlinks(campaign, { page }), ...reached]
}

/** `#cult` also finds `#cult/inner`. */
export function tagged(campaign: Campaign, tag: string): Subject[] {
  const wanted = folded(tag)
  const isWanted = (each: string): boolean => each === wanted || each.startsWith(`${wanted}/`)
  return [...everyNote(campaign)]
    .filter(({ note }) => [...contentsOf(note).tags.keys()].some(isWanted))
    .map(({ subject }) => subject)
}

/** In alphabetical order, each as it is first spelt. */
export function allTags(campaign: Campaign): string[] {
  const tags = new Map<string, string>()
  for (const { note } of everyNote(campaign)) {
    for (const [key, tag] of contentsOf(note).tags) getOrCreate(tags, key, () => tag)
  }
  return [...tags.values()].sort(inNameOrder)
}

export function tilesAmong(subjects: readonly Subject[], region: Region['id']): Tile[] {
  return [...new Set(subjects.flatMap((each) => ('region' in each && each.region === region ? each.tile : [])))]
}
