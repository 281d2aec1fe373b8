import type { LinkTarget } from '@shared/campaign/links'
import { entry } from '@shared/campaign/lookup'
import type { Id } from '@shared/campaign/schema/basics'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Page } from '@shared/campaign/schema/page'
import type { Party } from '@shared/campaign/schema/party'
import type { Region } from '@shared/campaign/schema/region'
import { gridOf } from '@shared/grid/grid-of'
import type { Tile } from '@shared/grid/tile'
import { tilesOf, valueAt } from '@shared/grid/tile-layer'
import { KNOWN } from '@shared/scene/scene'
import { inNameOrder } from '@shared/text'
import { gateFor, isRevealed } from './gate'
import { knownSheets, type KnownSheet } from './known-sheets'
import type { PlayerLink } from './player-link'

interface KnownTarget {
  link: PlayerLink
  /** What the players call a place or a path that has been renamed since they saw it. */
  formerName?: string
}

/** Where a link leads for the players, or null if they do not know its target. */
export type KnownLinks = (target: LinkTarget) => KnownTarget | null

/** In the order of their titles, as that of their making is the GM's affair. */
export function shownPages(campaign: Campaign, party: Party): Page[] {
  return party.shownPages.flatMap((id) => campaign.pages[id] ?? []).sort((a, b) => inNameOrder(a.title, b.title))
}

function middle(tiles: readonly Tile[]): Tile | undefined {
  return tiles[tiles.length >> 1]
}

/** Where the sheet has a thing, which for a recorded place may not be where it stands today. */
function tileOfThing(region: Region, party: Party, { known, network }: KnownSheet, id: Id): Tile | undefined {
  const isSeen = (tile: Tile): boolean => valueAt(known.state, tile) >= KNOWN.seen
  const recorded =
    known.places.find((place) => place.id === id)?.tile ??
    middle(known.paths.find((path) => path.id === id && path.tiles.length > 1)?.tiles.filter(isSeen) ?? [])
  if (recorded !== undefined || network !== null) return recorded
  const place = region.places[id]
  if (place) return isRevealed(party, region, id) && place.tile in known.rumours ? place.tile : undefined
  const label = region.labels[id]
  const tiles = label ? [gridOf(region.layout).tileAt(label.at)] : tilesOf(region.areas[id]?.tiles ?? {})
  return middle(tiles.filter(isSeen))
}

function formerName({ known }: KnownSheet, target: LinkTarget): string | undefined {
  if (target.kind !== 'thing') return undefined
  const isTarget = ({ id }: { id?: Id }): boolean => id === target.id
  const { name } = known.places.find(isTarget) ?? known.paths.find(isTarget) ?? target
  return name === target.name ? undefined : name
}

/** `sheetsOf` is asked only when a link leads to the map. */
export function knownLinks(
  campaign: Campaign,
  party: Party,
  sheetsOf: () => KnownSheet[] = () => knownSheets(campaign, party),
): KnownLinks {
  let sheets: KnownSheet[] | undefined
  const pages = shownPages(campaign, party).map(({ id }) => id)
  return (target) => {
    if (target.kind === 'table') return null
    if (target.kind === 'page') return pages.includes(target.id) ? { link: { page: pages.indexOf(target.id) } } : null
    const region = entry(campaign.regions, target.region)
    const tileOn = (sheet: KnownSheet): Tile | undefined => {
      if (target.kind === 'thing') {
        const passes = gateFor(campaign, region, [party], sheet.network)(target.id)
        return passes ? tileOfThing(region, party, sheet, target.id) : undefined
      }
      // A number that led to a Camp's sheet would say where that sheet lies.
      return sheet.network === null && valueAt(sheet.known.state, target.tile) ? target.tile : undefined
    }
    for (const [index, sheet] of (sheets ??= sheetsOf()).entries()) {
      const tile = sheet.region === region.id ? tileOn(sheet) : undefined
      if (tile === undefined) continue
      return { link: { sheet: index, tile: sheet.move(tile) }, formerName: formerName(sheet, target) }
    }
    return null
  }
}
