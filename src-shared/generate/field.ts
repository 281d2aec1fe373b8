import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { createNoise2D } from 'simplex-noise'
import type { Cell, Plot } from './plot'

/** A number for each cell of a plot. */
export type Field = Float32Array
/** From 0 up to 1. */
export type Random = () => number
type Noise = (x: number, y: number) => number

export function seededRandom(seed: string): Random {
  let hash = 0
  for (const letter of seed) hash = (Math.imul(hash, 31) + letter.codePointAt(0)!) | 0
  const generator = xoroshiro128plus(hash)
  // Close seeds give close first numbers until the state is stirred.
  generator.jump()
  return () => (generator.next() >>> 0) / 2 ** 32
}

const FINEST_WAVELENGTH = 3
const MOST_OCTAVES = 6

/** From about -1 to 1, with features of `wavelength` world units and ever fainter, finer ones on top. */
export function fractalNoise(random: Random, wavelength: number, roughness: number = 0.5): Noise {
  const noise = createNoise2D(random)
  const octaves = Math.min(MOST_OCTAVES, Math.max(1, Math.ceil(Math.log2(wavelength / FINEST_WAVELENGTH))))
  // Simplex noise is always 0 at its origin, which would make the middle of every map alike.
  const shift = random() * 100
  return (x, y) => {
    let [sum, weight, frequency] = [0, 0.7, 1 / wavelength]
    for (let octave = 0; octave < octaves; octave++) {
      sum += weight * noise(x * frequency + shift, y * frequency + shift * (octave + 0.6))
      weight *= roughness
      frequency *= 2
    }
    return sum
  }
}

/** The breadth of a range or a forest. It grows more slowly than the plot, so that a larger map has more of them. */
export function featureSize(plot: Plot): number {
  return 6 + Math.sqrt(plot.width * plot.height) ** 0.75
}

export function fieldOf(plot: Plot, value: (x: number, y: number, cell: Cell) => number): Field {
  const field = new Float32Array(plot.size)
  for (const cell of plot.cells) field[cell] = value(plot.x[cell]!, plot.y[cell]!, cell)
  return field
}

const RANK_BINS = 4096

/** For each of the cells, the share of them that have a lower value. Thresholds on it give exact proportions. */
export function ranked(field: Field, cells: Int32Array): Field {
  let [least, most] = [Infinity, -Infinity]
  for (const cell of cells) {
    least = Math.min(least, field[cell]!)
    most = Math.max(most, field[cell]!)
  }
  const binOf = (cell: Cell): number => Math.floor(((field[cell]! - least) / (most - least || 1)) * (RANK_BINS - 1))
  const below = new Int32Array(RANK_BINS + 1)
  for (const cell of cells) below[binOf(cell) + 1]!++
  for (let bin = 1; bin <= RANK_BINS; bin++) below[bin]! += below[bin - 1]!
  const ranks = new Float32Array(field.length)
  for (const cell of cells) ranks[cell] = below[binOf(cell)]! / cells.length
  return ranks
}
