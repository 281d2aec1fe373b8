import { newPen, pieceOf, type Piece } from '../piece'

/** A slow drawing kept as pixels, for as long as the view and its inputs stay the same. */
export class KeptDrawing {
  private pen?: CanvasRenderingContext2D
  private inputs: unknown[] = []

  draw(piece: Piece, ownInputs: unknown[], paint: (target: Piece) => void): void {
    const { pen, world, scale, grid, style } = piece
    const { width, height } = pen.canvas
    const inputs = [width, height, world.x, world.y, scale.x, grid, style, ...ownInputs]
    if (this.pen?.canvas.width !== width || this.pen.canvas.height !== height) this.pen = newPen(width, height)
    if (inputs.length !== this.inputs.length || inputs.some((input, index) => input !== this.inputs[index])) {
      this.inputs = inputs
      this.pen.reset()
      paint(pieceOf(this.pen, piece, piece))
    }
    pen.save()
    pen.resetTransform()
    pen.drawImage(this.pen.canvas, 0, 0)
    pen.restore()
  }
}
