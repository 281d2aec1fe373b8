import { terrainLike } from './vocabulary/terrains'
import { capitalised, inNameOrder } from '@shared/text'
import { defaultTerrainId } from '@shared/campaign/default-terrains'

export interface TileSet<Picture> {
  name: string
  pictures: Picture[]
}

const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i

/** "HK-forest_pine 03.png" gives "HK forest pine". */
function stem(fileName: string): string {
  return fileName
    .replace(PICTURE, '')
    .replace(/[\s_\-.()]+/g, ' ')
    .replace(/[\d\s]+$/, '')
    .trim()
}

/**
 * Sorts a folder of tile pictures into terrains, by their paths from that folder's name down.
 * A subfolder is one terrain; loose files are variants of one if their names differ only by a number.
 */
export function tileSetsOf<Picture>(files: readonly Picture[], pathOf: (file: Picture) => string): TileSet<Picture>[] {
  const sets = new Map<string, TileSet<Picture>>()
  for (const file of files.toSorted((a, b) => inNameOrder(pathOf(a), pathOf(b)))) {
    const folders = pathOf(file).split('/')
    const fileName = folders.pop()!
    if (!PICTURE.test(fileName) || [...folders, fileName].some((part) => /^(\.|__MACOSX)/.test(part))) continue
    const name = (folders.length > 1 ? stem(folders.at(-1)!) : stem(fileName)) || folders.at(-1) || 'Tiles'
    const key = [...folders, name].join('/').toLowerCase()
    if (!sets.has(key)) sets.set(key, { name: capitalised(name), pictures: [] })
    sets.get(key)!.pictures.push(file)
  }
  return [...sets.values()]
}

/** The terrain whose category and travel figures suit a set of this name, if the name tells. */
export function terrainFor(name: string): number | null {
  const key = terrainLike(name)
  return key && defaultTerrainId(key)
}
