import type { Page } from '@playwright/test'
import { defaultTerrainId } from '@shared/campaign/default-terrains'
import { addPath } from '@shared/campaign/edits/paths'
import { tilesIn } from '@shared/grid/bounds'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'
import { setTiles } from '@shared/grid/tile-layer'
import { blank } from '../unit/support'
import { expect, test } from './support/atlas'
import { chooseTool, clickTile, dragTiles, mapOf, panelOf } from './support/map'

function woodWithRiver() {
  const { campaign, region } = blank({ columns: 20, rows: 14 })
  setTiles(region.terrain, tilesIn(region.bounds), defaultTerrainId('forest'))
  addPath(campaign, region.id, { kind: 'river', tiles: gridOf(region.layout).line(tileAt(1, 8), tileAt(19, 9)) })
  return campaign
}

/** A digest of the map's pixels without the tool's marks, once it is fully drawn. */
async function drawn(page: Page) {
  await expect(page.locator('.map-canvas')).toHaveAttribute('aria-busy', 'false')
  return page.locator('.map-canvas canvas:nth-child(odd)').evaluateAll(async (canvases: HTMLCanvasElement[]) => {
    const layers = canvases.map(
      (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
    )
    return new Uint8Array(await crypto.subtle.digest('SHA-1', await new Blob(layers).arrayBuffer())).join()
  })
}

test('repainting only what edits touch gives the picture of a fresh window, even after WebGL is lost', async ({
  atlas,
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    window.contexts = []
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest)
      if (kind === 'webgl2') window.contexts.push(context)
      return context
    }
  })
  await atlas.open(woodWithRiver())
  const before = await drawn(page)
  await page.evaluate(() => window.contexts.forEach((gl) => gl.getExtension('WEBGL_lose_context')?.loseContext()))

  const choose = (name) => panelOf(page).getByRole('radio', { name, exact: true }).click()
  await chooseTool(page, 'Terrain')
  await choose('Lake')
  await dragTiles(page, tileAt(12, 2), tileAt(16, 4))
  await drawn(page)
  // A tributary widens the river far from where it is drawn.
  await chooseTool(page, 'Paths')
  await choose('River')
  await dragTiles(page, tileAt(3, 1), tileAt(3, 8))
  await drawn(page)
  await chooseTool(page, 'Places')
  await clickTile(page, tileAt(8, 11))
  await page.keyboard.insertText('Bree')
  await page.keyboard.press('Enter')
  await atlas.saved()
  const edited = await drawn(page)
  expect(edited).not.toBe(before)

  await atlas.reopen(await atlas.campaignId())
  expect(await drawn(page)).toBe(edited)
})

test('without WebGL the map says so', async ({ atlas, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest)
    }
  })
  await atlas.open(woodWithRiver())
  await expect(mapOf(page).getByRole('alert')).toContainText('The map needs WebGL 2')
})
