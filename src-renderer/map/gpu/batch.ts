import { LRUCache } from 'lru-cache'
import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader } from 'pixi.js'
import { boxOf } from '@shared/grid/affine'
import type { Rectangle } from '@shared/grid/grid'
import { getOrCreate } from '@shared/memoize'
import { rgbOf, type Rgb } from '../canvas/colour'

/** A vertex is four floats, as `place`, four more as `detail`, and a colour. */
const WORDS = 9
const ATTRIBUTES = {
  aPlace: { format: 'float32x4', offset: 0 },
  aDetail: { format: 'float32x4', offset: 16 },
  aColour: { format: 'unorm8x4', offset: 32 },
} as const
/** A view from afar may need megabytes, which are given back after it. */
const MOST_SPARE_WORDS = 100_000
const NO_VERTICES = new Float32Array(0)
const NO_INDICES = new Uint32Array(0)

export const WHITE = -1

/** The shader is given `vPlace`, whose x and y are in pixels, `vDetail` and `vColour`. It sets `result`. */
export function programOf(name: string, fragment: string): GlProgram {
  const vertex = `#version 300 es
in vec4 aPlace;
in vec4 aDetail;
in vec4 aColour;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
out vec4 vPlace;
out vec4 vDetail;
out vec4 vColour;
void main() {
  vPlace = aPlace;
  vDetail = aDetail;
  vColour = aColour;
  gl_Position = vec4((uProjectionMatrix * (uWorldTransformMatrix * (uTransformMatrix * vec3(aPlace.xy, 1)))).xy, 0, 1);
}`
  const head = `#version 300 es
precision highp float;
in vec4 vPlace;
in vec4 vDetail;
in vec4 vColour;
out vec4 result;`
  return GlProgram.from({ name, vertex, fragment: `${head}\n${fragment}`, preferredFragmentPrecision: 'highp' })
}

export const SOLID = programOf('solid', 'void main() { result = vColour; }')

const channels = new LRUCache<string, Rgb>({ max: 500 })

/** Premultiplied, as a vertex holds it. */
export function packColour(colour: string, opacity: number = 1): number {
  const [red, green, blue] = getOrCreate<string, Rgb>(channels, colour, () => rgbOf(colour))
  const byte = (value: number): number => Math.round(value * opacity)
  return byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(255) << 24)
}

/** Triangles that are drawn in one call. Pixi's own batches choose among 16 textures for each pixel, which is slow in software. */
export class Batch {
  readonly shader: Shader
  readonly mesh: Mesh<Geometry, Shader>
  private readonly vertexBuffer: Buffer
  private readonly indexBuffer: Buffer
  private floats = NO_VERTICES
  private words = new Int32Array(0)
  private indices = NO_INDICES
  private vertexCount = 0
  private indexCount = 0

  constructor(glProgram: GlProgram, resources: Record<string, unknown> = {}) {
    const changing = BufferUsage.COPY_DST
    this.vertexBuffer = new Buffer({ data: NO_VERTICES, usage: BufferUsage.VERTEX | changing, shrinkToFit: false })
    this.indexBuffer = new Buffer({ data: NO_INDICES, usage: BufferUsage.INDEX | changing, shrinkToFit: false })
    const attributes = Object.fromEntries(
      Object.entries(ATTRIBUTES).map(([name, form]) => [
        name,
        { ...form, buffer: this.vertexBuffer, stride: 4 * WORDS },
      ]),
    )
    this.shader = new Shader({ glProgram, resources })
    const geometry = new Geometry({ attributes, indexBuffer: this.indexBuffer })
    this.mesh = new Mesh({ geometry, shader: this.shader, visible: false })
  }

  /** Gives its index. What all but `x` and `y` mean is up to the shader. */
  vertex(x: number, y: number, z: number, w: number, colour: number, a = 0, b = 0, c = 0, d = 0): number {
    const at = this.vertexCount * WORDS
    if (at + WORDS > this.floats.length) {
      const words = new Int32Array(2 * at + 16 * WORDS)
      words.set(this.words)
      this.words = words
      this.floats = new Float32Array(words.buffer)
    }
    const { floats } = this
    floats[at] = x
    floats[at + 1] = y
    floats[at + 2] = z
    floats[at + 3] = w
    floats[at + 4] = a
    floats[at + 5] = b
    floats[at + 6] = c
    floats[at + 7] = d
    this.words[at + 8] = colour
    return this.vertexCount++
  }

  triangle(a: number, b: number, c: number): void {
    if (this.indexCount + 3 > this.indices.length) {
      const indices = new Uint32Array(2 * this.indexCount + 48)
      indices.set(this.indices)
      this.indices = indices
    }
    this.indices[this.indexCount++] = a
    this.indices[this.indexCount++] = b
    this.indices[this.indexCount++] = c
  }

  /** Joins the last two pairs of vertices. */
  joinPairs(): void {
    const first = this.vertexCount - 4
    this.triangle(first, first + 1, first + 2)
    this.triangle(first + 2, first + 1, first + 3)
  }

  /** `source` is spread over it as the z and w of `vPlace`. */
  quad({ x, y, width, height }: Rectangle, source: Rectangle, colour: number = WHITE): void {
    this.vertex(x, y, source.x, source.y, colour)
    this.vertex(x + width, y, source.x + source.width, source.y, colour)
    this.vertex(x, y + height, source.x, source.y + source.height, colour)
    this.vertex(x + width, y + height, source.x + source.width, source.y + source.height, colour)
    this.joinPairs()
  }

  /** What was added since the last call replaces what the mesh showed. */
  finish(): void {
    this.mesh.visible = this.indexCount > 0
    if (this.indexCount) {
      this.vertexBuffer.data = this.floats.subarray(0, this.vertexCount * WORDS)
      this.indexBuffer.data = this.indices.subarray(0, this.indexCount)
    }
    if (this.floats.length > MOST_SPARE_WORDS + 4 * WORDS * this.vertexCount) this.dropSpareRoom()
    this.vertexCount = 0
    this.indexCount = 0
  }

  /** What the mesh covers, if anything. */
  boxes(): Rectangle[] {
    if (!this.mesh.visible) return []
    const { data } = this.vertexBuffer
    const least = { x: Infinity, y: Infinity }
    const most = { x: -Infinity, y: -Infinity }
    for (let at = 0; at < data.length; at += WORDS) {
      const x = data[at] ?? 0
      const y = data[at + 1] ?? 0
      least.x = Math.min(least.x, x)
      least.y = Math.min(least.y, y)
      most.x = Math.max(most.x, x)
      most.y = Math.max(most.y, y)
    }
    return [boxOf([least, most])]
  }

  destroy(): void {
    const { geometry } = this.mesh
    this.mesh.destroy()
    geometry.destroy(true)
    this.shader.destroy()
  }

  private dropSpareRoom(): void {
    this.vertexBuffer.data = this.floats = this.floats.slice(0, this.vertexCount * WORDS)
    this.indexBuffer.data = this.indices = this.indices.slice(0, this.indexCount)
    this.words = new Int32Array(this.floats.buffer)
  }
}
