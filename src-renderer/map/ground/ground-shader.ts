import { BufferImageSource, UniformGroup, type WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import { rgbOf } from '../canvas/colour'
import { ramp } from '../geometry/plane'
import { Batch } from '../gpu/batch'
import { extentOfScene, type Frame } from '../viewport/viewport'
import { GROUND_PROGRAMS } from './ground-glsl'
import { NOISE_PERIOD, NOISE_SIDE, noiseTexels } from './noise'
import { onPaper } from './paper'
import type { TileWindow } from './tile-texels'
import { BYTES, oddShiftOf, pitchOf, TileTexture, type Texels } from './tile-texture'

export const GRID_ZOOMS = [10, 26] as const
const HATCH_POINTS = 8
/** Among dense symbols: how many times stronger the grid is, and the opacity of its pale sides. */
const DENSE_GRID = { strength: 3.2, sides: 0.5 }
const FAR = 1e7

function vector(length: 3 | 4): { type: `vec${3 | 4}<f32>`; value: number[] } {
  return { type: `vec${length}<f32>`, value: Array<number>(length).fill(0) }
}

/** Quads whose shaders find each pixel's tiles in a data texture. */
export class GroundShader {
  private readonly noise = new BufferImageSource({
    resource: noiseTexels(),
    width: NOISE_SIDE,
    height: NOISE_SIDE,
    addressMode: 'repeat',
    ...BYTES,
  })
  private readonly settings = new UniformGroup({
    uExtent: vector(4),
    uLines: vector(4),
    uDetail: vector(4),
    uAnchor: vector(4),
    uMargin: vector(4),
    uGrid: vector(4),
    uRuled: vector(4),
    uMottle: vector(3),
    uSheet: vector(3),
    uInk: vector(3),
    uCoast: vector(3),
    uShallows: vector(3),
    uLine: vector(3),
    uPaper: vector(3),
    uFogged: { type: 'f32', value: 0 },
    uWindow: vector(3),
    uTint: { type: 'f32', value: 0 },
  })
  private readonly batches: Batch[] = []
  private readonly tiles: TileTexture

  constructor(renderer: WebGLRenderer) {
    this.tiles = new TileTexture(renderer)
  }

  createBatch(program: keyof typeof GROUND_PROGRAMS): Batch {
    const resources = { uTiles: this.tiles.source, settings: this.settings, uNoise: this.noise }
    const batch = new Batch(GROUND_PROGRAMS[program], resources)
    if (program !== 'grid' && program !== 'wash') batch.mesh.blendMode = 'none'
    this.batches.push(batch)
    return batch
  }

  /** Readies the texture and the settings. */
  prepare(frame: Frame, symbols: number): Texels {
    const texels = this.tiles.hold(frame, symbols)
    this.configure(frame, texels.window)
    return texels
  }

  /** Covers parts of a frame, given in its pixels, as far as the paper goes. */
  cover(batch: Batch, frame: Frame, window: TileWindow, parts: readonly Rectangle[]): void {
    const { world, scale } = frame
    const { across, down } = pitchOf(frame)
    for (const part of onPaper(frame, parts)) {
      const x = world.x - window.left * across + part.x / scale
      const y = world.y - window.top * down + part.y / scale
      batch.quad(part, { x, y, width: part.width / scale, height: part.height / scale })
    }
  }

  reset(): void {
    this.tiles.reset()
  }

  destroy(): void {
    for (const part of [...this.batches, this.tiles, this.noise]) part.destroy()
  }

  private configure(frame: Frame, window: TileWindow): void {
    const { scene, look, grid, scale, zoom, style } = frame
    const { bounds, known } = scene
    const colour = (hex: string): number[] => rgbOf(hex).map((value) => value / 255)
    const { across, down } = pitchOf(frame)
    const x = window.left * across
    const y = window.top * down
    const pointy = grid.shape === 'hex-pointy'
    const shift = oddShiftOf(frame)
    const hatching = zoom / HATCH_POINTS
    const extent = extentOfScene(scene)
    const firstColumn = bounds.left - window.left
    const firstRow = bounds.top - window.top
    // Fog has no edge.
    const corners = (left: number, top: number, width: number, height: number): number[] =>
      known ? [-FAR, -FAR, FAR, FAR] : [left, top, left + width, top + height]
    const gridStrength = ramp(zoom, ...GRID_ZOOMS)
    const line = style.gridOpacity * gridStrength * (known ? 0.8 : 1)
    const dense = style.tiled ? { strength: 1, sides: 0 } : DENSE_GRID
    Object.assign(this.settings.uniforms, {
      uExtent: corners(extent.x - x, extent.y - y, extent.width, extent.height),
      uRuled: corners(firstColumn, firstRow, bounds.columns - 1, bounds.rows - 1),
      uLines: [grid.tileArea, 1 / grid.tileArea, 2 * (shift.x + shift.y), Number(pointy)],
      uDetail: [scale, scale / zoom, style.grain, Number(!look.transparent)],
      uAnchor: [x % NOISE_PERIOD, y % NOISE_PERIOD, ((x + y) * hatching) % 1, hatching],
      uMottle: [0.085, 0.035, 0.04 * ramp(zoom, 16, 48)].map((strength) => strength * style.grain),
      uMargin: look.transparent ? [0, 0, 0, 0] : [...colour(style.paper), 1],
      uGrid: [line, line * dense.strength, dense.sides * gridStrength, Number(grid.shape !== 'square')],
      uSheet: colour(known ? style.fog : style.paper),
      uInk: colour(style.roadInk),
      uCoast: colour(style.coast),
      uShallows: colour(style.shallows),
      uLine: colour(style.ink),
      uPaper: colour(style.paper),
      uFogged: Number(!!known),
      uWindow: [window.columns - 1, window.rows - 1, window.stride],
      uTint: scene.picture?.tint ?? 0,
    })
  }
}
