import { Container, type WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import { intersection, without } from '../geometry/plane'
import { Batch, packColour, programOf, SOLID, WHITE } from '../gpu/batch'
import { extentOfScene, type Frame } from '../viewport/viewport'
import { inPixels, onPaper } from './paper'
import { texelsOf, type TileWindow } from './tile-texels'
import { oddShiftOf, pitchOf, TileTexture } from './tile-texture'

// It may fill the screen in every frame of a zoom, so it does no more than it must.
// vPlace.zw is in texels. vDetail has the same place, and twice the shift of odd lines, in shares of the texture.
const BRICKS = programOf(
  'bricks',
  `uniform sampler2D uTiles;
void main() { result = texture(uTiles, vDetail.xy - vDetail.zw * fract(floor(vPlace.wz) * 0.5)); }`,
)
const OPAQUE = 0xff << 24

function sheetColour({ scene, look, style }: Frame): number {
  return look.transparent ? 0 : packColour(scene.known ? style.fog : style.paper)
}

function coloursOf(frame: Frame, window: TileWindow): Int32Array {
  const sheet = sheetColour(frame)
  const texels = texelsOf(frame, window)
  for (let index = 0; index < texels.length; index++) {
    const texel = texels[index]
    texels[index] = texel ? texel | OPAQUE : sheet
  }
  return texels
}

/** Each tile as a brick of its colour: the ground from afar, and a sketch of it from near. */
export class PlainGround {
  readonly container = new Container()
  private readonly tiles: TileTexture
  private readonly bricks: Batch
  private readonly blank = new Batch(SOLID)

  constructor(renderer: WebGLRenderer) {
    this.tiles = new TileTexture(renderer, coloursOf)
    this.bricks = new Batch(BRICKS, { uTiles: this.tiles.source })
    this.container.addChild(this.blank.mesh, this.bricks.mesh)
    this.container.blendMode = 'none'
  }

  /** `parts` are in the frame's pixels. */
  draw(frame: Frame, parts: readonly Rectangle[], symbols: number): void {
    for (const part of onPaper(frame, parts)) this.cover(frame, this.tiles.hold(frame, symbols).window, part)
    this.bricks.finish()
    this.blank.finish()
  }

  reset(): void {
    this.tiles.reset()
  }

  destroy(): void {
    for (const part of [this.bricks, this.blank, this.tiles, this.container]) part.destroy()
  }

  private cover(frame: Frame, { left, top, columns, rows, stride }: TileWindow, part: Rectangle): void {
    const { scene, world, scale } = frame
    const { across, down } = pitchOf(frame)
    const held = {
      x: left * across,
      y: top * down,
      width: (columns - 1) * stride * across,
      height: (rows - 1) * stride * down,
    }
    const tiled = inPixels(frame, intersection(held, extentOfScene(scene)) ?? { ...held, width: 0 })
    for (const outer of without(part, tiled)) this.blank.quad(outer, outer, sheetColour(frame))
    const inner = intersection(part, tiled)
    if (!inner) return
    const { width, height } = this.tiles.source
    const odd = stride > 1 ? { x: 0, y: 0 } : oddShiftOf(frame)
    const shift = { x: (2 * odd.x) / width, y: (2 * odd.y) / height }
    for (const y of [inner.y, inner.y + inner.height]) {
      for (const x of [inner.x, inner.x + inner.width]) {
        const column = ((world.x + x / scale) / across - left + 0.5) / stride
        const row = ((world.y + y / scale) / down - top + 0.5) / stride
        this.bricks.vertex(x, y, column, row, WHITE, column / width, row / height, shift.x, shift.y)
      }
    }
    this.bricks.joinPairs()
  }
}
