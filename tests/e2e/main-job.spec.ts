import { PNG } from 'pngjs'
import { defaultTerrainId } from '@shared/campaign/default-terrains'
import { firstRegion } from '@shared/campaign/lookup'
import { extentOf } from '@shared/grid/geometry'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'
import { countTiles, valueAt } from '@shared/grid/tile-layer'
import { expect, test } from './support/atlas'
import { fromMenu } from './support/library'
import { clickTile, dragTiles, hoverTile, mapOf, panelOf } from './support/map'

const grid = gridOf('odd-rows-right')
const at = (column, row = 7) => tileAt(column, row)
const [ARKETT, RUIN, KNOWN_POND, HIDDEN_POND] = [at(4), at(13), at(3, 5), at(19, 12)]

/** Whether the picture of the whole region is bluer than it is red at a tile. */
function showsWater({ bytes }, region, tile) {
  const { width, height, data } = PNG.sync.read(bytes)
  const [world, { x, y }] = [extentOf(grid, region.bounds), grid.centre(tile)]
  const pixel =
    Math.round(((y - world.y) / world.height) * height) * width + Math.round(((x - world.x) / world.width) * width)
  return data[pixel * 4 + 2] > data[pixel * 4]
}

test('paint a region, mark a player’s map, plan a route, export what the players know', async ({ atlas, page }) => {
  const panel = panelOf(page)
  const choose = (name) => panel.getByRole('radio', { name, exact: true }).click()
  const figure = (name) => panel.getByRole('group', { name, exact: true })
  const underPointer = page.getByRole('contentinfo')
  async function putDown(tile, name) {
    await clickTile(page, tile)
    await expect(panel.locator('input:focus')).toBeVisible()
    await page.keyboard.type(`${name}\n`)
  }

  await test.step('make a campaign', async () => {
    await atlas.start()
    await page.getByRole('button', { name: 'New campaign' }).click()
    await page.getByLabel('Name').fill('First light')
    await page.getByRole('radio', { name: 'Pointy hexes' }).click()
    await page.getByLabel('Columns').fill('24')
    await page.getByLabel('Rows').fill('15')
    await page.getByRole('button', { name: 'Create' }).click()
    await expect(atlas.saveState).toHaveText('Saved')
  })

  await test.step('paint, draw, place, pan, zoom and undo', async () => {
    await page.keyboard.press('b')
    await choose('Plains')
    await choose('Fill')
    await clickTile(page, at(0))
    await choose('Brush')
    await choose('Lake')
    await clickTile(page, KNOWN_POND)
    await page.keyboard.press(']')
    await clickTile(page, HIDDEN_POND)
    await page.keyboard.press('[')
    await choose('Forest')
    await dragTiles(page, at(1, 1), at(22, 1))
    await choose('Erase')
    await clickTile(page, at(0, 14))
    await page.keyboard.press('p')
    await choose('Road')
    await dragTiles(page, ARKETT, at(6))
    await choose('River')
    await dragTiles(page, at(22, 4), HIDDEN_POND)
    await page.keyboard.press('o')
    await putDown(RUIN, 'The ruin')

    const drawn = firstRegion(await atlas.saved())
    expect(countTiles(drawn.terrain)).toBe(24 * 15 - 1)
    expect(new Set(grid.line(at(1, 1), at(22, 1)).map((tile) => valueAt(drawn.terrain, tile)))).toEqual(
      new Set([defaultTerrainId('forest')]),
    )
    expect(Object.values(drawn.paths).map(({ kind }) => kind)).toEqual(['road', 'river'])
    const undo = page.getByRole('button', { name: 'Undo' })
    while (await undo.isEnabled()) await undo.click()
    expect(countTiles(firstRegion(await atlas.saved()).terrain)).toBe(0)
    while (await page.getByRole('button', { name: 'Redo' }).isEnabled()) await page.keyboard.press('Control+Shift+z')
    expect(firstRegion(await atlas.saved())).toEqual(drawn)

    const camera = async () => (await mapOf(page).getAttribute('data-camera')).split(' ').map(Number)
    const [, , zoom] = await camera()
    await hoverTile(page, RUIN)
    await page.mouse.wheel(0, -200)
    await expect.poll(async () => (await camera())[2]).toBeGreaterThan(zoom)
    await expect(underPointer).toContainText('The ruin')
    const [x] = await camera()
    await page.keyboard.down('Space')
    await dragTiles(page, RUIN, at(11))
    await page.keyboard.up('Space')
    expect((await camera())[0]).toBeCloseTo(x + 2, 1)
    await page.keyboard.press('0')
  })

  await test.step('an Outpost maps its 30 tiles', async () => {
    await page.keyboard.press('Escape')
    await panel.getByRole('radiogroup', { name: 'Put down' }).getByRole('radio', { name: 'Outpost' }).click()
    await putDown(ARKETT, 'Arkett')
    const [map] = Object.values((await atlas.saved()).maps)
    expect(map.tiles.filter((tile) => tile !== ARKETT)).toHaveLength(30)
  })

  await test.step('mark a player’s map', async () => {
    await page.keyboard.press('m')
    await panel.getByRole('button', { name: 'Add with no roll' }).click()
    await panel.getByLabel('Map name').fill('Way east')
    await page.keyboard.press('Enter')
    await dragTiles(page, at(7), RUIN)
    await choose('Destinations')
    await clickTile(page, RUIN)
    await choose('Bearings')
    await dragTiles(page, RUIN, at(16, 2))
    expect(Object.values((await atlas.saved()).maps)[1]).toMatchObject({
      tiles: grid.line(at(7), RUIN),
      destinations: [RUIN],
      bearings: [{ from: RUIN, to: at(16, 2) }],
    })
    await mapOf(page).focus()
    while (!(await panel.getByRole('switch', { name: 'Carry Way east' }).isVisible()))
      await page.keyboard.press('Escape')
  })

  await test.step('the odds follow the maps that are carried', async () => {
    await page.keyboard.press('r')
    await clickTile(page, ARKETT)
    await hoverTile(page, at(17))
    await expect(panel.getByRole('list', { name: 'Tiles' })).toHaveText(/2 road\s*7 mapped\s*1 adjacent\s*3 unmapped/)
    await expect(figure('DC')).toContainText('18 15 base + 3 unmapped tiles')
    await expect(figure('Advantage')).toContainText('the view from Arkett')
    await expect(figure('Lost')).toContainText('42.25%')
    await hoverTile(page, RUIN)
    await expect(figure('Map Bonus')).toContainText('+2')
    await expect(figure('Full speed')).toContainText('64%')

    await page.keyboard.press('m')
    await panel.getByRole('switch', { name: 'Carry Way east' }).click()
    await page.keyboard.press('r')
    await hoverTile(page, RUIN)
    await expect(figure('DC')).toContainText('15 base + 6 unmapped tiles')
    await page.keyboard.press('Control+z')
    await expect(figure('Map Bonus')).toContainText('+2')
  })

  await test.step('export either view', async () => {
    const region = firstRegion(await atlas.saved())
    const dialog = page.getByRole('dialog', { name: 'Export' })
    async function exported(whose) {
      await page.getByRole('button', { name: 'Export' }).click()
      await dialog.getByRole('radio', { name: whose }).click()
      await dialog.getByLabel('How much').selectOption('The whole region')
      for (const name of ['Title', 'Legend', 'Scale bar', 'Compass'])
        await dialog.getByRole('checkbox', { name }).uncheck()
      const file = await atlas.download(() => dialog.getByRole('button', { name: 'Save' }).click())
      await expect(dialog).toBeHidden()
      return [KNOWN_POND, HIDDEN_POND].map((tile) => showsWater(file, region, tile))
    }
    expect(await exported('GM')).toEqual([true, true])
    await page.getByRole('radio', { name: 'Players' }).click()
    await hoverTile(page, RUIN)
    await expect(underPointer).toContainText('Plains · The ruin · mapped')
    await hoverTile(page, at(13, 10))
    await expect(underPointer).toContainText('1411 · unknown')
    expect(await exported('Players')).toEqual([true, false])
  })

  await test.step('quit, start again, and carry it away as one file', async () => {
    const before = await atlas.saved()
    await page.getByRole('radio', { name: 'GM' }).click()
    await fromMenu(page, 'All campaigns')
    await expect(page.getByRole('button', { name: 'Open example' })).toBeVisible()
    await atlas.restart()
    await page.getByRole('button', { name: 'Open First light' }).click()
    expect(await atlas.saved()).toEqual(before)
    await hoverTile(page, HIDDEN_POND)
    await expect(underPointer).toContainText('Lake')

    const file = await atlas.download(() => fromMenu(page, 'Save a copy'))
    await atlas.start()
    await atlas.drop(file.name, file.bytes.subarray(0, 200))
    await expect(page.getByRole('alert')).toContainText('damaged or cut short')
    await atlas.drop(file.name, file.bytes)
    expect({ ...(await atlas.saved()), name: before.name }).toEqual(before)
  })
})
