import type { PlacedImage } from '@shared/campaign/schema/basics'
import { separation } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import type { Size } from './camera'

const TOO_CLOSE = 0.05

/** As large as fits in the rectangle, in its middle. */
export function laidOver(image: string, size: Size, { x, y, width, height }: Rectangle): PlacedImage {
  const scale = Math.min(width / size.width, height / size.height)
  const origin = { x: x + (width - size.width * scale) / 2, y: y + (height - size.height * scale) / 2 }
  return { image, origin, scale, rotation: 0, opacity: 0.6 }
}

/** The first of two points: what lay at `from` comes to `to`. */
export function slid(placed: PlacedImage, from: Point, to: Point): PlacedImage {
  return { ...placed, origin: { x: placed.origin.x + to.x - from.x, y: placed.origin.y + to.y - from.y } }
}

/** The second of two points: the image turns and scales about the pin, until what lay at `from` comes to `to`. */
export function stretched(placed: PlacedImage, pin: Point, from: Point, to: Point): PlacedImage {
  if (Math.min(separation(pin, from), separation(pin, to)) < TOO_CLOSE) return placed
  const angleTo = ({ x, y }: Point): number => Math.atan2(y - pin.y, x - pin.x)
  const factor = separation(pin, to) / separation(pin, from)
  const turn = angleTo(to) - angleTo(from)
  const [reach, angle] = [separation(pin, placed.origin) * factor, angleTo(placed.origin) + turn]
  return {
    ...placed,
    origin: { x: pin.x + reach * Math.cos(angle), y: pin.y + reach * Math.sin(angle) },
    scale: placed.scale * factor,
    rotation: placed.rotation + turn,
  }
}
