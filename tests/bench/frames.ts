import type { Campaign } from '@shared/campaign/schema/campaign'
import { chooseTool, panelOf } from '../e2e/support/map'
import { GRID, partyOf } from './campaigns'
import { median, percentile, type Row } from './report'
import type { Rig } from './rig'

const FRAMES = 60
const steps = <Step>(step: (index: number) => Step) => Array.from({ length: FRAMES }, (_, index) => step(index))

/** One event for each frame. */
const GESTURES = {
  /** Straight on, so that new ground keeps coming into view. */
  pan: steps(() => ({ x: 24, y: 12 })),
  zoom: steps((index) => (index < FRAMES / 2 ? 1 / 1.04 : 1.041)),
  brush: steps((index) => ({ x: 300 * Math.cos(index / 12), y: 240 * Math.sin(index / 8) })),
}

/** Limits are in floors. */
const SOFTWARE = {
  screens: [
    { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 },
    { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 },
  ],
  limits: { pan: 2, zoom: 2, brush: 2.5, sharp: 12 },
}
const GRAPHICS_CARD = {
  screens: [
    { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
    { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 },
  ],
  limits: { pan: 1.15, zoom: 1.15, brush: 1.15, sharp: 0 },
}

export async function* frames(rig: Rig, large: Campaign): AsyncGenerator<Row> {
  const home = GRID.centre(partyOf(large).position.tile)
  const { screens, limits } = rig.usesCard ? GRAPHICS_CARD : SOFTWARE
  let mostRepeats = 0

  for (const screen of screens) {
    await rig.open(large, screen)
    const where = `${screen.viewport.width}×${screen.viewport.height} at ${screen.deviceScaleFactor}×`
    const baseline = await rig.floor()

    async function* measured(gesture: keyof typeof GESTURES, audience: string, zoom: number): AsyncGenerator<Row> {
      await rig.probe('look', home, zoom)
      const { times, repeats, untilSharp } = await rig.probe(gesture, GESTURES[gesture])
      if (gesture !== 'brush') mostRepeats = Math.max(mostRepeats, repeats)
      const measure = `${where}, ${audience}: ${gesture} at ${zoom} px`
      const value = percentile(times, 95)
      yield { measure, unit: 'ms', median: median(times), value, baseline, limit: limits[gesture] }
      if (gesture === 'zoom')
        yield {
          measure: `${where}, ${audience}: sharp after it`,
          unit: 'ms',
          value: untilSharp,
          baseline,
          limit: limits.sharp,
        }
    }

    for (const audience of ['Players', 'GM'] as const) {
      await rig.view(audience)
      for (const zoom of [48, 16]) yield* measured('pan', audience, zoom)
      yield* measured('zoom', audience, 48)
    }
    await chooseTool(rig.page, 'Terrain')
    await panelOf(rig.page).getByRole('radio', { name: 'Lava', exact: true }).click()
    for (const zoom of [48, 16]) yield* measured('brush', 'GM', zoom)
  }

  const repeated = `Most frames of a pan or zoom that showed nothing new, of ${FRAMES}`
  yield { measure: repeated, unit: 'frames', value: mostRepeats, limit: 3 }

  // The minimap follows a moment after the map.
  await rig.probe('idleFrames', 1000)
  const idle = await rig.probe('idleFrames', 3000)
  yield { measure: 'Frames drawn in 3 idle seconds', unit: 'frames', value: idle, limit: 0 }
}
