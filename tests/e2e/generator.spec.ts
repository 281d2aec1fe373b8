import { firstRegion } from '@shared/campaign/lookup'
import { generateLand } from '@shared/generate/generate'
import { DEFAULT_RECIPE } from '@shared/generate/recipe'
import { tileAt } from '@shared/grid/tile'
import { countTiles } from '@shared/grid/tile-layer'
import { blank } from '../unit/support'
import { expect, test } from './support/atlas'
import { chooseTool, dragTiles, runCommand } from './support/map'

test('the generator lays the chosen land in one step, on a region or a selection', async ({ atlas, page }) => {
  const { campaign, region } = blank({ layout: 'square', columns: 24, rows: 18 })
  const terrain = async () => firstRegion(await atlas.saved()).terrain
  const generate = () => page.getByRole('dialog').getByRole('button', { name: 'Generate', exact: true }).click()
  await atlas.open(campaign)

  await runCommand(page, 'Generate land')
  await page.getByLabel('Landform').selectOption('Island')
  await page.getByLabel('Seed').fill('Thule')
  await page.getByLabel('Climate').press('Home')
  await generate()
  const recipe = { ...DEFAULT_RECIPE, landform: 'island', seed: 'Thule', warmth: 0 } as const
  await expect.poll(terrain).toEqual(generateLand({ ...region, selection: null }, recipe).terrain)
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect.poll(async () => firstRegion(await atlas.saved())).toEqual(region)

  await chooseTool(page, 'Select')
  await dragTiles(page, tileAt(2, 2), tileAt(11, 9))
  await runCommand(page, 'Generate land')
  await expect(page.getByRole('dialog')).toContainText('80 selected tiles')
  await generate()
  await expect.poll(async () => countTiles(await terrain())).toBe(80)
})
