import type { Campaign } from '@shared/campaign/schema/campaign'
import { GRID, partyOf, smallCampaign } from './campaigns'
import { mean, median, repeated, type Row } from './report'
import type { Rig } from './rig'

const frameTimes = (times) => times.map(({ frame }) => frame)
/** Straight on, so that new ground keeps coming into view. */
const ONWARD = Array.from({ length: 96 }, () => ({ x: 12, y: 6 }))
/** At a pixel a tile, going straight on would leave the region. */
const THERE_AND_BACK = ONWARD.map(({ x, y }, index) => (index % 48 < 24 ? { x, y } : { x: -x, y: -y }))
/** Small enough to stay inside a 30x30 region at 48 px. */
const CIRCLE = Array.from({ length: 120 }, (_, index) => ({ x: 12 * Math.cos(index / 6), y: 12 * Math.sin(index / 6) }))
const IN_AND_OUT = Array.from({ length: 80 }, (_, index) => (index < 40 ? 1 / 1.05 : 1.05))

export async function* frames(rig: Rig, large: Campaign): AsyncGenerator<Row> {
  const home = GRID.centre(partyOf(large).position.tile)
  const floor = async () => ({ name: 'floor', value: median(await rig.probe('floor', 30)) })
  async function circling() {
    await rig.view('Players')
    await rig.probe('look', home, 48)
    return median(await repeated(3, async () => mean(frameTimes(await rig.probe('pan', CIRCLE)))))
  }

  await rig.open(smallCampaign(large))
  const baseline = { name: '30×30', value: await circling() }
  await rig.open(large)
  yield { measure: 'Panned frame, 48 px a tile, circling', unit: 'ms', value: await circling(), baseline, limit: 1.2 }

  for (const [audience, fog] of [
    ['Players', 'fog on'],
    ['GM', 'no fog'],
  ] as const) {
    await rig.view(audience)
    for (const zoom of [48, 12, 1]) {
      await rig.probe('look', home, zoom)
      const value = mean(frameTimes(await rig.probe('pan', zoom > 1 ? ONWARD : THERE_AND_BACK)))
      yield { measure: `Panned frame, ${zoom} px a tile, ${fog}`, unit: 'ms', value, baseline: await floor(), limit: 2 }
    }
    await rig.probe('look', home, 48)
    const value = mean(frameTimes(await rig.probe('zoom', IN_AND_OUT)))
    yield { measure: `Zooming frame, ${fog}`, unit: 'ms', value, baseline: await floor(), limit: 3 }
  }
  const sharp = median(await repeated(3, () => rig.probe('timeToSharp', 0.9)))
  yield { measure: 'From a zoom step to a sharp picture', unit: 'ms', value: sharp, limit: null }

  // The minimap follows a moment after the map.
  await rig.probe('idleFrames', 1000)
  yield {
    measure: 'Frames drawn in 3 idle seconds',
    unit: 'frames',
    value: await rig.probe('idleFrames', 3000),
    limit: 0,
  }
}
