import { decodeCampaignFile } from '@shared/campaign/file/campaign-file'
import { expect, test } from './support/atlas'
import { fromMenu } from './support/library'
import { Monkey } from './support/monkey'

const SEED = Number(process.env.GESTURE_SEED ?? 1)
const GESTURES = Number(process.env.GESTURES ?? 2000)

test(`${GESTURES} random gestures over all tools cause no error, and the campaign reopens identical`, async ({
  atlas,
  page,
}) => {
  test.setTimeout(1_800_000)
  const inWindow = async () => decodeCampaignFile((await atlas.download(() => fromMenu(page, 'Save a copy'))).bytes)
  const monkey = new Monkey(page, SEED)
  // An error that a boundary catches reaches only the console.
  page.on('console', (message) => /Error\b/.test(message.text()) && atlas.faults.push(message.text()))
  page.on('filechooser', (chooser) => chooser.setFiles('assets/icon.png').catch(() => undefined))
  await atlas.openExample()
  const [id, example] = [await atlas.campaignId(), await atlas.saved()]

  while (monkey.log.length < GESTURES) {
    const fault = (await monkey.gesture()) ?? atlas.faults[0]
    if (fault) throw new Error(`${fault}\nafter gesture ${monkey.log.length}:\n${monkey.log.slice(-15).join('\n')}`)
  }
  await test.info().attach('gestures', { body: monkey.log.join('\n') })
  while (await page.locator('[role=dialog], [role=menu]').count()) await page.keyboard.press('Escape')
  const tools = new Set(monkey.log.filter((line) => line.startsWith('tool ')))
  await page.getByRole('radio', { name: 'GM', exact: true }).first().click()
  expect(tools.size).toBe(await page.getByRole('navigation', { name: 'Tools' }).getByRole('button').count())

  const before = await inWindow()
  expect(await atlas.campaignId()).toBe(id)
  expect(before.campaign).not.toEqual(example)
  expect(await atlas.saved()).toEqual(before.campaign)
  await atlas.restart()
  expect(await inWindow()).toEqual(before)
})
