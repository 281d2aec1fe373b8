import type { Category, Terrain } from './schema/terrain'

type Row = [id: number, name: string, category: Category, colour: string, symbolColour: string, height: number]

/** Keyed by symbol. The ids are stored in campaigns, so they never change. */
const ROWS = {
  plains: [1, 'Plains', 'grassland', '#dcd9a6', '#b0ae72', 1],
  grassland: [2, 'Grassland', 'grassland', '#c8d09a', '#98a868', 1],
  farmland: [3, 'Farmland', 'grassland', '#e0d49c', '#c0a860', 1],
  savanna: [4, 'Savanna', 'grassland', '#dfcf94', '#a8a060', 1],
  scrub: [5, 'Scrub', 'grassland', '#cfcb9c', '#98a070', 1],
  forest: [6, 'Forest', 'woodland', '#afc08c', '#7f9c60', 1],
  'deep-forest': [7, 'Deep forest', 'woodland', '#93ab7c', '#5c8054', 1],
  taiga: [8, 'Taiga', 'woodland', '#aabda0', '#5f8670', 1],
  jungle: [9, 'Jungle', 'woodland', '#96b582', '#55905c', 1],
  'dead-forest': [10, 'Dead forest', 'woodland', '#bfb8a0', '#8c8068', 1],
  'forested-hills': [11, 'Forested hills', 'highland', '#b4bb88', '#7c9660', 2],
  hills: [12, 'Hills', 'highland', '#d4c898', '#b8a470', 2],
  moor: [13, 'Moor', 'highland', '#c4bb9e', '#9c8490', 2],
  mountains: [14, 'Mountains', 'mountains', '#c6b89c', '#a08e74', 3],
  'snow-peaks': [15, 'Snowy peaks', 'mountains', '#d3cec2', '#9c9c9c', 4],
  volcano: [16, 'Volcano', 'mountains', '#b5a18e', '#90604c', 4],
  marsh: [17, 'Marsh', 'wetland', '#bac8a4', '#7f9c84', 1],
  swamp: [18, 'Swamp', 'wetland', '#9fb194', '#62826a', 1],
  lake: [19, 'Lake', 'aquatic', '#a9c6cb', '#84aab4', 0],
  shallows: [20, 'Shallows', 'aquatic', '#b9d3d0', '#90b6b8', 0],
  sea: [21, 'Sea', 'aquatic', '#9bbcc4', '#7aa2ae', 0],
  'deep-sea': [22, 'Deep sea', 'aquatic', '#86aab8', '#6890a2', 0],
  reef: [23, 'Reef', 'aquatic', '#aecdc8', '#c09884', 0],
  beach: [24, 'Beach', 'wasteland', '#eadfb6', '#c8b482', 1],
  desert: [25, 'Desert', 'wasteland', '#e6d3a4', '#c0a470', 1],
  dunes: [26, 'Dunes', 'wasteland', '#ebd6a0', '#cfae6c', 1],
  badlands: [27, 'Badlands', 'wasteland', '#d8b694', '#b4805c', 2],
  oasis: [28, 'Oasis', 'wasteland', '#d7d5a0', '#6fa078', 1],
  tundra: [29, 'Tundra', 'tundra', '#d3d6c4', '#a0a890', 1],
  glacier: [30, 'Glacier', 'tundra', '#e5ecea', '#accad4', 2],
  openways: [31, 'Openways', 'openways', '#c9c0b8', '#988c88', 1],
  stoneways: [32, 'Stoneways', 'stoneways', '#aaa4a4', '#7c767c', 1],
  forgeways: [33, 'Forgeways', 'forgeways', '#ad9088', '#80524c', 1],
  'fungus-forest': [34, 'Fungus forest', 'fungus-forest', '#b0a4b8', '#8a6c9c', 1],
  'cave-rock': [35, 'Solid rock', 'stoneways', '#7d7674', '#5c5656', 4],
  lava: [36, 'Lava', 'forgeways', '#cf8a60', '#b0502c', 1],
} satisfies Record<string, Row>

export type TerrainKey = keyof typeof ROWS
const IMPASSABLE: ReadonlySet<string> = new Set<TerrainKey>(['cave-rock', 'lava'])

export function defaultTerrainId(key: TerrainKey): number {
  return ROWS[key][0]
}

export function defaultTerrains(): Record<number, Terrain> {
  const terrains = Object.entries(ROWS).map(([symbol, [id, name, category, colour, symbolColour, height]]): Terrain => {
    const boat = category === 'aquatic'
    const foot = !boat && !IMPASSABLE.has(symbol)
    return { id, name, category, colour, symbolColour, symbol, images: [], height, cost: 1, foot, boat, retired: false }
  })
  return Object.fromEntries(terrains.map((terrain) => [terrain.id, terrain]))
}
