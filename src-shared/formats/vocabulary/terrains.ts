import type { TerrainKey } from '@shared/campaign/default-terrains'
import { oneSlipApart, wordsOf } from './words'

const MOUNTAIN = 'mountain mountainous mount mtn peak alpine crag berg berge gebirge montagne montana'
const HILL = 'hill hilly foothill highland upland ridge plateau hugel colline colina'
const TREE = 'forest forested tree wood wooded woodland grove deciduous wald foret bosque floresta'
const CONIFER = 'taiga fir pine conifer coniferous evergreen boreal spruce'
const JUNGLE = 'jungle rainforest dschungel selva'
const SNOW = 'snow snowy snowcapped snowfield ice icy frozen glacier glacial schnee neige nieve'
const SEA = 'sea ocean gulf bay strait kelp fin meer mer mar'
const WATER = 'water aquatic wasser eau agua'

/** The first rule that finds a word from each of its lists decides, so relief comes before cover. */
const RULES: [TerrainKey, ...lists: string[]][] = [
  ['fungus-forest', 'fungus fungal fungi mushroom shroom'],
  ['cave-rock', 'solid', 'rock stone underdark'],
  ['lava', 'lava magma'],
  ['forgeways', 'forgeway'],
  ['stoneways', 'stoneway tunnel'],
  ['lake', 'underdark', `${WATER} lake`],
  ['openways', 'openway underdark underground'],
  ['volcano', 'volcano volcanoe volcanic vulkan volcan'],
  ['snow-peaks', MOUNTAIN, SNOW],
  ['mountains', MOUNTAIN],
  ['forested-hills', HILL, `${TREE} ${CONIFER} ${JUNGLE}`],
  ['hills', HILL],
  ['moor', 'moor moorland heath heathland'],
  ['swamp', 'swamp swampy swampland bayou mangrove sumpf pantano'],
  ['swamp', 'wetland', `${TREE} ${JUNGLE}`],
  ['marsh', 'marsh marshy marshland wetland bog fen mire marais'],
  ['reef', 'reef coral'],
  ['shallows', 'shallow shoal lagoon'],
  ['deep-sea', 'deep', `${SEA} ${WATER}`],
  ['sea', SEA],
  ['sea', 'ice', 'flow floe'],
  ['lake', 'lake pond loch lac lago'],
  ['shallows', WATER],
  ['oasis', 'oasis'],
  ['desert', 'cactus'],
  ['dead-forest', 'dead burnt burned petrified', TREE],
  ['jungle', JUNGLE],
  ['taiga', CONIFER],
  ['deep-forest', 'heavy dense deep dark thick', TREE],
  ['forest', TREE],
  ['tundra', 'tundra arctic permafrost'],
  ['glacier', SNOW],
  ['beach', 'beach shore strand plage playa'],
  ['dunes', 'dune'],
  ['desert', 'desert sand sandy wuste desierto'],
  ['badlands', 'badland broken canyon rough rock rocky waste wasteland barren mesa'],
  ['badlands', 'dead', 'soil land'],
  ['farmland', 'farmland field cultivated crop'],
  ['savanna', 'savanna savannah'],
  ['scrub', 'scrub scrubland shrub shrubland bush brush brushland chaparral'],
  ['grassland', 'grass grassy grassland meadow pasture grazing wiese pradera'],
  ['plains', 'plain prairie steppe clear flatland lowland ebene plaine llanura'],
  ['shallows', 'coast coastal'],
]

const WORD_RULES = RULES.map(([key, ...lists]) => ({ key, lists: lists.map((list) => list.split(' ')) }))
/** Shorter words are one slip away from too many real ones. */
const LONG_WORDS = WORD_RULES.flatMap(({ lists }) => lists.flat()).filter((word) => word.length >= 6)

function firstRuleFor(words: readonly string[]): TerrainKey | null {
  return WORD_RULES.find(({ lists }) => lists.every((list) => words.some((word) => list.includes(word))))?.key ?? null
}

/** The default terrain that a foreign name describes, allowing for a typing slip, or null. */
export function terrainLike(name: string): TerrainKey | null {
  const words = wordsOf(name)
  const corrected = (): string[] => LONG_WORDS.filter((known) => words.some((word) => oneSlipApart(word, known)))
  return firstRuleFor(words) ?? firstRuleFor(corrected())
}
