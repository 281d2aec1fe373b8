import { encodeCampaignFile } from '@shared/file/campaign-file'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { exampleCampaign } from '@shared/example/example-campaign'
import { chooseTool, panelOf, runCommand } from '../e2e/support/map'
import { GRID, partyOf, tenTimes, terrainOnly, variant } from './campaigns'
import { median, repeated, type Row } from './report'
import type { Rig } from './rig'

export async function* opening(rig: Rig, large: Campaign): AsyncGenerator<Row> {
  const fileSize = encodeCampaignFile(terrainOnly(large)).length / 1e6
  yield { measure: 'File size, terrain only', unit: 'MB', value: fileSize, limit: 1 }

  async function opened(campaign: Campaign) {
    const time = median(await repeated(3, () => rig.open(campaign)))
    await rig.view('Players')
    return { time, heap: await rig.megabytes() }
  }
  const [example, one] = [await opened(exampleCampaign()), await opened(large)]
  const baseline = { name: 'the example', value: example.time }
  yield { measure: 'Open, to the first full frame', unit: 'ms', value: one.time, baseline, limit: 2 }
  yield { measure: 'Heap and buffers once open', unit: 'MB', value: one.heap, limit: 120 }

  const ten = await opened(tenTimes(large))
  const name = '1000×1000'
  yield { measure: '3163×3163: open', unit: 'ms', value: ten.time, baseline: { name, value: one.time }, limit: 12 }
  yield { measure: '3163×3163: heap', unit: 'MB', value: ten.heap, baseline: { name, value: one.heap }, limit: 12 }
}

export async function* leaks(rig: Rig, large: Campaign): AsyncGenerator<Row> {
  const [edited, example] = [variant(large, 'Edited', () => {}), exampleCampaign()]
  await rig.store(example)
  await rig.open(edited)

  /** Each dab is on a tile of its own, with a terrain that was not there. */
  async function work(edits: number, switches: number, terrain: string) {
    await chooseTool(rig.page, 'Terrain')
    await panelOf(rig.page).getByRole('radio', { name: terrain, exact: true }).click()
    await rig.probe('look', GRID.centre(partyOf(large).position.tile), 16)
    const dabs = Array.from({ length: edits }, (_, index) => ({
      x: (index % 40) * 20 - 400,
      y: Math.floor(index / 40) * 20 - 250,
    }))
    await rig.probe('dabs', dabs)
    for (let count = 0; count < switches; count++) {
      await runCommand(rig.page, 'All campaigns')
      await rig.choose(count % 2 ? edited : example)
    }
    // The stage that painted the thumbnails is let go after a few seconds.
    await rig.page.waitForTimeout(6000)
    return { heap: await rig.megabytes(), textures: await rig.probe('textures') }
  }
  // The first round also makes the browser compile several megabytes of code, which is no leak.
  const early = await work(1000, 20, 'Lava')
  const late = await work(1000, 20, 'Openways')
  const name = 'after the first'
  const measure = 'Heap after a second round of 1,000 edits and 20 campaign switches'
  yield { measure, unit: 'MB', value: late.heap, baseline: { name, value: early.heap }, limit: 1.1 }
  const baseline = { name, value: early.textures }
  yield { measure: 'Textures after the same', unit: 'textures', value: late.textures, baseline, limit: 1 }
}
