import { tileNumber } from '@shared/grid/numbering'
import { tileKeys, type Tile } from '@shared/grid/tile'
import { valueAt } from '@shared/grid/tile-layer'
import { placeNamesAt } from '@shared/knowledge/hex-card'
import type { PlayerView } from '@shared/knowledge/player-view'
import type { PlayerResult } from '@shared/knowledge/players-search'
import { KNOWN } from '@shared/scene/scene'
import { inNameOrder } from '@shared/text'

/** The party, then in the order of the alphabet each tile that has a place, a rumour or a note. */
export function sheetIndex(view: PlayerView, sheet: number): PlayerResult[] {
  const { scene, notes, rumours } = view
  const entryAt = (tile: Tile): PlayerResult => {
    const isRumoured = valueAt(scene.known ?? {}, tile) === KNOWN.rumoured
    const ground = isRumoured ? 'Rumoured' : scene.terrains[valueAt(scene.terrain, tile)]?.name
    const title = placeNamesAt(view, tile).join(', ') || rumours[tile] || ground || 'Open ground'
    const detail = [scene.numbering && tileNumber(scene.numbering, tile), ground !== title && ground]
    return { title, detail: detail.filter(Boolean).join(' · '), link: { sheet, tile } }
  }
  const party = scene.marks.flatMap((mark) => {
    if (mark.kind !== 'party') return []
    const where = mark.state === 'here' ? 'Position' : 'Last known position'
    const { title, link } = entryAt(mark.tile)
    return { title: mark.name, detail: `${where}: ${title}`, link }
  })
  const tiles = new Set([...Object.values(scene.places).map(({ tile }) => tile), ...tileKeys(notes)])
  const keyed = [...tiles].map(entryAt)
  return [...party, ...keyed.sort((a, b) => inNameOrder(a.title, b.title))]
}
