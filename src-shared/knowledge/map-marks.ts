import { distanceText } from '@shared/campaign/scale'
import type { Bearing, PlayerMap } from '@shared/campaign/schema/player-map'
import type { Region } from '@shared/campaign/schema/region'
import { compassDirection } from '@shared/grid/geometry'
import { gridOf } from '@shared/grid/grid-of'
import type { Mark } from '@shared/scene/mark'

type Measured = Pick<Region, 'layout' | 'scale'>

/** "north-east, 10 km". */
export function bearingCaption({ layout, scale }: Measured, { from, to }: Pick<Bearing, 'from' | 'to'>): string {
  const grid = gridOf(layout)
  return `${compassDirection(grid, from, to)}, ${distanceText(scale, grid.distance(from, to))}`
}

/** Bearings, and the Destinations marked one by one. Where every tile is a Destination, none is drawn. */
export function mapMarks(region: Measured, maps: readonly Pick<PlayerMap, 'bearings' | 'destinations'>[]): Mark[] {
  const bearings = new Map(
    maps.flatMap((map) => map.bearings).map((bearing) => [`${bearing.from} ${bearing.to}`, bearing]),
  )
  const destinations = new Set(maps.flatMap((map) => map.destinations))
  return [
    ...[...bearings.values()].map(({ from, to }): Mark => ({
      kind: 'bearing',
      from,
      to,
      caption: bearingCaption(region, { from, to }),
    })),
    ...[...destinations].map((tile): Mark => ({ kind: 'destination', tile })),
  ]
}
