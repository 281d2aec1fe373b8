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

  const withMore = (more, choices) => imported('a.wxx', asWxx(xml.replace('<features>', `${more}<features>`)), choices)

  test('the key’s scale is taken, unless it was never filled in', () => {
    expect(withMore('<mapkey scaleText="1 Hex = 6 miles"/>').region.scale).toEqual({ length: 6, unit: 'mi' })
    expect(withMore('<mapkey scaleText="1 Hex = ? units"/>').region.scale).toEqual({ length: 1, unit: 'km' })
  })

  test('a file that is nearly all tabs and digits is still read by its byte-order mark', () => {
    const tiles = `<tiles tilesWide="1" tilesHigh="200"><tilerow>\n${'0\t1\t0\t0\t0\tZ\n'.repeat(200)}</tilerow></tiles>`
    const { source } = imported(
      'a.wxx',
      asWxx(`<map hexOrientation="ROWS"><terrainmap>Hills\t0</terrainmap>${tiles}</map>`),
    )
    expect(source.terrains).toMatchObject([{ name: 'Hills', tiles: 200 }])
  })

  test('a feature with no label is named by its type', () => {
    expect(imported('a.wxx', asWxx(xml.replace('Dungeon', 'Building Church'))).key.places[1]).toBe(
      '05.01 temple Church (secret)',
    )
  })

  test('an arc is not a line between its two points', () => {
    const { key, remarks } = imported(
      'a.wxx',
      asWxx(xml.replace('type="Path" tags="Stone road"', 'type="Arc" tags="Stone road"')),
    )
    expect(key.paths).toEqual([vale.key.paths[0]])
    expect(remarks).toContain('arcs and ovals (1)')
  })

  test.each([
    'key="WORLD,600,150">',
    'viewLevel="WORLD" x="600" y="150">',
    '><location viewLevel="WORLD" x="600" y="150"/>',
  ])('a note on no feature stands at %s', (position) => {
    const text = xml.replace('key="WORLD,600,450" parent="a" title="Rumours">', `parent="gone" ${position}`)
    expect(Object.keys(imported('a.wxx', asWxx(text)).key.notes)).toEqual(['05.00'])
  })

  test('stacked terrain is noted, or painted from the top layer that shows', () => {
    const piece = (name, location, gmOnly = false) =>
      `<terrainAndLocation name="Classic/${name}" gmOnly="${gmOnly}" location="${location}"/>`
    const stack = `<maplayer name="Above Terrain"/><maplayer name="Terrain Land"/><maplayer name="Below All"/><extraTerrain>
      <mapLayer name="Below All">${piece('Flat Swamp', '0,300')}${piece('Flat Swamp', '225,450')}</mapLayer>
      <mapLayer name="Above Terrain">${piece('Flat Beach', '0,0')}${piece('Mountains', '450,0', true)}</mapLayer></extraTerrain>`
    expect(withMore(stack).key).toMatchObject({
      terrain: vale.key.terrain,
      notes: { '03.00': 'Also drawn here: Flat Beach' },
    })
    const { key } = withMore(stack, { paintStacked: true })
    expect(key.terrain).toEqual({ ...vale.key.terrain, '03.00': 'Beach', '04.01': 'Swamp' })
    expect(key.notes).toMatchObject({ '03.01': 'Also drawn here: Flat Swamp', '05.00': 'Also drawn here: Mountains' })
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

  test('text that is moved or turned is lettering, and leaves the hex its name', () => {
    const { key, region } = imported(
      'a.txt',
      '0101 forest town "Wildwood" 40 translate(0, 173.2) rotate(30) "Ashby"\n0102 forest',
    )
    expect(key).toMatchObject({ places: ['0101 town Ashby'], notes: {} })
    expect(Object.values(region.labels)).toMatchObject([
      { text: 'Wildwood', rotation: 30, at: { x: 0, y: expect.closeTo(1) } },
    ])
  })

  test('a word may hold a terrain and a place, and an empty hex or a world gets no ground', () => {
    const { key } = imported('a.txt', '0101 hills hill_caves\n0102 empty curtain-n\n0103 A788899-C Ri')
    expect([key.terrain, key.places]).toEqual([{ '0101': 'Hills' }, ['0101 cave']])
    expect(key.notes).toEqual({ '0102': 'Tags: curtain-n', '0103': 'uwp: A788899-C\n\nTags: Ri' })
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

  test('a hidden layer gives secrets, and paints nothing', () => {
    const { key, region, remarks } = imported(
      'a.map',
      fixture('vale.map')
        .replace(/("Stuff",\s*"visible": )true/, '$1false')
        .replace('Château Noir', ''),
    )
    expect([key.terrain['0200'], key.places]).toEqual(['Grassland', ['0201 castle  (secret)']])
    expect(Object.values(region.paths)).toMatchObject([{ kind: 'river', secret: true }])
    expect(remarks).toContain('terrain on hidden layers (1): “Mountain”')
  })

  test('a picture of a place in a terrain’s folder gives both', () => {
    const { key } = imported('a.map', fixture('vale.map').replace('HK - Mountain/', 'HK - Mountain/Towers/'))
    expect([key.terrain['0200'], key.places[0]]).toEqual(['Mountains', '0200 tower'])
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
    // The offset that Hexfriend calls "row" moves the column.
    [
      'square',
      { system: 1, seperator: '.', offsets: { row_col: { row: 10, col: 1 } } },
      'trail : 09.01 10.01 11.02',
      '12.01 village',
    ],
    [
      'square',
      { system: 1, seperator: '', offsets: { row_col: { row: 2, col: 1 } } },
      'trail : 0101 0201 0302',
      '0401 village',
    ],
    ['flower', { system: 3 }, 'trail : C4 D4 E5', 'F4 village'],
  ])('a %s keeps the numbers of %j', (mapShape, coords, path, place) => {
    const save = JSON.parse(fixture('vale.hexfriend'))
    const text = JSON.stringify({ ...save, coords, TerrainField: { ...save.TerrainField, mapShape, hexesOut: 3 } })
    const { key } = imported('a.hexfriend', text)
    expect(key).toMatchObject({ paths: [path], places: [place] })
    expect(
      path
        .split(' ')
        .slice(2)
        .map((number) => key.terrain[number]),
    ).toEqual(['Taiga', 'Plains', 'Glasswaste'])
  })

  test.each([
    ['flatTop', 'odd', '-1,-1'],
    ['pointyTop', 'even', '-1,0'],
  ])('%s raised %s', (orientation, raised, number) => {
    const text = fixture('vale.hexfriend').replace('flatTop', orientation).replace('"even"', `"${raised}"`)
    expect(imported('a.hexfriend', text).key.terrain[number]).toBe('Taiga')
  })
})
