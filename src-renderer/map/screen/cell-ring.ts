import type { Rectangle } from '@shared/grid/grid'
import { intersection, roundedOut, scaled } from '../geometry/plane'

/** In pixels. */
export const CELL_SIDE = 16

/** A cell that was painted while some art was still loading is unfinished: it can be shown, and must be painted again. */
export const CELL = { blank: 0, unfinished: 1, finished: 2 } as const

const wrapped = (value: number, period: number): number => ((value % period) + period) % period

function cellsUnder(pixels: Rectangle): Rectangle {
  return roundedOut(scaled(pixels, 1 / CELL_SIDE))
}

/**
 * Keeps account of a texture that wraps around at its edges, and so holds a window on an endless plane of pixels.
 * As the window moves, the cells that leave on one side are the ones that come in on the other.
 */
export class CellRing {
  private readonly states: Uint8Array
  /** In cells. */
  private held: Rectangle

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.states = new Uint8Array(columns * rows)
    this.held = { x: 0, y: 0, width: columns, height: rows }
  }

  get window(): Rectangle {
    return scaled(this.held, CELL_SIDE)
  }

  centreOn({ x, y, width, height }: Rectangle): void {
    const before = this.held
    const left = Math.round((x + width / 2) / CELL_SIDE - this.columns / 2)
    const top = Math.round((y + height / 2) / CELL_SIDE - this.rows / 2)
    if (left === before.x && top === before.y) return
    this.held = { ...before, x: left, y: top }
    for (let row = top; row < top + this.rows; row++) {
      const isNewRow = row < before.y || row >= before.y + this.rows
      for (let column = left; column < left + this.columns; column++) {
        if (isNewRow || column < before.x || column >= before.x + this.columns)
          this.states[this.slotOf(column, row)] = CELL.blank
      }
    }
  }

  /** Of every cell that the pixels touch. */
  setState(pixels: Rectangle, state: number): void {
    const cells = intersection(cellsUnder(pixels), this.held)
    if (!cells) return
    for (let row = cells.y; row < cells.y + cells.height; row++) {
      for (let column = cells.x; column < cells.x + cells.width; column++) this.states[this.slotOf(column, row)] = state
    }
  }

  /** The cells under some pixels whose state is wanted, as a few rectangles, none of which crosses the texture's edge. */
  find(pixels: Rectangle, isWanted: (state: number) => boolean): Rectangle[] {
    const cells = intersection(cellsUnder(pixels), this.held)
    if (!cells) return []
    const found: Rectangle[] = []
    const right = cells.x + cells.width
    let above: Rectangle[] = []
    const wanted = Object.values(CELL).map(isWanted)
    const slots = Array.from({ length: cells.width }, (_, index) => wrapped(cells.x + index, this.columns))
    for (let row = cells.y; row < cells.y + cells.height; row++) {
      const first = this.slotOf(0, row)
      const wants = (column: number): boolean => !!wanted[this.states[first + (slots[column - cells.x] ?? 0)] ?? 0]
      const runs: Rectangle[] = []
      if (!wrapped(row, this.rows)) above = []
      for (let x = cells.x; x < right; x++) {
        if (!wants(x)) continue
        let width = 1
        while (x + width < right && slots[x + width - cells.x] && wants(x + width)) width++
        const run = above.find((other) => other.x === x && other.width === width) ?? { x, y: row, width, height: 0 }
        if (!run.height++) found.push(run)
        runs.push(run)
        x += width - 1
      }
      above = runs
    }
    return found.map((part) => scaled(part, CELL_SIDE))
  }

  /** Where a rectangle from `find` lies in the texture. */
  inTexture(part: Rectangle): Rectangle {
    return { ...part, x: wrapped(part.x, this.columns * CELL_SIDE), y: wrapped(part.y, this.rows * CELL_SIDE) }
  }

  private slotOf(column: number, row: number): number {
    return wrapped(row, this.rows) * this.columns + wrapped(column, this.columns)
  }
}
