import { placesAt, travelGrid } from '@shared/campaign/lookup'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Region } from '@shared/campaign/schema/region'
import type { Tile } from '@shared/grid/tile'
import { isVantage, tilesInSight } from '../sight'
import type { Search } from './plan-course'

/** How many steps from the party the risk overlay reaches. */
export const RISK_REACH = 24

/** A tower gives advantage toward what it can see, and then both dice must fail. */
export function withVantage(
  campaign: Campaign,
  region: Region,
  { from, conditions }: Search,
  risks: Map<Tile, number>,
): Map<Tile, number> {
  if (conditions.edge === 'advantage' || !placesAt(region, from).some(isVantage)) return risks
  const [grid, seen] = [travelGrid(campaign, region), new Set(tilesInSight(campaign, region, from))]
  const inView = (tile: Tile): boolean => grid.line(from, tile).every((between) => seen.has(between))
  return new Map([...risks].map(([tile, risk]) => [tile, inView(tile) ? risk ** 2 : risk]))
}
