import type { Campaign } from '@shared/campaign/schema/campaign'
import { tileAt, tileStep, type Tile } from '@shared/grid/tile'
import { chooseTool } from '../e2e/support/map'
import { GRID, mainland, partyOf, SIDE, variant, wilderness } from './campaigns'
import { plainSearch } from './plain-search'
import { median, type Row } from './report'
import type { Rig } from './rig'

export async function* routes(rig: Rig, large: Campaign): AsyncGenerator<Row> {
  const wild = wilderness(large)
  const landNear = mainland(wild)
  const plainTime = plainSearch(wild)

  /** The first target only loads the ground into the worker. */
  async function searches(measure: string, campaign: Campaign, targets: Tile[], zoom?: number) {
    const from = partyOf(campaign).position.tile
    await rig.open(campaign)
    await chooseTool(rig.page, 'Route')
    if (zoom) await rig.probe('look', GRID.centre(from), zoom)
    const all = []
    for (const to of targets.map(landNear))
      all.push({ ...(await rig.probe('route', GRID.centre(to))), plain: plainTime(from, to) })
    if (!all.every(({ found }) => found)) throw new Error('A target could not be reached.')
    const answers = all.slice(1)
    const row: Row = {
      measure: answers.some(({ cutShort }) => cutShort) ? `${measure} (cut short by its budget)` : measure,
      unit: 'ms',
      value: median(answers.map(({ time }) => time)),
      baseline: { name: 'plain A*', value: median(answers.map(({ plain }) => plain)) },
      limit: 2,
    }
    return { row, longest: median(answers.map(({ longest }) => longest)) }
  }

  const around = Array.from({ length: 13 }, (_, index) => {
    const reach = 25 + index * 5
    const step = tileStep(Math.round(Math.cos(index * 2.4) * reach), Math.round(Math.sin(index * 2.4) * reach))
    return partyOf(wild).position.tile + step
  })
  yield (await searches('Safest route within 100 tiles', wild, around, 3)).row

  const corner = landNear(tileAt(3, 3))
  const cornered = variant(wild, 'Cornered', (campaign) => void (partyOf(campaign).position.tile = corner))
  const across = [tileAt(30, 30), ...[4, 9, 14].map((inset) => tileAt(SIDE - inset, SIDE - inset))]
  const { row, longest } = await searches('Safest route, corner to corner', cornered, across)
  yield row
  yield {
    measure: 'Longest task in the page meanwhile',
    unit: 'ms',
    value: longest,
    baseline: await rig.floor(),
    limit: 1.5,
  }
  for (const detour of [1.1, 1.05]) {
    const limited = variant(cornered, `Detour ${detour}`, (campaign) => void (campaign.settings.longestDetour = detour))
    yield (await searches(`The same at a detour of ${detour}`, limited, across)).row
  }
}
