// Software WebGL runs both sides of a shader's `if`, so the choice of a cheaper shader is made here.
import { encloses } from '@shared/grid/geometry'
import type { Rectangle } from '@shared/grid/grid'
import { inflate, intersection } from '../geometry/plane'
import { extentOfScene, pixelsOf, type Frame } from '../viewport/viewport'
import { isLand } from './tile-texels'
import { pitchOf, type Texels } from './tile-texture'

/** In pixels. Blocks are counted from the world's origin, so the pieces of an export choose alike. */
const BLOCK_SIDE = 32
/** In world units: how far a tile's colour reaches, with the bend of the noise. */
const REACH = 1.6

function isInland(frame: Frame, { window, values }: Texels, world: Rectangle): boolean {
  const { across, down } = pitchOf(frame)
  const { x, y, width, height } = inflate(world, REACH)
  // Alternate lines of hexes lie half a tile to one side.
  const left = Math.ceil(x / across - (down < 1 ? 0.5 : 0)) - window.left
  const right = Math.floor((x + width) / across + (down < 1 ? 0.5 : 0)) - window.left
  const top = Math.ceil(y / down - (across < 1 ? 0.5 : 0)) - window.top
  const bottom = Math.floor((y + height) / down + (across < 1 ? 0.5 : 0)) - window.top
  if (left < 0 || right >= window.columns) return false
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (!isLand(values[row * window.columns + column] ?? 0)) return false
    }
  }
  return true
}

/** A frame's pixels in two sets of rectangles: those with only known land around them, and the rest. */
export function splitInland(frame: Frame, texels: Texels): { inland: Rectangle[]; rest: Rectangle[] } {
  const { world, scale, scene } = frame
  const whole = pixelsOf(frame)
  const extent = extentOfScene(scene)
  const corner = { x: Math.round(world.x * scale), y: Math.round(world.y * scale) }
  const firstOf = (pixel: number): number => Math.floor(pixel / BLOCK_SIDE) * BLOCK_SIDE - pixel
  const split = { inland: [] as Rectangle[], rest: [] as Rectangle[] }
  for (let y = firstOf(corner.y); y < whole.height; y += BLOCK_SIDE) {
    for (let x = firstOf(corner.x); x < whole.width; x += BLOCK_SIDE) {
      const side = BLOCK_SIDE / scale
      const block = { x: (corner.x + x) / scale, y: (corner.y + y) / scale, width: side, height: side }
      const parts = encloses(extent, block) && isInland(frame, texels, block) ? split.inland : split.rest
      const part = intersection({ x, y, width: BLOCK_SIDE, height: BLOCK_SIDE }, whole)
      const last = parts.at(-1)
      if (part && last?.y === part.y && last.x + last.width === part.x) last.width += part.width
      else if (part) parts.push(part)
    }
  }
  return split
}
