import { separation } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import { itemAt } from '@shared/item-at'
import type { Mark } from '@shared/scene/mark'
import { wrapLines } from '../art/text'
import { between, boxAround, clamp, heading, moved } from '../geometry/plane'
import { placedTiles } from '../geometry/sites'
import { toViewport, tileInViewport, type Frame } from '../viewport/viewport'
import { MARK_COLOURS, PLATE_HEIGHT, type NamePlate } from './tokens'

export type MarkOf<Kind extends Mark['kind']> = Extract<Mark, { kind: Kind }>

export const DESTINATION_ZOOM = 3
const PARTY_NAME_ZOOM = 24
/** In points. A shorter arrow would be hidden by its caption. */
const CAPTIONED_LENGTH = 90

export function destinationRadius(zoom: number): number {
  return Math.max(5, zoom * 0.48)
}

/** A pin stands beside a place's icon, and beside the pins that came before it on its tile. */
export function pinOf(frame: Frame, party: MarkOf<'party'>, marks: readonly Mark[]): { at: Point; radius: number } {
  const { scene, zoom } = frame
  const { x, y } = tileInViewport(frame, party.tile)
  const radius = clamp(zoom * 0.21, 7, 15)
  const before = marks.filter((mark) => mark.kind === 'party' && mark.tile === party.tile).indexOf(party)
  const aside = placedTiles(scene.places).has(party.tile) ? zoom * 0.3 : 0
  return { at: { x: x + aside + before * radius * 1.5, y: y - aside / 2 }, radius }
}

/** The room that a mark takes, which names keep clear of. */
export function footprintOf(frame: Frame, mark: Mark, marks: readonly Mark[]): Rectangle | null {
  if (mark.kind === 'destination' && frame.zoom >= DESTINATION_ZOOM) {
    return boxAround(tileInViewport(frame, mark.tile), 2 * destinationRadius(frame.zoom))
  }
  if (mark.kind !== 'party') return null
  const { at, radius } = pinOf(frame, mark, marks)
  return boxAround({ x: at.x, y: at.y - radius * 1.5 }, radius * 2.4, radius * 3)
}

export function plateOf(frame: Frame, mark: Mark, marks: readonly Mark[]): NamePlate | null {
  const { style, zoom } = frame
  if (mark.kind === 'caption') {
    const { x, y } = toViewport(frame, mark.at)
    return {
      words: mark.text,
      border: style.ink,
      middles: [-1, -2, 1.5, -3, 2.5].map((rows) => ({ x, y: y + rows * PLATE_HEIGHT })),
    }
  }
  if (mark.kind === 'bearing' && mark.caption) {
    const from = tileInViewport(frame, mark.from)
    const to = tileInViewport(frame, mark.to)
    if (separation(from, to) < CAPTIONED_LENGTH) return null
    const along = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2].map((part) => between(from, to, part))
    const normal = heading(from, to) + Math.PI / 2
    const aside = PLATE_HEIGHT + Math.abs(Math.cos(normal)) * mark.caption.length * 2.4
    const middles = [0, aside, -aside].flatMap((points) => along.map((at) => moved(at, normal, points)))
    return { words: mark.caption, border: style.accent(MARK_COLOURS.bearing), middles }
  }
  if (mark.kind !== 'party' || !mark.name || zoom < PARTY_NAME_ZOOM) return null
  const { at, radius } = pinOf(frame, mark, marks)
  const words = itemAt(wrapLines(mark.name, 28), 0)
  const rows = [0.55, 1.55, 2.55].map((row) => row * (PLATE_HEIGHT + 2))
  // Below the pin, for when the map's edge or other plates leave no room above it.
  const heights = [...rows.map((row) => at.y - radius * 3.2 - row), ...rows.map((row) => at.y + radius + row)]
  const middles = heights.map((y) => ({ x: at.x, y }))
  return { words, border: style.accent(mark.colour), middles }
}
