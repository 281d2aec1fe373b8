import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { defaultTerrainId } from '@shared/campaign/default-terrains'
import { addLabel } from '@shared/campaign/edits/labels'
import { addPath } from '@shared/campaign/edits/paths'
import { tilesIn } from '@shared/grid/bounds'
import { gridOf } from '@shared/grid/grid-of'
import { tileAt } from '@shared/grid/tile'
import { setTiles } from '@shared/grid/tile-layer'
import { blank } from '../unit/support'
import { expect, test } from './support/atlas'
import {
  chooseTool,
  clickTile,
  dragTiles,
  hoverTile,
  mapIsDrawn,
  mapOf,
  panelOf,
  pixelAt,
  runCommand,
} from './support/map'

function woodWithRiver() {
  const { campaign, region } = blank({ columns: 20, rows: 14 })
  setTiles(region.terrain, tilesIn(region.bounds), defaultTerrainId('forest'))
  addPath(campaign, region.id, { kind: 'river', tiles: gridOf(region.layout).line(tileAt(1, 8), tileAt(19, 9)) })
  addLabel(campaign, region.id, { text: 'Old Wood', at: { x: 8, y: 5 }, rotation: 0, size: 0.6 })
  return campaign
}

/** The map's pixels with nothing over them, once it is fully drawn. */
async function drawn(page: Page) {
  await page.mouse.move(0, 0)
  await mapIsDrawn(page)
  const style = 'body { visibility: hidden } .map-canvas { visibility: visible }'
  return PNG.sync.read(await page.locator('.map-canvas').screenshot({ style }))
}

async function wheel(page: Page, init) {
  const { x, y, width, height } = await mapOf(page).boundingBox()
  await mapOf(page).evaluate((map, init) => void map.dispatchEvent(new WheelEvent('wheel', init)), {
    ...init,
    clientX: x + width / 2,
    clientY: y + height / 2,
  })
  await mapOf(page).dispatchEvent('pointerleave')
  await mapIsDrawn(page)
}

const densityOf = (page: Page) =>
  page.locator('.map-canvas canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width)

/** Ground that was painted in other parts rounds a little differently. */
const differing = (a: PNG, b: PNG) => a.data.filter((value, index) => Math.abs(value - b.data[index]) > 24).length

/** How much green changes from pixel to pixel in the middle of a picture. Stretching lessens it. */
function crispness({ data, width, height }: PNG) {
  let sum = 0
  for (let y = height >> 2; y < (3 * height) >> 2; y++) {
    for (let x = width >> 2; x < (3 * width) >> 2; x++)
      sum += (data[4 * (y * width + x) + 1] - data[4 * (y * width + x) + 5]) ** 2
  }
  return sum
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
  await chooseTool(page, 'Terrain')
  // There and back, farther than the kept ground reaches.
  for (const way of [1, -1])
    for (let step = 0; step < 3; step++) await wheel(page, { deltaX: way * 90, deltaY: way * 70 })
  const edited = await drawn(page)
  expect(differing(edited, before)).toBeGreaterThan(5000)

  await atlas.reopen(await atlas.campaignId())
  await chooseTool(page, 'Terrain')
  expect(differing(await drawn(page), edited)).toBeLessThan(20)
})

test('with a graphics card each frame of a zoom is sharp, and the map follows a change of density', async ({
  atlas,
  page,
}) => {
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype
    const UNMASKED_RENDERER = 0x9246
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name)
    }
  })
  await page.setViewportSize({ width: 1000, height: 600 })
  await atlas.open(woodWithRiver())
  await mapIsDrawn(page)
  // A canvas can be read only in the frame that drew it.
  const [busy, during] = await mapOf(page).evaluate(async (map) => {
    const { x, y, width, height } = map.getBoundingClientRect()
    const pinch = { bubbles: true, ctrlKey: true, deltaY: -45, clientX: x + width / 2, clientY: y + height / 2 }
    map.dispatchEvent(new WheelEvent('wheel', pinch))
    await Promise.resolve()
    await new Promise(requestAnimationFrame)
    return [map.querySelector('.map-canvas').ariaBusy, map.querySelector('canvas').toDataURL().split(',')[1]]
  })
  expect(busy).toBe('false')
  const single = await drawn(page)
  expect(crispness(PNG.sync.read(Buffer.from(during, 'base64')))).toBeGreaterThan(0.9 * crispness(single))

  const session = await page.context().newCDPSession(page)
  const metrics = { width: 1000, height: 600, deviceScaleFactor: 2, mobile: false }
  await session.send('Emulation.setDeviceMetricsOverride', metrics)
  // A real screen's change makes the browser judge its media queries again. An emulated one does not.
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => densityOf(page)).toBeCloseTo(2)
})

test.describe('at twice the density', () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 1000, height: 600 } })

  test('the map has a pixel for each of the screen’s, and is sharp again after a zoom', async ({ atlas, page }) => {
    await atlas.open(woodWithRiver())
    const fresh = await drawn(page)
    expect(await densityOf(page)).toBeCloseTo(2)
    await wheel(page, { ctrlKey: true, deltaY: 45 })
    await wheel(page, { ctrlKey: true, deltaY: -45 })
    expect(crispness(await drawn(page))).toBeGreaterThan(0.97 * crispness(fresh))
  })
})

for (const deviceScaleFactor of [1, 1.25]) {
  test.describe(`at a density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1000, height: 600 } })

    test('a pan that slides the canvas shows what a jump shows, and the pointer leaves no trace', async ({
      atlas,
      page,
    }) => {
      await atlas.open(woodWithRiver())
      await chooseTool(page, 'Terrain')
      await wheel(page, { ctrlKey: true, deltaY: -45 })
      const start = await drawn(page)
      const shift = () =>
        page
          .locator('.map-canvas canvas')
          .evaluate((canvas) => canvas.offsetParent.getBoundingClientRect().x - canvas.getBoundingClientRect().x)
      const step = { deltaX: 8, deltaY: 4 }
      let steps = 0
      for (let hasSlid = false; steps < 16 || !hasSlid; steps++) {
        expect(steps).toBeLessThan(40)
        const before = await shift()
        await wheel(page, step)
        hasSlid ||= Math.abs((await shift()) - before - step.deltaX) < 1
      }
      const slid = await drawn(page)

      await wheel(page, { deltaX: -steps * step.deltaX, deltaY: -steps * step.deltaY })
      for (const column of [8, 9, 12]) {
        await hoverTile(page, tileAt(column, 6))
        await mapIsDrawn(page)
      }
      expect(differing(await drawn(page), start)).toBeLessThan(20)
      await wheel(page, { deltaX: steps * step.deltaX, deltaY: steps * step.deltaY })
      expect(differing(await drawn(page), slid)).toBeLessThan(20)
    })
  })
}

test('a flick glides, but the map stays in sight', async ({ atlas, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.setViewportSize({ width: 1000, height: 600 })
  await atlas.open(woodWithRiver())
  const cameraX = async () => Number((await mapOf(page).getAttribute('data-camera')).split(' ')[0])
  const atRelease = await mapOf(page).evaluate(async (map: HTMLElement) => {
    const send = (type, clientX) =>
      map.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, button: 1, clientX, clientY: 300 }))
    send('pointerdown', 400)
    for (const x of [380, 360, 340, 320]) send('pointermove', x)
    send('pointerup', 320)
    await Promise.resolve()
    return Number(map.dataset.camera.split(' ')[0])
  })
  await expect.poll(cameraX).toBeGreaterThan(atRelease + 1)
  await wheel(page, { deltaX: 50_000 })
  // The region is 17 tiles wide, and the view a little more.
  expect(await cameraX()).toBeLessThan(25)
})

test('an opaque box over the map leaves the rest of it whole', async ({ atlas, page }) => {
  await atlas.open(woodWithRiver())
  const before = await pixelAt(page, tileAt(10, 11))
  await page.locator('.map-canvas').evaluate((host) => {
    const box = host.appendChild(document.createElement('div'))
    Object.assign(box.style, { position: 'absolute', inset: '2% 10% 55%', background: 'red' })
  })
  expect(await pixelAt(page, tileAt(10, 11))).toEqual(before)
})

test('the desk around the paper follows the theme', async ({ atlas, page }) => {
  await atlas.open(woodWithRiver())
  const corner = async () => [...(await drawn(page)).data.subarray(0, 3)]
  expect(await corner()).toEqual([0xd9, 0xd2, 0xc1])
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(corner).toEqual([0x17, 0x15, 0x13])
  await runCommand(page, 'Switch between light and dark')
  await expect.poll(corner).toEqual([0xd9, 0xd2, 0xc1])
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
