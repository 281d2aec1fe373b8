import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PLACE_ICONS } from '@shared/campaign/place-icons'

test('the list names each file in assets/places once, and nothing else', () => {
  const files = readdirSync('assets/places').filter((file) => file.endsWith('.svg'))
  expect(PLACE_ICONS.map(({ id }) => `${id}.svg`).toSorted()).toEqual(files.toSorted())
})
