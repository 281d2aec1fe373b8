import { gzipSync, zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { fixture, imported } from './support'

const tmx = fixture('vale.tmx')
const vale = imported('vale.tmx')

test('tiles are named by type, picture or property, whichever way they are flipped', () => {
  expect(vale.region.layout).toBe('even-columns-down')
  expect(vale.key.terrain).toMatchObject({
    '0,0': 'Forest',
    '1,0': 'Mountains',
    '2,0': 'Deep sea',
    '3,0': 'Land 3',
    '1,1': 'Forest',
    '2,1': 'Forest',
  })
  expect(vale.key.terrain['3,1']).toBeUndefined()
})

test('objects land on their tiles, with their group’s offset', () => {
  expect(vale.key.places).toEqual(['0,1 castle', '2,1 inn Zoë’s Inn', '3,0 treasure Hoard (secret)'])
  expect(vale.key.paths).toEqual(['road Old Way: 0,2 1,2 2,2'])
  expect(vale.key.notes).toEqual({ '2,1': 'host: Marl & Wen' })
})

const gids = [1, 2, 3, 4, 1, 0x80000001, 0x10000001, 0, 1, 1, 1, 1]
const bytes = new Uint8Array(Uint32Array.from(gids).buffer)
/** One frame that holds a single raw block. */
const zstd = (raw) =>
  Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, raw.length, (raw.length << 3) | 1, raw.length >> 5, 0, ...raw)
const base64 = (compression, packed) =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(packed).toString('base64')}\n</data>`

test.each([
  ['base64', base64('', bytes)],
  ['zlib', base64('zlib', zlibSync(bytes))],
  ['gzip', base64('gzip', gzipSync(bytes))],
  ['zstd', base64('zstd', zstd(bytes))],
  ['elements', `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`],
])('%s gives the same tiles as CSV', (_name, data) => {
  expect(imported('a.tmx', tmx.replace(/<data[^]*?<\/data>/, data)).key).toEqual(vale.key)
})

test.each([
  [bytes.subarray(8), 'has 10 tiles'],
  [Uint8Array.of(...bytes, 1, 0, 0, 0), 'damaged'],
])('zstd with too few or too many tiles is refused (%#)', (raw, cause) => {
  expect(() => imported('a.tmx', tmx.replace(/<data[^]*?<\/data>/, base64('zstd', zstd(raw))))).toThrow(cause)
})

test('an infinite map is cropped to its tiles, and imports without its tileset', () => {
  const { key, region, remarks, source } = imported('vale.tmj')
  expect(region).toMatchObject({ layout: 'odd-rows-right', bounds: { left: -1, top: -1, columns: 3, rows: 2 } })
  expect(key).toMatchObject({
    terrain: { '-1,-1': 'land 0', '0,0': 'land 1', '1,0': 'land 0' },
    places: ['1,0 marker Château'],
  })
  expect(remarks).toContain('“../sets/land.tsx”')
  expect(source.asks.files).toEqual(['../sets/land.tsx'])
})

test('a tileset beside the map names tiles by their wang colours', () => {
  const set = `<tileset name="land"><wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Water"/>
    <wangtile tileid="0" wangid="0,1,0,2,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,2,0,1"/></wangset></wangsets></tileset>`
  expect(imported('vale.tmj', undefined, {}, () => Buffer.from(set)).key.terrain).toMatchObject({
    '1,0': 'Desert',
    '0,0': 'Shallows',
  })
})

test('a polygon is an area, and a tile object stands on its bottom left corner', () => {
  const { region, key } = imported(
    'a.tmx',
    `<map orientation="orthogonal" width="4" height="4" tilewidth="10" tileheight="10"><objectgroup>
      <object name="Barony" x="0" y="0"><polygon points="0,0 20,0 20,10 0,10"/></object>
      <object name="Well" gid="1" x="20" y="30" width="10" height="10"/></objectgroup></map>`,
  )
  expect(key.places).toEqual(['2,2 well Well'])
  expect(
    Object.values(region.areas).map(({ name, tiles }) => [name, Object.values(tiles)[0].filter(Boolean).length]),
  ).toEqual([['Barony', 2]])
})

const squares = (content) =>
  `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">${content}</map>`
const layer = (name, tiles) => `<layer name="${name}"><data encoding="csv">${tiles}</data></layer>`

test('tiles with no names are known by their layer’s', () => {
  const layers = [layer('Ground', '1,1,1'), layer('Forests', '0,2,0'), layer('Roads', '3,4,0'), layer('Towns', '0,0,5')]
  expect(imported('a.tmx', squares(`<tileset firstgid="1" name="sheet"/>${layers.join('')}`)).key).toMatchObject({
    terrain: { '0,0': 'sheet 0', '1,0': 'Forest', '2,0': 'sheet 0' },
    paths: ['road : 0,0 1,0'],
    places: ['2,0 town'],
  })
})

test('an old tileset names tiles by the terrain at most of their corners', () => {
  const set = `<tileset firstgid="1"><terraintypes><terrain name="Desert"/><terrain name="Lake"/></terraintypes>
    <tile id="0" terrain="0,1,1,1"/><tile id="1" terrain=",,,0"/></tileset>`
  expect(imported('a.tmx', squares(set + layer('Ground', '1,2,0'))).key.terrain).toEqual({
    '0,0': 'Lake',
    '1,0': 'Desert',
  })
})
