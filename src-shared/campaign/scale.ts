import { rounded } from '@shared/text'
import type { Scale } from './schema/region'

export const KM_PER_MILE = 1.609344

export function kmPerTile({ length, unit }: Scale): number {
  return unit === 'km' ? length : length * KM_PER_MILE
}

/** "13 km", in the region's own unit. */
export function distanceText({ length, unit }: Scale, tiles: number): string {
  return `${rounded(tiles * length)} ${unit}`
}
