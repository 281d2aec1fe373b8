import type { PlacedImage } from '@shared/campaign/schema/basics'
import type { Point } from '@shared/grid/grid'
import { onPiece, type Piece } from './piece'

type Pen = CanvasRenderingContext2D

export function trace(pen: CanvasPath, points: readonly Point[], closed: boolean = false): void {
  points.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)))
  if (closed && points[0]) pen.lineTo(points[0].x, points[0].y)
}

export function beginCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
}

/** Strokes the pen's current path. */
export function stroke(pen: Pen, colour: string, width: number, opacity: number = 1, dashes: number[] = []): void {
  const before = pen.globalAlpha
  pen.globalAlpha *= opacity
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.setLineDash(dashes)
  pen.stroke()
  pen.setLineDash([])
  pen.globalAlpha = before
}

export function fill(pen: Pen, paint: string | CanvasPattern | CanvasGradient, opacity: number = 1): void {
  const before = pen.globalAlpha
  pen.globalAlpha *= opacity
  pen.fillStyle = paint
  pen.fill()
  pen.globalAlpha = before
}

export function drawPlacedImage(piece: Piece, { image, origin, scale, rotation, opacity }: PlacedImage): void {
  const { pen, art, zoom } = piece
  const picture = art.image(image)
  if (!picture) return
  const { x, y } = onPiece(piece, origin)
  pen.save()
  pen.translate(x, y)
  pen.rotate(rotation)
  pen.scale(scale * zoom, scale * zoom)
  pen.globalAlpha = opacity
  pen.imageSmoothingQuality = 'medium'
  pen.drawImage(picture, 0, 0)
  pen.restore()
}
