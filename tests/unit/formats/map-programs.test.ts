import { describe, expect, test } from 'vitest'
import { terrainAt } from '@shared/campaign/lookup'
import { tilesOf } from '@shared/grid/tile-layer'
import { asWxx, fixture, imported } from './support'

const knowledgeIn = ({ campaign, region }) => Object.values(campaign.parties)[0].knowledge[region.id]

describe('Worldographer', () => {
  const xml = fixture('vale.xml')
  const vale = imported('vale.wxx', asWxx(xml))

  test('a tilerow is a column, and the numbers are kept', () => {
    expect(vale.region.layout).toBe('odd-columns-down')
    expect(vale.key.terrain).toEqual({
      '03.00': 'Sea',
      '03.01': 'Water Ocean (icy)',
      '04.00': 'Forested hills',
      '05.00': 'Forested hills',
      '05.01': 'Glasswaste',
    })
    expect(terrainAt(vale.campaign, vale.region, vale.at('03.01')).category).toBe('aquatic')
  })

  test('features, curves and notes land on their tiles, and the river runs to the sea', () => {
    expect(vale.key.places).toEqual(['04.00 town Zoë’s Rest', '05.01 dungeon  (secret)'])
    expect(vale.key.paths).toEqual(['river : 05.01 04.00 03.00', 'road : 05.00 05.01'])
    expect(vale.key.notes).toEqual({ '04.00': '**Rumours**\n\nWolves — <3 of them\n\nBad ale' })
  })

  test('what was hidden stays hidden', () => {
    expect(Object.values(vale.region.labels)).toMatchObject([{ text: 'Invasion', secret: true, at: { x: 0, y: 0 } }])
    expect(tilesOf(knowledgeIn(vale).hidden)).toEqual([vale.at('05.00')])
  })

  test('what is dropped or unknown is listed', () => {
    expect(vale.remarks).toMatch(/shoreline art \(1\)[^]*another level.*“Ruins”[^]*unknown terrains.*“Glasswaste”/)
  })

  test.each([
    ['ROWS', 'x="600" y="375"', 'odd-rows-right'],
    ['SQUARE', 'x="450" y="450"', 'square'],
  ])('%s has a geometry of its own', (orientation, location, layout) => {
    const { region, key } = imported(
      'a.wxx',
      asWxx(xml.replace('COLUMNS', orientation).replace('x="375.0" y = "300.0"', location)),
    )
    expect([region.layout, key.places[0]]).toEqual([layout, '04.01 town Zoë’s Rest'])
  })
})

describe('Text Mapper', () => {
  const vale = imported('vale.txt')

  test('an icon beats a colour, and an invented word is a terrain or a tag', () => {
    expect(vale.key.terrain).toMatchObject({
      '0101': 'Forest',
      '0103': 'Lake',
      '0202': 'glasswaste',
      '0203': 'Mountains',
    })
    expect(vale.key.notes).toEqual({ '0203': 'Tags: hydra', '0403': 'garrison: 40 spears' })
  })

  test('labels name places, unless they have a size', () => {
    expect(vale.key.places).toEqual([
      '0101 village Ashby',
      '0203 serpent',
      '0301 tower Zoë’s Folly',
      '0403 castle Highkeep',
    ])
    expect(Object.values(vale.region.labels)).toMatchObject([{ text: 'The Long Meadow', size: 0.7 }])
  })

  test('gaps are crossed as the program crosses them, and a labelled copy names its road', () => {
    expect(vale.key.paths).toEqual(['road King’s Road: 0101 0201 0302 0402 0403', 'river : 0203 0103'])
  })

  test('even printed columns are low, wherever the numbers start', () => {
    const { key, region } = imported(
      'a.txt',
      '-01-02 forest\n0001 hill\n01.01 lake\n-01-02-00-02 trail\n0001-0101-0901 river',
    )
    expect(region.bounds).toMatchObject({ columns: 3, rows: 4 })
    expect(key.paths.toSorted()).toEqual(['river : 0001 0101', 'trail : -01.-02 00.-02'])
  })

  test('a repeated hex is merged, and each level is its own map', () => {
    const text = '010100 green\n010100 forest town\n010101 lake'
    expect(imported('a.txt', text).key).toMatchObject({ terrain: { '0101': 'Forest' }, places: ['0101 town'] })
    expect(imported('a.txt', text).remarks).toContain('level 1')
    expect(imported('a.txt', text, { level: 1 }).key.terrain).toEqual({ '0101': 'Lake' })
  })

  test('only the fenced block of an Obsidian note is read', () => {
    const { key, region } = imported(
      'a.md',
      '1999 was a year\n```text-mapper\noption horizontal\n0101 forest\n```\n2020 too',
    )
    expect([region.layout, key.terrain]).toEqual(['odd-rows-right', { '0101': 'Forest' }])
  })

  test('a line that is not understood is listed', () => {
    expect(imported('a.txt', '0101 forest\nO102 lake').remarks).toContain('no hex, path or style (1): line 2')
  })

  test('a Traveller world is a place', () => {
    expect(imported('a.txt', 'Far Haven  0203 A788899-C').key).toMatchObject({
      terrain: {},
      places: ['0203 marker Far Haven'],
    })
  })
})

describe('Hex Kit', () => {
  const vale = imported('vale.map')

  test('every layer is read: ground, places and rivers', () => {
    expect(vale.region.layout).toBe('odd-rows-right')
    expect(vale.key).toEqual({
      terrain: { '0000': 'Grassland', '0100': 'Grassland', '0200': 'Mountains', '0001': 'Sea', '0201': 'Jungle' },
      places: ['0201 castle Château Noir'],
      paths: ['river : 0000 0100'],
      notes: { '0201': 'Empty by day.' },
    })
  })

  test('the players have seen all but the fog', () => {
    const { seen, seenPlaces } = knowledgeIn(vale)
    expect(tilesOf(seen)).toEqual(['0000', '0100', '0200', '0001', '0101'].map(vale.at))
    expect(seenPlaces).toEqual([])
  })
})

describe('Hexfriend', () => {
  test('cube coordinates and pixels, with a gap, find their hexes', () => {
    const { key, region, campaign, at } = imported('vale.hexfriend')
    expect([campaign.name, region.layout]).toEqual(['The Vale', 'even-columns-down'])
    expect(key).toMatchObject({
      terrain: { '-1,0': 'Taiga', '0,0': 'Plains', '1,1': 'Glasswaste' },
      places: ['2,0 village'],
      paths: ['trail : -1,0 0,0 1,1'],
    })
    expect(terrainAt(campaign, region, at('1,1')).colour).toBe('#aabbcc')
  })

  test.each([
    ['flatTop', 'odd', '-1,-1'],
    ['pointyTop', 'even', '-1,0'],
  ])('%s raised %s', (orientation, raised, number) => {
    const text = fixture('vale.hexfriend').replace('flatTop', orientation).replace('"even"', `"${raised}"`)
    expect(imported('a.hexfriend', text).key.terrain[number]).toBe('Taiga')
  })
})
