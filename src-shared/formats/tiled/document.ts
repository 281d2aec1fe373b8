import { z } from 'zod'
import { point } from '@shared/campaign/schema/basics'

/** Tiled's JSON form, as far as we read it. The XML form is turned into the same. */
const words = z.string().default('')
const offset = z.number().default(0)
const visible = z.boolean().default(true)

const properties = z
  .union([z.array(z.object({ name: z.string(), value: z.unknown() })), z.record(z.string(), z.unknown())])
  .default([])
  // Before Tiled 1.2 they were one object.
  .transform((list) => (Array.isArray(list) ? list : Object.entries(list).map(([name, value]) => ({ name, value }))))
export type Properties = z.infer<typeof properties>

const tile = z.object({
  id: z.int().default(0),
  type: words,
  class: words,
  image: words,
  properties,
  terrain: z.array(z.number()).catch([]),
})

export const tileset = z.object({
  firstgid: z.int().default(1),
  source: words,
  name: words,
  objectalignment: words,
  tiles: z
    .union([z.array(tile), z.record(z.string(), tile)])
    .default([])
    .transform((tiles) =>
      Array.isArray(tiles) ? tiles : Object.entries(tiles).map(([id, old]) => ({ ...old, id: Number(id) })),
    ),
  /** What came before wang sets, until Tiled 1.5. A tile lists the one at each of its corners. */
  terrains: z.array(z.object({ name: words })).default([]),
  wangsets: z
    .array(
      z.object({
        colors: z.array(z.object({ name: words })).default([]),
        wangtiles: z.array(z.object({ tileid: z.int(), wangid: z.array(z.number()).catch([]) })).default([]),
      }),
    )
    .default([]),
})
export type Tileset = z.infer<typeof tileset>

/** Numbers, or base64. The numbers are checked as they are read, which is quicker. */
const data = z.custom<unknown[] | string>(
  (value) => Array.isArray(value) || typeof value === 'string',
  'expected tiles',
)
const block = z.object({
  x: z.int().default(0),
  y: z.int().default(0),
  width: z.int().min(0),
  height: z.int().min(0),
  data,
})
export type Block = z.infer<typeof block>

const object = z.object({
  name: words,
  type: words,
  class: words,
  x: offset,
  y: offset,
  width: offset,
  height: offset,
  rotation: offset,
  gid: z.number().optional(),
  template: words,
  visible,
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
  text: z.object({ text: words, pixelsize: z.number().default(16) }).optional(),
  properties,
})
export type TiledObject = z.infer<typeof object>

/** A group's own layers are checked as they are reached, so that their depth can be limited. */
export const layer = z.object({
  type: z.string(),
  name: words,
  visible,
  offsetx: offset,
  offsety: offset,
  width: z.int().min(0).optional(),
  height: z.int().min(0).optional(),
  compression: words,
  data: data.optional(),
  chunks: z.array(block).optional(),
  objects: z.array(object).default([]),
  layers: z.array(z.unknown()).default([]),
})
export type Layer = z.infer<typeof layer>

export const tiledMap = z.object({
  orientation: z.string(),
  width: z.int(),
  height: z.int(),
  tilewidth: z.number().positive(),
  tileheight: z.number().positive(),
  infinite: z.boolean().default(false),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  hexsidelength: z.number().min(0).default(0),
  tilesets: z.array(tileset).default([]),
  layers: z.array(z.unknown()),
})
export type TiledMap = z.infer<typeof tiledMap>
