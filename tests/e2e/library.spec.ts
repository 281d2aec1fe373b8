import { expect, test } from './support/atlas'

test('a new campaign is there after a restart', async ({ atlas, page }) => {
  await atlas.start()
  await page.getByRole('button', { name: 'New campaign' }).click()
  await page.getByLabel('Name').fill('Arkett')
  await page.getByRole('button', { name: 'Create' }).click()
  await atlas.saved()
  await atlas.restart()
  expect((await atlas.saved()).name).toBe('Arkett')
  await atlas.openExample()
  await atlas.open(await atlas.saved())
  await atlas.start()
  await expect(page.getByRole('listitem')).toHaveCount(3)
})
